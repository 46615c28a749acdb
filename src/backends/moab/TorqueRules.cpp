#include "backends/moab/TorqueRules.h"

#include "backends/moab/MoabFacts.h"
#include "backends/moab/MoabQueries.h"
#include "backends/moab/TorqueAlone.h"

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
    return QList<Finding>{
        {.rule = schedulingOff,
         .severity = Severity::Warning,
         .summary = Tr::tr("No job starts, because the server's attribute “scheduling” is False."),
         .evidence = {Tr::tr("To turn it on: %1").arg("qmgr -c 'set server scheduling = True'")},
         .advice = Tr::tr("Somebody has paused the scheduling. Turn it on again if the reason no longer applies."),
         .forOwner = Tr::tr("No job starts on the cluster at present. That is no fault of your job.")}};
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
