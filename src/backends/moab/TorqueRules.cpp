#include "backends/moab/TorqueRules.h"

#include "backends/moab/MoabFacts.h"
#include "backends/moab/MoabQueries.h"
#include "backends/moab/TorqueAlone.h"
#include "schedulers/pbsfamily/Queues.h"

namespace deck::moab {
namespace {

const RuleId schedulingOff{"torque.scheduling-off"};

/// Only pbs_sched waits for the server to call it. Moab and Maui ask by themselves.
Result<QList<Finding>> readHalts(FactSet& facts)
{
    DECK_LET(withMoab, facts.get(hasMoab));
    DECK_LET(server, withMoab ? Values() : alone::readAllSettings(facts));
    if (withMoab || server["scheduling"] == "True")
        return QList<Finding>();
    DECK_LET(maui, facts.run(queries::maui()));
    if (maui.exitStatus == 0)
        return QList<Finding>();
    Finding finding = pbsfamily::schedulingIsOff(schedulingOff);
    finding.evidence << Tr::tr("To turn it on: %1").arg("qmgr -c 'set server scheduling = True'");
    return QList{finding};
}

} // namespace

constexpr Fact<QList<Finding>> haltsOfScheduling{{"halts-of-scheduling", Cost::Controller}, readHalts};

QList<Rule> torqueRules()
{
    return {{.id = schedulingOff,
             .description = Tr::tr("Scheduling is turned off in Torque"),
             .needs = {haltsOfScheduling},
             .check = [](const FactSet& facts) { return facts[haltsOfScheduling]; }}};
}

} // namespace deck::moab
