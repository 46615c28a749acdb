#include "wiring/BackEnds.h"

#include "backends/gridengine/GridEngineBackEnd.h"
#include "backends/hpcpack/HpcPackBackEnd.h"
#include "backends/moab/MoabBackEnd.h"
#include "backends/pbs/PbsBackEnd.h"
#include "backends/slurm/SlurmBackEnd.h"
#include "diagnosis/rules/Rules.h"
#include "transport/PosixShell.h"
#include "transport/PowerShell.h"

namespace deck {
namespace {

QString supportedKeys()
{
    QStringList keys;
    for (const BackEnd& backEnd : backEnds())
        keys << backEnd.key;
    return keys.join(", ");
}

} // namespace

const QList<BackEnd>& backEnds()
{
    static const QList<BackEnd> all{
        slurm::backEnd(), gridengine::backEnd(), pbs::backEnd(), moab::backEnd(), hpcpack::backEnd(),
    };
    return all;
}

Result<BackEnd> findBackEnd(const QString& key)
{
    const auto found = std::ranges::find(backEnds(), key, &BackEnd::key);
    if (found == backEnds().end())
        return fail(ErrorKind::BadInput, Tr::tr("This version has no back end for “%1”.").arg(key),
                    Tr::tr("It supports: %1.").arg(supportedKeys()));
    return *found;
}

Result<BackEnd> detectBackEnd(const std::shared_ptr<Transport>& transport, const ClusterProfile& profile,
                              const Stop& stop)
{
    QList<BackEnd> present;
    QList<Error> shellFailures;
    for (const BackEnd& backEnd : backEnds()) {
        // A head node has only some of the shells that back ends need.
        const Result<bool> installed = backEnd.isInstalled(LiveSite(shellFor(backEnd, transport, profile)), stop);
        if (installed.failedWith(ErrorKind::Failed))
            shellFailures << installed.error();
        else if (!installed)
            return fail(installed.error());
        else if (*installed)
            present << backEnd;
    }
    if (shellFailures.size() == backEnds().size()) {
        const bool isWindows = shellFailures.first().message.contains("not recognized");
        return fail(isWindows ? shellFailures.last() : shellFailures.first());
    }
    if (present.size() == 1)
        return present.first();
    // A site that has changed schedulers often keeps the old one's commands.
    for (const BackEnd& backEnd : present) {
        const HeadNode headNode{std::make_shared<LiveSite>(shellFor(backEnd, transport, profile)), profile.sudo,
                                Clock()};
        if (backEnd.create(headNode, nullptr)->read(fact::info, stop))
            return backEnd;
    }
    if (!present.isEmpty())
        return fail(ErrorKind::SchedulerDown,
                    Tr::tr("The head node has the commands of several schedulers, and none answers."),
                    Tr::tr("Check that the scheduler is running, or name it when you add the cluster."));
    return fail(ErrorKind::Failed,
                Tr::tr("The login worked, but the head node has no commands of a supported scheduler (%1).")
                    .arg(supportedKeys()),
                Tr::tr("If they are not on the PATH, give the cluster a set-up line such as “module load slurm”."));
}

std::shared_ptr<const Shell> shellFor(const BackEnd& backEnd, const std::shared_ptr<Transport>& transport,
                                      const ClusterProfile& profile)
{
    if (backEnd.shell == ShellKind::PowerShell)
        return std::make_shared<PowerShell>(transport, profile, backEnd.prelude);
    return std::make_shared<PosixShell>(transport, profile);
}

QList<Rule> allRules()
{
    QList<Rule> rules = commonRules();
    for (const BackEnd& backEnd : backEnds())
        rules += backEnd.rules;
    return rules;
}

} // namespace deck
