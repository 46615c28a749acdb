#include "diagnosis/ended/Endings.h"

#include "base/Text.h"
#include "diagnosis/ended/ExitStatus.h"
#include "diagnosis/ended/OutputNotes.h"

namespace deck {
namespace {

template <typename Amount>
QString originOf(const AppliedLimit<Amount>& limit)
{
    switch (limit.source) {
    case LimitSource::Request: return Tr::tr("The job asked for that limit.");
    case LimitSource::Default:
        return Tr::tr("That limit is %1, which applies unless a job sets its own limit with %2.")
            .arg(limit.setting, limit.option);
    case LimitSource::Maximum: return Tr::tr("That limit is %1, the most that the job could get.").arg(limit.setting);
    case LimitSource::Unknown: break;
    }
    return {};
}

QString adviceOnTime(const AppliedLimit<Seconds>& limit)
{
    if (limit.most && *limit.most <= limit.amount)
        return Tr::tr("No more time is allowed where the job ran. Let the job save its work and continue in a second "
                      "job, or use a queue with a longer limit.");
    if (limit.most)
        return Tr::tr("Ask for more time with %1: up to %2 are allowed.")
            .arg(limit.option, formatDuration(*limit.most));
    return Tr::tr("Ask for more time with %1.").arg(limit.option);
}

Finding ofTimeLimit(const EndedRun& run)
{
    const QString& id = run.job.id.text;
    if (!run.time)
        return {.summary = Tr::tr("Job %1 was ended at its time limit.").arg(id),
                .advice = Tr::tr("Ask for more time.")};
    const QString what = Tr::tr("Job %1 was ended at its time limit of %2.").arg(id, formatDuration(run.time->amount));
    const bool isDefault = run.time->source == LimitSource::Default;
    return {.summary = sentences({what, originOf(*run.time)}),
            .advice = adviceOnTime(*run.time),
            .forOwner =
                sentences({what,
                           isDefault ? Tr::tr("That is the default for a job that requests no time limit of its own.")
                                     : QString(),
                           adviceOnTime(*run.time)})};
}

Finding ofMemoryLimit(const EndedRun& run)
{
    const QString& id = run.job.id.text;
    if (!run.memory)
        return {.summary = Tr::tr("Job %1 ran out of memory.").arg(id), .advice = Tr::tr("Ask for more memory.")};
    const QString what =
        Tr::tr("Job %1 ran out of memory: it had %2 on a node.").arg(id, formatSize(run.memory->amount));
    const QString advice = run.memory->source == LimitSource::Maximum
                               ? Tr::tr("No more memory is allowed where the job ran. Use a queue with a higher limit.")
                               : Tr::tr("Ask for more memory with %1.").arg(run.memory->option);
    const bool isDefault = run.memory->source == LimitSource::Default;
    Finding finding{.summary = sentences({what, originOf(*run.memory)}),
                    .advice = advice,
                    .forOwner = sentences(
                        {what,
                         isDefault ? Tr::tr("That is the default for a job that does not say how much memory it needs.")
                                   : QString(),
                         advice})};
    if (run.peakMemory && *run.peakMemory < run.memory->amount)
        finding.evidence << Tr::tr("Memory is measured at intervals, so the recorded peak can miss the last rise.");
    return finding;
}

Finding ofFailedLaunch(const EndedRun& run, const QList<OutputEnd>& output)
{
    const QString what = run.job.nodes.isEmpty()
                             ? Tr::tr("Job %1 could not be started.").arg(run.job.id.text)
                             : Tr::tr("Job %1 could not be started on %2.").arg(run.job.id.text, run.job.nodes);
    for (const OutputEnd& end : output) {
        if (const QString obstacle = obstacleToWriting(end, run.job.user); !obstacle.isEmpty() && !run.guessesOutput)
            return {.summary = sentences({what, obstacle}),
                    .advice = Tr::tr("Send the output to a folder that exists on the nodes, and that the job's owner "
                                     "may write to."),
                    .forOwner =
                        sentences({what, obstacle,
                                   Tr::tr("Submit it again with its output in a folder that exists on the nodes, "
                                          "and that you may write to.")})};
    }
    return {.summary = sentences({what, run.cause}),
            .advice = Tr::tr("The log of the node's daemon has the details. Often, the job's working folder or "
                             "output folder is missing on the node."),
            .forOwner =
                sentences({what, run.cause,
                           Tr::tr("Check that the job's working folder and output folder exist on the nodes, and "
                                  "that you may write there. If both are fine, ask an administrator.")})};
}

/// Empty unless the job died of the signal that it had ordered for shortly before its time limit.
QString warningOfTimeLimit(const EndedRun& run)
{
    // The scheduler looks at the time only now and then.
    constexpr Seconds earliness = 1min;
    if (!run.time || !run.warningTime || run.time->amount - run.runTime() > *run.warningTime + earliness)
        return {};
    return Tr::tr("The job had asked for a signal %1 before its time limit of %2, and that signal ended it.")
        .arg(formatDuration(*run.warningTime), formatDuration(run.time->amount));
}

Finding ofFailure(const EndedRun& run, const QList<OutputEnd>& output)
{
    const std::optional<SeenMessage> seen = leadingMessageIn(output);
    const QString& id = run.job.id.text;
    if (!run.job.started.isValid() && run.job.nodes.isEmpty())
        return {
            .summary =
                Tr::tr(
                    "Job %1 never ran: the scheduler refused it when it was submitted, or gave it up while it waited.")
                    .arg(id),
            .advice =
                Tr::tr("Submit it again, and read the message that comes back. Often, no node has what it asks for.")};
    QString what = Tr::tr("Job %1 failed.").arg(id);
    if (run.signal())
        what = Tr::tr("Job %1 was ended by %2.").arg(id, signalText(*run.signal()));
    else if (run.job.exitStatus > 0)
        what = Tr::tr("Job %1 failed with exit status %2.").arg(id).arg(*run.job.exitStatus);
    if (const QString warning = warningOfTimeLimit(run); !warning.isEmpty() && run.time)
        return {.summary = sentences({what, warning, originOf(*run.time)}), .advice = adviceOnTime(*run.time)};
    what = sentences({what, run.cause});
    if (run.signal() && run.time && run.runTime() * 10 >= run.time->amount * 9)
        what += ' ' + Tr::tr("That was shortly before its time limit of %1, when a job can ask to be sent a signal.")
                          .arg(formatDuration(run.time->amount));
    if (!seen)
        return {.summary = sentences({what, meaningOfExitStatus(run.job.exitStatus.value_or(0)), lastErrorIn(output)}),
                .advice = run.cause.isEmpty()
                              ? Tr::tr("The scheduler records no limit or fault that ended it. The "
                                       "job's own output is the place to look.")
                              : Tr::tr("Check the job's own output to see whether that is what happened.")};
    const QString quotation = seen->line.isEmpty() ? QString() : Tr::tr("Its output says: %1").arg(oneLine(seen->line));
    return {.summary = sentences({what, seen->message.meaning}),
            .advice = seen->message.advice,
            .forOwner = (sentences({what, seen->message.meaning, seen->message.advice}) + '\n' + quotation).trimmed()};
}

Finding ofCancellation(const EndedRun& run)
{
    const QString& id = run.job.id.text;
    if (run.endedBy.isEmpty() && !run.cause.isEmpty())
        return {.summary = Tr::tr("The scheduler deleted job %1, and says: %2").arg(id, run.cause)};
    if (run.endedBy.isEmpty())
        return {.summary = Tr::tr("Job %1 was cancelled or killed. The record does not say by whom.").arg(id)};
    if (run.endedBy == run.job.user)
        return {.summary = Tr::tr("Job %1 was cancelled by its owner, %2.").arg(id, run.endedBy),
                .forOwner = Tr::tr("Job %1 was cancelled from your own account, by you or by a program that runs under "
                                   "it. An interactive job is also cancelled when its terminal closes.")
                                .arg(id)};
    return {
        .summary = Tr::tr("Job %1 was cancelled by %2.").arg(id, run.endedBy),
        .advice =
            Tr::tr("Ask %1 for the reason. A script that runs under that account may have done it.").arg(run.endedBy)};
}

Finding wordsFor(Ending ending, const EndedRun& run, const QList<OutputEnd>& output)
{
    const QString& id = run.job.id.text;
    switch (ending) {
    case Ending::TimeLimit: return ofTimeLimit(run);
    case Ending::MemoryLimit: return ofMemoryLimit(run);
    case Ending::LaunchFailed: return ofFailedLaunch(run, output);
    case Ending::Failed: return ofFailure(run, output);
    case Ending::Cancelled: return ofCancellation(run);
    case Ending::OtherLimit:
        return {
            .summary =
                Tr::tr("The scheduler ended job %1 because it reached a limit. The record does not say which limit.")
                    .arg(id),
            .advice = Tr::tr("An administrator can find the limit in the scheduler's log.")};
    case Ending::NodeFailure:
        return {
            .summary =
                Tr::tr("Job %1 ended because a node failed or was set down. It ran on %2.").arg(id, run.job.nodes),
            .advice = Tr::tr("Check the node. The job can be submitted again as it is."),
            .forOwner =
                Tr::tr("Job %1 ended because a node went out of service. You can submit it again as it is.").arg(id)};
    case Ending::Preempted:
        return {.summary = Tr::tr("Job %1 was preempted: it had to make room for a job of higher priority.").arg(id),
                .advice = Tr::tr("Submit it again. Let it save its work as it goes, or use a queue whose jobs are not "
                                 "preempted.")};
    case Ending::Requeued: return {.summary = Tr::tr("Job %1 was stopped and put back in the queue.").arg(id)};
    case Ending::Completed:
        return {.summary = Tr::tr("Job %1 completed without an error, as far as the scheduler knows.").arg(id)};
    case Ending::Unknown: break;
    }
    return {.summary = Tr::tr("Job %1 has ended, and there is no record of how.").arg(id)};
}

QString memoryNote(const EndedRun& run)
{
    if (!run.peakMemory)
        return {};
    if (!run.memory)
        return Tr::tr("Its highest recorded use of memory was %1.").arg(formatSize(*run.peakMemory));
    return Tr::tr("Its highest recorded use of memory was %1, of the %2 that it had.")
        .arg(formatSize(*run.peakMemory), formatSize(run.memory->amount));
}

QStringList evidenceOf(const EndedRun& run, const std::optional<SeenMessage>& seen)
{
    QStringList lines;
    if (!run.verdict.isEmpty())
        lines << Tr::tr("The scheduler recorded: %1").arg(run.verdict);
    if (seen)
        lines << (seen->line.isEmpty() ? Tr::tr("Its output has a known message: %1").arg(seen->message.meaning)
                                       : Tr::tr("Its output says: %1").arg(oneLine(seen->line)));
    return lines << memoryNote(run) << run.remarks;
}

Figures figuresOf(const EndedRun& run)
{
    Figures figures{{"run_time_seconds", run.runTime().count()}};
    if (run.job.exitStatus)
        figures["exit_status"] = *run.job.exitStatus;
    if (run.time)
        figures["time_limit_seconds"] = static_cast<double>(run.time->amount.count());
    if (run.memory)
        figures["memory_limit_mib"] = static_cast<double>(run.memory->amount.count);
    if (run.peakMemory)
        figures["peak_memory_mib"] = static_cast<double>(run.peakMemory->count);
    return figures;
}

} // namespace

RuleId ruleOf(Ending ending)
{
    return {"ended." + endingKeys[ending]};
}

QString descriptionOf(Ending ending)
{
    switch (ending) {
    case Ending::TimeLimit: return Tr::tr("The job reached its time limit");
    case Ending::MemoryLimit: return Tr::tr("The job ran out of memory");
    case Ending::OtherLimit: return Tr::tr("The job reached another limit");
    case Ending::LaunchFailed: return Tr::tr("The job could not be started");
    case Ending::NodeFailure: return Tr::tr("A node failed while the job ran");
    case Ending::Failed: return Tr::tr("The job's own work failed");
    case Ending::Preempted: return Tr::tr("The job was preempted");
    case Ending::Requeued: return Tr::tr("The job was put back in the queue");
    case Ending::Cancelled: return Tr::tr("The job was cancelled");
    case Ending::Completed: return Tr::tr("The job completed");
    case Ending::Unknown: break;
    }
    return Tr::tr("There is no record of how the job ended");
}

Finding findingOf(const EndedRun& run, const QList<OutputEnd>& output)
{
    const std::optional<SeenMessage> seen = leadingMessageIn(output);
    const bool isUnexplained =
        run.ending == Ending::Failed || (run.ending == Ending::Cancelled && run.endedBy.isEmpty());
    const Ending ending =
        isUnexplained && seen && seen->message.key == outOfMemoryMessage ? Ending::MemoryLimit : run.ending;
    Finding finding = wordsFor(ending, run, output);
    finding.rule = ruleOf(ending);
    finding.severity =
        run.job.state == JobState::Failed || ending == Ending::MemoryLimit ? Severity::Error : Severity::Info;
    finding.subjects = {run.job.id.text};
    finding.evidence = evidenceOf(run, seen) + finding.evidence;
    finding.evidence += notesOnOutput(run, output);
    finding.evidence.removeIf([&](const QString& line) { return line.isEmpty() || finding.summary.contains(line); });
    finding.jobsAffected = run.tasks;
    finding.figures = figuresOf(run);
    if (finding.forOwner.isEmpty())
        finding.forOwner = sentences({finding.summary, finding.advice});
    return finding;
}

} // namespace deck
