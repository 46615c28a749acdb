#include "procedures/bisect/Probe.h"

#include "base/HostList.h"
#include "base/Text.h"

namespace deck::bisect {
namespace {

// Linux starts no program whose environment has a value above 128 KiB.
constexpr qsizetype longestVariable = 100'000;
constexpr Seconds usualStart = 8s;

/// The convention of `git bisect run`.
Result<ProbeResult> judgeExitStatus(int status, bool mayAbort, const QString& said, const QString& details)
{
    const QString detail = Tr::tr("exit status %1").arg(status) + (said.isEmpty() ? QString() : ": " + said);
    if (mayAbort && (status == 126 || status == 127))
        return fail(ErrorKind::Failed, Tr::tr("The probe aborted the search with %1").arg(detail),
                    Tr::tr("Statuses 126 and 127 usually mean that the command is misspelt or cannot be run."),
                    details);
    if (status == 125)
        return ProbeResult{Reading::CannotTell, detail};
    return ProbeResult{status == 0 ? Reading::Healthy : Reading::Symptom, detail};
}

Result<ProbeResult> runShellLine(Operation& operation, const ProbeSettings& probe, const QStringList& included,
                                 const QStringList& excluded, const Stop& stop)
{
    const auto listOf = [](const QStringList& names) {
        const QString plain = sortedNaturally(names).join(',');
        return plain.size() > longestVariable ? foldHostList(names) : plain;
    };
    Command command = Command::shellLine(probe.commandLine);
    command.timeout = probe.timeout;
    command.environment.set = {{"CLUSTERDECK_INCLUDED", listOf(included)}, {"CLUSTERDECK_EXCLUDED", listOf(excluded)}};
    DECK_LET(output, operation.run(command, stop));
    return judgeExitStatus(output.exitStatus, true, output.complaint().section('\n', -1), transcript(command, output));
}

/// Watches one probe job until it can be judged.
class JobJudge {
public:
    explicit JobJudge(const ProbeSettings& probe) : m_probe(probe) {}

    /// Nothing while it is too early to say.
    std::optional<Result<ProbeResult>> judge(const ProbeJobStatus& status, Milliseconds waited)
    {
        if (m_probe.kind == ProbeKind::JobCores)
            return judgeCores(status, waited);
        const QString ranFor = Tr::tr("ran for %1").arg(formatDuration(status.runTime));
        if (m_probe.kind == ProbeKind::JobRunTime && status.runTime > m_probe.slowAfter)
            return ProbeResult{Reading::Symptom, ranFor};
        if (!status.finished && waited < m_probe.timeout)
            return std::nullopt;
        if (!status.finished || !status.exitStatus)
            return ProbeResult{Reading::CannotTell, Tr::tr("the job was %1").arg(status.schedulerState)};

        // A command that one node cannot run, for want of a mount perhaps, is a symptom and no slip of the pen.
        const bool mayAbort = !m_probe.runsOnSuspects();
        Result<ProbeResult> result = judgeExitStatus(*status.exitStatus, mayAbort, status.schedulerState, {});
        if (!result || m_probe.kind == ProbeKind::JobExitStatus)
            return result;
        // A job that failed early says nothing about speed.
        return *status.exitStatus == 0 ? ProbeResult{Reading::Healthy, ranFor}
                                       : ProbeResult{Reading::CannotTell, result->detail};
    }

private:
    std::optional<Result<ProbeResult>> judgeCores(const ProbeJobStatus& status, Milliseconds waited)
    {
        m_peakCores = std::max(m_peakCores, status.runningCores);
        const QString detail = Tr::tr("the sweep got %1 of %2 cores").arg(m_peakCores).arg(m_probe.cores);
        if (m_peakCores >= m_probe.cores)
            return ProbeResult{Reading::Healthy, detail};
        if (status.finished || (status.heldBackByPolicy && waited > m_probe.coresWithin))
            return ProbeResult{Reading::CannotTell, Tr::tr("the job was %1").arg(status.schedulerState)};
        if (waited > m_probe.coresWithin)
            return ProbeResult{Reading::Symptom, detail};
        return std::nullopt;
    }

    const ProbeSettings& m_probe;
    int m_peakCores = 0;
};

/// Why a job could not get what it asks for, even on a healthy cluster. It also drops nodes that have left service.
Result<std::optional<QString>> findShortage(const Cluster& cluster, const ProbeSettings& probe, QStringList& included,
                                            const Stop& stop)
{
    DECK_LET(nodes, cluster.scheduler->nodes(stop));
    int freeCores = 0;
    QStringList outOfService;
    for (const Node& node : nodes) {
        if (!node.inService() || node.hasGoneSilent())
            outOfService << node.name;
        else if (probe.queue.isEmpty() || node.queues.contains(probe.queue))
            freeCores += node.freeCores();
    }
    included = without(included, outOfService);
    if (probe.kind == ProbeKind::JobCores && freeCores < probe.cores)
        return Tr::tr("only %1 of the %2 cores are free").arg(freeCores).arg(probe.cores);
    if (probe.runsOnSuspects() && included.isEmpty())
        return Tr::tr("no node of this subset is in service");
    return std::nullopt;
}

/// Why a healthy cluster might not have given a sweep its cores either.
Result<std::optional<QString>> findCompetition(const Cluster& cluster, const ProbeSettings& probe,
                                               const ProbeJob& sweep, int coresGiven, const Stop& stop)
{
    DECK_LET(jobs, cluster.scheduler->jobs(stop));
    const auto own = std::ranges::find_if(jobs, [&](const Job& job) { return job.name == sweep.name; });
    for (const Job& other : jobs) {
        // The scheduler keeps cores free for a large job that is first in the queue.
        const bool isAhead = own != jobs.end() && other.name != sweep.name && other.waitsForNodes && other.cores > 1 &&
                             other.priority >= own->priority &&
                             (other.queue.isEmpty() || other.queues().contains(probe.queue));
        if (isAhead)
            return Tr::tr("the sweep waited behind job %1").arg(other.id.text);
    }
    ProbeSettings rest = probe;
    rest.cores -= coresGiven;
    QStringList anywhere;
    return findShortage(cluster, rest, anywhere, stop);
}

ProbeWait waitOf(const Cluster& cluster, const ProbeJob& job, const ProbeJobStatus& status, const Stop& stop)
{
    ProbeWait wait{Tr::tr("The probe job has not started: %1.").arg(status.schedulerState)};
    for (const Node& node : cluster.scheduler->nodes(stop).value_or(QList<Node>())) {
        if (node.freeCores() == 0 && job.nodes.contains(node.name))
            wait.fullNodes << node.name;
    }
    if (!wait.fullNodes.isEmpty())
        wait.reason += ' ' + Tr::tr("It needs nodes that have no free core: %1.").arg(briefList(wait.fullNodes));
    return wait;
}

Result<ProbeResult> runJob(Operation& operation, const ProbeSettings& probe, QStringList included,
                           const WaitListener& onWait, const Stop& stop)
{
    const Cluster& cluster = operation.cluster();
    DECK_LET(shortage, findShortage(cluster, probe, included, stop));
    if (shortage)
        return ProbeResult{Reading::CannotTell, *shortage};
    const ProbeJob job = makeProbeJob(operation.id(), probe, included);
    DECK_TRY(operation.apply({.cluster = cluster.profile, .steps = {submitStep(cluster, job)}}, stop));

    const Milliseconds start = cluster.clock.elapsed();
    JobJudge judge(probe);
    QString toldState;
    for (Backoff pause(250ms, 2s);;) {
        DECK_TRY(cluster.clock.sleep(pause.next(), stop));
        DECK_LET(status, cluster.scheduler->read(fact::probeJobStatus, job, stop));
        if (!status)
            return ProbeResult{Reading::CannotTell, Tr::tr("the scheduler no longer has a record of the job")};
        const auto result = judge.judge(*status, cluster.clock.elapsed() - start);
        const bool waits = !result && status->runningCores == 0 && status->runTime == 0s &&
                           cluster.clock.elapsed() - start > usualStart;
        if (const QString state = waits ? status->schedulerState : QString(); std::exchange(toldState, state) != state)
            onWait(waits ? waitOf(cluster, job, *status, stop) : ProbeWait());
        if (!result)
            continue;
        if (probe.kind == ProbeKind::JobCores && *result && (*result)->reading == Reading::Symptom) {
            DECK_LET(competition, findCompetition(cluster, probe, job, status->runningCores, stop));
            if (competition)
                return ProbeResult{Reading::CannotTell, *competition};
        }
        return *result;
    }
}

} // namespace

Result<ProbeResult> runProbe(Operation& operation, const ProbeSettings& probe, const QStringList& included,
                             const QStringList& excluded, const WaitListener& onWait, const Stop& stop)
{
    Result<ProbeResult> result = probe.isJob() ? runJob(operation, probe, included, onWait, stop)
                                               : runShellLine(operation, probe, included, excluded, stop);
    if (!result && result.error().mayPass())
        return ProbeResult{Reading::CannotTell, result.error().message};
    return result;
}

ProbeJob makeProbeJob(const OperationId& id, const ProbeSettings& probe, const QStringList& included)
{
    ProbeJob job{.name = newProbeJobName(id),
                 .commandLine = probe.commandLine,
                 .queue = probe.queue,
                 .timeLimit = probe.timeout};
    if (probe.kind == ProbeKind::JobCores) {
        // The tasks outlast the count, and end by themselves should nobody be left to cancel them.
        job.sweepTasks = probe.cores;
        job.timeLimit = probe.coresWithin + 1min;
        job.commandLine = "sleep " + QString::number((probe.coresWithin + 30s).count());
    } else if (probe.runsOnSuspects()) {
        job.nodes = included;
        job.onEveryNode = probe.placement == Placement::EachSuspect;
    }
    return job;
}

Step submitStep(const Cluster& cluster, const ProbeJob& job)
{
    return {cluster.scheduler->commandFor(job), {{{kinds::probeJob, job.name}, std::nullopt, ""}}};
}

QString describe(const ProbeSettings& probe)
{
    switch (probe.kind) {
    case ProbeKind::ShellLine: return Tr::tr("Probe, on the head node: %1").arg(probe.commandLine);
    case ProbeKind::JobExitStatus: return Tr::tr("Probe, as a job that should succeed: %1").arg(probe.commandLine);
    case ProbeKind::JobRunTime:
        return Tr::tr("Probe, as a job that should end within %1: %2")
            .arg(formatDuration(probe.slowAfter), probe.commandLine);
    case ProbeKind::JobCores:
        return Tr::tr("Probe: a sweep that should get %1 cores within %2.")
            .arg(QString::number(probe.cores), formatDuration(probe.coresWithin));
    case ProbeKind::Person: break;
    }
    return Tr::tr("Probe: you say at each step whether the symptom shows.");
}

} // namespace deck::bisect
