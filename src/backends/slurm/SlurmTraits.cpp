#include "backends/slurm/SlurmTraits.h"

#include "base/HostList.h"
#include "schedulers/BracketedTasks.h"

namespace deck::slurm {
namespace {

/// What Slurm does to the first component of a heterogeneous job, it does to all. Another can be held by itself, and
/// cancelled once it runs.
Result<QStringList> withWhatGoesAlong(const QList<Job>& named, QStringList ids, JobAction action)
{
    for (const Job& job : named) {
        if (job.id.text.endsWith("+0") && !ids.contains(job.whole().text))
            ids << job.whole().text;
    }
    for (const Job& job : named) {
        const bool isLoneComponent = !job.array && job.whole() != job.id && !ids.contains(job.whole().text);
        if (isLoneComponent && (action == JobAction::Requeue || (action == JobAction::Cancel && job.isWaiting())))
            return fail(
                ErrorKind::Refused,
                Tr::tr("Slurm cannot do this to job %1 alone, because it is a component of a heterogeneous job.")
                    .arg(job.id.text),
                Tr::tr("To do it to all components, name job %1.").arg(job.whole().text));
    }
    return ids;
}

QString adviceOnForce(const QStringList&, const QStringList& nodes)
{
    return Tr::
        tr("As a last resort, “scontrol update NodeName=%1 State=DOWN Reason=stuck” makes Slurm give the job up. "
           "That ends all other jobs there too, and leaves the job's processes behind, so reboot before you resume.")
            .arg(foldHostList(nodes));
}

QList<KnownReason> reasonsOfSlurm()
{
    const QString hardware = Tr::tr("The node has fewer resources than the configuration says. Fix the hardware, or "
                                    "the node's line in slurm.conf, and restart slurmd.");
    return {{"Low RealMemory", hardware},
            {"Low socket*core*thread count", hardware},
            {"Low CPUs", hardware},
            {"Low TmpDisk", hardware},
            {.start = "gres/",
             .advice = Tr::tr("A GPU or other device is missing. Check its driver and gres.conf, and restart slurmd."),
             .namesTheFault = false},
            {"Node unexpectedly rebooted",
             Tr::tr("Find out from the node's system log why it rebooted, then resume the node.")},
            {"Prolog error", Tr::tr("The prolog failed there. slurmd's log has its exit status. Fix the prolog, resume "
                                    "the node, and release the jobs.")},
            {"Epilog error",
             Tr::tr("The epilog failed there. slurmd's log has its exit status. Fix the epilog, and resume the node.")},
            {"Kill task failed", Tr::tr("A job's process could not be killed, often because of a hung file system. "
                                        "Look for blocked processes, or reboot the node.")},
            {"Duplicate jobid", Tr::tr("slurmd still had a job with the same id. Check slurmd's spool folder and the "
                                       "node's clock, and restart slurmd.")},
            {"batch job complete failure",
             Tr::tr("slurmd could not run a job's script. Check that its spool folder is writable and not full.")},
            {"ResumeTimeout reached", Tr::tr("The node did not boot in time. Check ResumeProgram and ResumeTimeout.")}};
}

} // namespace

Traits slurmTraits()
{
    const PriorityScale nice{
        kinds::jobNice, -2'000'000'000, 2'000'000'000,
        Tr::tr("The nice value is subtracted from the priority, so a negative value raises the priority.")};
    return {.jobs = {.priority = nice,
                     .idsMeantBy = idsOfBracketedTasks,
                     .withWhatGoesAlong = withWhatGoesAlong,
                     .adviceOnForce = adviceOnForce,
                     .forcible = {JobAction::Cancel},
                     .forcesByMarkingDown = true,
                     .editable = jobFieldKeys.values(),
                     .memoryMeaning = Tr::tr("The memory is for each node of the job, as with --mem."),
                     .takesBareNumbers = true},
            .silenceReason = "Not responding",
            .knownReasons = reasonsOfSlurm(),
            .nodeDaemon = "slurmd",
            .nodeServices = {"slurmd"},
            .restartKeepsJobs = true,
            .words = {.queue = Tr::tr("Partition"),
                      .queues = Tr::tr("Partitions"),
                      .byQueue = Tr::tr("By partition"),
                      .takeOffline = Tr::tr("Drain N&odes…"),
                      .bringOnline = Tr::tr("Resume &Nodes…"),
                      .takeNodesOffline = Tr::tr("Drain %1"),
                      .bringNodesOnline = Tr::tr("Resume %1")}};
}

} // namespace deck::slurm
