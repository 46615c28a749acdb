#include "backends/slurm/SlurmCommands.h"

#include "backends/slurm/PartitionLimits.h"
#include "backends/slurm/SlurmJobEdits.h"
#include "backends/slurm/SlurmKinds.h"
#include "backends/slurm/SlurmReservations.h"
#include "backends/slurm/config/ConfigurationPatch.h"
#include "backends/slurm/limits/LimitTable.h"
#include "base/HostList.h"
#include <QRegularExpression>

namespace deck::slurm {
namespace {

Command updateNodes(const QList<Change>& alike, const QStringList& arguments)
{
    return control(QStringList{"update", "nodename=" + foldHostList(objectsOf(alike))} + arguments);
}

Command updateJobs(const QList<Change>& alike)
{
    // The tasks of an array go in one request: "7_[1-500],9".
    // A range may end in the array's limit of running tasks, which scontrol does not take.
    // Nor does it take a range of a heterogeneous job's components.
    const QStringList components = objectsOf(alike).filter("+");
    QStringList lists = components;
    // It is requeued only as a whole.
    if (alike.first().setting.kind == kinds::jobRun) {
        lists.replaceInStrings(QRegularExpression(R"(\+.*)"), {});
        lists.removeDuplicates();
    }
    lists << foldHostList(without(objectsOf(alike), components)).remove(QRegularExpression("%\\d+"));
    lists.removeAll(QString());
    const QString jobs = lists.join(',');
    const Change& change = alike.first();
    if (change.setting.kind == kinds::jobNice)
        return control({"update", "jobid=" + jobs, "nice=" + change.after.value_or("0")});
    if (change.setting.kind == kinds::jobTimeLimit || change.setting.kind == kinds::jobField) {
        Command command = control({"update", "jobid=" + jobs, jobAssignment(change)});
        // A job that has gone since looks as if it had taken the change.
        command.doesUnseenWork = true;
        return command;
    }
    if (change.setting.kind == kinds::jobRun)
        return control({"requeue", jobs});
    if (change.setting.kind == kinds::jobQueued) {
        // It takes a range of tasks only as a word of its own.
        Command command = control(jobs.split(QRegularExpression(R"(,(?![^\[]*\]))")));
        command.words.first() = "scancel";
        return command;
    }
    if (change.setting.kind == jobDependency)
        return control({"update", "jobid=" + jobs, "dependency="});
    if (!change.after)
        return control({"release", jobs});
    return control({change.after == heldByUser ? "uhold" : "hold", jobs});
}

QString reasonArgument(const QString& reason)
{
    // scontrol strips one double quote from each end, and refuses to drain without a reason.
    if (reason.startsWith('"') || reason.endsWith('"'))
        return "reason=\"" + reason + '"';
    return "reason=" + (reason.isEmpty() ? "none" : reason);
}

Command drainCommand(const QList<Change>& alike)
{
    const Change& change = alike.first();
    QStringList arguments{"state=drain", reasonArgument(*change.after)};
    if (const QDateTime end = change.setting.resumeTime(); end.isValid())
        arguments << "resumeafter=" + QString::number(std::max<qint64>(QDateTime::currentDateTimeUtc().secsTo(end), 1));
    return updateNodes(alike, arguments);
}

std::optional<Command> nodeCommand(const QList<Change>& alike)
{
    const Change& change = alike.first();
    // UNDRAIN, unlike RESUME, leaves a failure or a pending reboot in place.
    if (change.setting.kind == kinds::nodeOffline)
        return change.after ? drainCommand(alike) : updateNodes(alike, {"state=undrain"});
    if (change.setting.kind == kinds::nodeTimer && change.after)
        return drainCommand(alike);
    if (change.setting.kind == kinds::nodeTimer && change.before)
        return updateNodes(alike, {"state=drain", reasonArgument(*change.before), "resumeafter=-1"});
    if (change.setting.kind == kinds::nodeDown && !change.after)
        return updateNodes(alike, {"state=resume"});
    if (change.setting.kind == kinds::nodeDown && change.before)
        return updateNodes(alike, {reasonArgument(*change.after)});
    if (change.setting.kind == kinds::nodeDown)
        return updateNodes(alike, {"state=down", reasonArgument(*change.after)});
    // Unlike POWER_DOWN_FORCE, it waits for jobs.
    if (change.setting.kind == kinds::nodePower && !change.after)
        return updateNodes(alike, {"state=power_down"});
    return std::nullopt;
}

} // namespace

Command query(const QStringList& words)
{
    return {.words = words,
            .environment = {// sudo keeps only the zone. Without one, squeue would look at /etc/localtime for each time.
                            .set = {{"SLURM_TIME_FORMAT", "%s"}, {"SLURM_BITSTR_LEN", "0"}, {"TZ", "UTC0"}},
                            .droppedPrefixes = {"SQUEUE_", "SCONTROL_", "SCANCEL_", "SACCT_", "SPRIO_", "SINFO_",
                                                "SSTAT_", "SSHARE_", "SLURM_CLUSTERS"},
                            .keptUnderSudo = {"SLURM_CONF"}}};
}

Command control(const QStringList& arguments)
{
    Command command = query(QStringList{"scontrol"} + arguments);
    command.privileged = true;
    return command;
}

Result<Command> changeCommand(const QList<Change>& alike)
{
    const Change& change = alike.first();
    if (const std::optional<Command> command = nodeCommand(alike))
        return *command;
    if (change.setting.kind == kinds::queueSwitch && change.after)
        return control({"update", "partitionname=" + change.setting.object, "state=" + *change.after});
    if (change.setting.kind == kinds::limit || change.setting.kind == association)
        return accountingCommand(change);
    if (change.setting.kind == kinds::reservation || change.setting.kind == kinds::reservationEnd)
        return control(reservationArguments(change));
    if (change.setting.kind == configurationVersion)
        return editCommand(change);
    if (change.setting.kind == kinds::jobTimeLimit || change.setting.kind == kinds::jobField)
        return updateJobs(alike);
    if (change.endsOccurrence() || change.setting.kind == kinds::jobHeld || change.setting.kind == kinds::jobNice)
        return updateJobs(alike);
    if (change.setting.kind == kinds::queueSetting && change.after && alike.size() == 1)
        return control(
            {"update", "partitionname=" + change.setting.object, assignment(change.setting.attribute, *change.after)});
    if (change.setting.kind == kinds::probeJob && !change.after && alike.size() == 1)
        return query({"scancel", "--name=" + change.setting.object});
    return fail(ErrorKind::Refused, Tr::tr("Slurm has no safe command for this: %1").arg(describe(alike).join("; ")));
}

} // namespace deck::slurm
