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
            return fail(ErrorKind::Refused,
                        Tr::tr("Slurm cannot do this to job %1 alone, which is a component of a heterogeneous job.")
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
    const QString hardware = Tr::tr("The node has less than the configuration says. Fix the hardware, or its line in "
                                    "slurm.conf, and restart slurmd.");
    return {
        {"Low RealMemory", hardware},
        {"Low socket*core*thread count", hardware},
        {"Low CPUs", hardware},
        {"Low TmpDisk", hardware},
        {.start = "gres/",
         .advice = Tr::tr("A GPU or other device is missing. Check its driver and gres.conf, and restart slurmd."),
         .namesTheFault = false},
        {"Node unexpectedly rebooted", Tr::tr("Find out from its system log why it rebooted, then bring it online.")},
        {"Prolog error", Tr::tr("The prolog failed there. slurmd's log has its exit status. Fix that, bring the node "
                                "online, and release the jobs.")},
        {"Epilog error",
         Tr::tr("The epilog failed there. slurmd's log has its exit status. Fix that, and bring the node online.")},
        {"Kill task failed", Tr::tr("A job's process would not die, often for a hung file system. Look for blocked "
                                    "processes, or reboot the node.")},
        {"Duplicate jobid",
         Tr::tr("slurmd still had a job of that id. Check its spool folder and clock, and restart it.")},
        {"batch job complete failure",
         Tr::tr("slurmd could not run a job's script. Check that its spool folder is writable and not full.")},
        {"ResumeTimeout reached", Tr::tr("It did not boot in time. Check ResumeProgram and ResumeTimeout.")}};
}

} // namespace

Traits slurmTraits()
{
    const PriorityScale nice{kinds::jobNice, -2'000'000'000, 2'000'000'000,
                             Tr::tr("The nice value is taken off the priority, so a negative one raises it.")};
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
            .restartKeepsJobs = true};
}

} // namespace deck::slurm
