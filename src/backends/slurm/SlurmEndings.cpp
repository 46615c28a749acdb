#include "backends/slurm/SlurmEndings.h"

#include "backends/slurm/SlurmJobs.h"
#include "backends/slurm/SlurmText.h"
#include "base/HostList.h"
#include "base/Text.h"

#include <QRegularExpression>

namespace deck::slurm {
namespace {

Ending endingOf(const QString& state, std::optional<int> exitStatus)
{
    static const QHash<QString, Ending> endings{
        {"COMPLETED", Ending::Completed},       {"FAILED", Ending::Failed},         {"TIMEOUT", Ending::TimeLimit},
        {"OUT_OF_MEMORY", Ending::MemoryLimit}, {"DEADLINE", Ending::OtherLimit},   {"CANCELLED", Ending::Cancelled},
        {"PREEMPTED", Ending::Preempted},       {"NODE_FAIL", Ending::NodeFailure}, {"BOOT_FAIL", Ending::NodeFailure},
        {"REQUEUED", Ending::Requeued}};
    return state == "FAILED" && exitStatus == launchFailureStatus ? Ending::LaunchFailed
                                                                  : endings.value(state, Ending::Unknown);
}

/// Fills in a pattern of sbatch's --output.
QString outputPathOf(const RunRecord& record, const QString& pattern)
{
    static const QRegularExpression symbol(R"(%(\d?)(.))");
    const QString id = record["JobID"];
    const QHash<QString, QString> values{{"j", record["JobIDRaw"]},
                                         {"J", record["JobIDRaw"]},
                                         {"A", id.contains('_') ? id.section('_', 0, 0) : record["JobIDRaw"]},
                                         {"a", id.contains('_') ? id.section('_', 1) : "4294967294"},
                                         {"u", record["User"]},
                                         {"x", record["JobName"]},
                                         {"N", hostsNamedBy(record["NodeList"]).value(0)},
                                         {"n", "0"},
                                         {"t", "0"},
                                         {"s", "batch"},
                                         {"%", "%"}};
    QString path = pattern.startsWith('/') ? QString() : record["WorkDir"] + '/';
    qsizetype done = 0;
    for (const auto& match : symbol.globalMatch(pattern)) {
        path += pattern.sliced(done, match.capturedStart() - done);
        path += values.value(match.captured(2), match.captured()).rightJustified(match.capturedView(1).toInt(), '0');
        done = match.capturedEnd();
    }
    return path + pattern.sliced(done);
}

void addOutputPaths(EndedRun& run, const RunRecord& record)
{
    if (!record["Program"].isEmpty()) {
        run.remarks << Tr::tr("It was started with %1, so its output went to the terminal.").arg(record["Program"]);
        return;
    }
    if (record["WorkDir"].isEmpty())
        return;
    run.guessesOutput = record["StdOut"].isEmpty();
    const QString usual = run.job.id.text.contains('_') ? "slurm-%A_%a.out" : "slurm-%j.out";
    run.outputPaths << outputPathOf(record, run.guessesOutput ? usual : record["StdOut"]);
    if (!record["StdErr"].isEmpty())
        run.outputPaths << outputPathOf(record, record["StdErr"]);
    run.outputPaths.removeDuplicates();
}

QStringList remarksOn(const EndedRun& run, const RunRecord& record)
{
    QStringList remarks;
    const QString reason = unlessPlaceholder(record["Reason"]).toString();
    if (!run.job.started.isValid() && !reason.isEmpty())
        remarks << Tr::tr("Its last reason for waiting was %1.").arg(reason);
    if (!run.job.started.isValid() && run.ending == Ending::Cancelled && run.endedBy.isEmpty())
        remarks << Tr::tr(
            "Slurm names no user when it cancels a job itself, for example because a dependency can never be met.");
    if (record["State"] == "DEADLINE")
        remarks << Tr::tr("It could not finish before the deadline that it set with --deadline.");
    if (!record["FailedNode"].isEmpty())
        remarks << Tr::tr("The node that failed is %1.").arg(record["FailedNode"]);
    return remarks;
}

/// From bytes, or a number with K, M, G or T.
double mebibytesIn(const QString& text)
{
    const qsizetype power = text.isEmpty() ? -1 : QStringView(u"KMGT").indexOf(text.back());
    const double amount = (power < 0 ? text : text.chopped(1)).toDouble() * std::pow(1024.0, power - 1);
    return amount > 0 && amount < 1e15 ? amount : 0;
}

/// That of its largest task, or the average of its nodes if that is more.
Mebibytes peakOfStep(const RunRecord& step)
{
    const double total = mebibytesIn((',' + step["TRESUsageInTot"]).section(",mem=", 1).section(',', 0, 0));
    return {qRound64(std::max(mebibytesIn(step["MaxRSS"]), total / std::max(step["NNodes"].toInt(), 1)))};
}

} // namespace

QList<TaskRange> foldedTasksOf(const JobId& id)
{
    return parseTaskRanges(id.text.section('[', 1).section(']', 0, 0).section('%', 0, 0));
}

EndedRun runOf(const RunRecord& record)
{
    const QString state = record["State"].section(' ', 0, 0);
    const bool ran = !record["NodeList"].isEmpty() && !record["NodeList"].startsWith("None");
    const JobState last = state == "REQUEUED" ? JobState::Cancelled : parseJobState(state);
    EndedRun run{.job = {.id = {record["JobID"]},
                         .name = record["JobName"],
                         .user = record["User"],
                         .account = record["Account"],
                         .queue = record["Partition"],
                         .state = last,
                         .exitStatus = ran ? std::optional(parseExitStatus(record["ExitCode"])) : std::nullopt,
                         .cores = record["NCPUS"].toInt(),
                         .nodeCount = record["NNodes"].toInt(),
                         .nodes = ran ? record["NodeList"] : QString(),
                         .submitted = parseTime(record["Submit"]),
                         .started = ran ? parseTime(record["Start"]) : QDateTime(),
                         .ended = isOver(last) ? parseTime(record["End"]) : QDateTime(),
                         .suspended = parseTimeSpan(record["Suspended"]).value_or(0s)},
                 .verdict = QString("%1, ExitCode=%2").arg(state, record["ExitCode"]),
                 .endedBy = record["State"].section(" by ", 1)};
    run.ending = endingOf(state, run.job.exitStatus);
    run.tasks = Job{.array = run.job.id, .tasks = foldedTasksOf(run.job.id)}.taskCount();
    run.remarks = remarksOn(run, record);
    if (!record["SignalSeconds"].isEmpty())
        run.warningTime = Seconds(record["SignalSeconds"].toInt());
    if (ran)
        addOutputPaths(run, record);
    return run;
}

void addSteps(EndedRun& run, const QList<RunRecord>& steps)
{
    QStringList failures;
    for (const RunRecord& step : steps) {
        // Those of other runs of the job come with them.
        const QDateTime start = parseTime(step["Start"]);
        if (start < run.job.started || start > run.job.ended)
            continue;
        if (const Mebibytes peak = peakOfStep(step); peak > run.peakMemory.value_or(Mebibytes()))
            run.peakMemory = peak;
        const QString state = step["State"].section(' ', 0, 0);
        const int status = parseExitStatus(step["ExitCode"]);
        if (state == "OUT_OF_MEMORY" && run.ending == Ending::Failed)
            run.ending = Ending::MemoryLimit;
        // sacct takes 128 off the status with which srun passes a signal on.
        if (run.ending == Ending::Failed && run.job.exitStatus > 0 && run.job.exitStatus == status - 128)
            run.job.exitStatus = status;
        if (state == "OUT_OF_MEMORY" || (status != 0 && step["JobID"].back().isDigit()))
            failures << Tr::tr("Step %1 on %2 ended as %3, ExitCode=%4.")
                            .arg(step["JobID"], step["NodeList"], state, step["ExitCode"]);
    }
    run.remarks += firstOf(failures, 3);
    // Where Slurm enforces memory by polling, the job only shows as killed.
    if (run.ending == Ending::Failed && run.job.exitStatus == killedStatus && run.memory &&
        run.peakMemory >= run.memory->amount)
        run.ending = Ending::MemoryLimit;
}

} // namespace deck::slurm
