#include "diagnosis/ended/PostMortem.h"

#include "base/HostList.h"
#include "base/Text.h"
#include "diagnosis/RuleIds.h"
#include "diagnosis/ended/Endings.h"
#include "diagnosis/ended/StuckJobs.h"

#include <map>

namespace deck {
namespace {

constexpr qsizetype mostEndingsExamined = 4;

/// The runs of each job or task, with the earliest first.
using RunsByTask = QMap<QString, QList<EndedRun>>;

RunsByTask byTask(const QList<EndedRun>& runs)
{
    RunsByTask tasks;
    for (const EndedRun& run : runs)
        tasks[run.job.id.text] << run;
    return tasks;
}

QList<EndedRun> recordedRuns(FactSet& facts, const JobId& id)
{
    const Result<QList<EndedRun>> runs = facts.get(fact::runsOfJob, id);
    if (!runs)
        facts.addGap(Tr::tr("The accounting could not be read. %1").arg(runs.error().message.simplified()));
    return runs.value_or(QList<EndedRun>());
}

QStringList notesOnEarlierRuns(const QList<EndedRun>& runs)
{
    QStringList notes;
    for (const EndedRun& run : runs)
        notes << Tr::tr("An earlier run, on %1, ended at %2: %3.")
                     .arg(run.job.nodes, formatTime(run.job.ended), descriptionOf(run.ending));
    std::ranges::reverse(notes);
    return firstOf(notes, 5);
}

/// The last runs of the tasks that ended alike, with failures first and the most frequent of those first.
QList<QList<EndedRun>> groupedByEnding(const RunsByTask& tasks)
{
    std::map<std::tuple<Ending, int, QString>, QList<EndedRun>> alike;
    for (const QString& id : sortedNaturally(tasks.keys())) {
        const EndedRun last = tasks[id].last();
        alike[{last.ending, last.ending == Ending::Failed ? last.job.exitStatus.value_or(0) : 0, last.endedBy}] << last;
    }
    QList<QList<EndedRun>> groups;
    for (const auto& entry : alike)
        groups << entry.second;
    std::ranges::stable_sort(groups, {}, [](const QList<EndedRun>& group) {
        return std::tuple(group.first().ending == Ending::Completed, group.first().job.state != JobState::Failed,
                          -group.size());
    });
    return groups;
}

/// Makes the finding of the first task stand for all of them.
void extendToTasks(Finding& finding, const QList<EndedRun>& group)
{
    QStringList nodes;
    finding.subjects.clear();
    finding.jobsAffected = 0;
    for (const EndedRun& run : group) {
        finding.subjects << run.job.id.text;
        finding.jobsAffected += run.tasks;
        nodes += hostsNamedBy(run.job.nodes);
    }
    if (group.size() == 1)
        return;
    const QString tasks = Tr::tr("%Ln task(s) ended in the same way: %1.", nullptr, finding.jobsAffected)
                              .arg(briefList(finding.subjects));
    nodes.removeDuplicates();
    finding.evidence.prepend(nodes.isEmpty() ? tasks : tasks + ' ' + Tr::tr("They ran on %1.").arg(briefList(nodes)));
    finding.forOwner += '\n' + tasks;
}

void addEndings(FactSet& facts, const RunsByTask& tasks, WhyAnswer& answer)
{
    const QList<QList<EndedRun>> groups = groupedByEnding(tasks);
    for (const QList<EndedRun>& group : groups) {
        const EndedRun& run = group.first();
        const bool isFirst = &group == &groups.first();
        const bool isExamined =
            isFirst || (answer.causes.size() < mostEndingsExamined && run.ending != Ending::Completed);
        ExaminedRun examined = isExamined ? examineRun(facts, run) : ExaminedRun{findingOf(run, {})};
        const QList<EndedRun> runs = tasks[run.job.id.text];
        examined.finding.evidence += notesOnEarlierRuns(runs.first(runs.size() - 1));
        extendToTasks(examined.finding, group);
        answer.causes << examined.finding;
        answer.output += examined.output;
    }
    answer.output.removeIf([](const OutputEnd& end) { return !end.text; });
}

/// The job, or its whole array: from the first start to the last end, on all of their nodes.
WhyAnswer answerAbout(const JobId& id, const RunsByTask& tasks)
{
    const EndedRun& first = tasks.first().last();
    WhyAnswer answer{.job = listedJobOf(first.job), .ended = first.job.ended, .wasRequeued = tasks.first().size() > 1};
    if (tasks.size() == 1 && first.tasks == 1)
        return answer;
    answer.job.id = id;
    answer.job.reason.clear();
    QStringList nodes;
    for (const QList<EndedRun>& runs : tasks) {
        const FinishedJob& last = runs.last().job;
        answer.job.tasksByState[last.state] += runs.last().tasks;
        answer.ended = std::max(answer.ended, last.ended);
        if (last.started.isValid() && (!answer.job.started.isValid() || last.started < answer.job.started))
            answer.job.started = last.started;
        nodes += hostsNamedBy(last.nodes);
    }
    nodes.removeDuplicates();
    answer.job.nodes = foldHostList(nodes);
    answer.job.state =
        answer.job.tasksByState.contains(JobState::Failed) ? JobState::Failed : answer.job.tasksByState.lastKey();
    return answer;
}

Finding ofRunningJob(const Job& job, const QList<Node>& nodes, const QString& stall)
{
    Finding finding{
        .rule = rule::whyRunning,
        .summary =
            Tr::tr("Job %1 has been running on %2 for %3.").arg(job.id.text, job.nodes, formatDuration(job.runTime)),
        .subjects = {job.id.text}};
    if (job.timeLimit)
        finding.summary += ' ' + Tr::tr("Its time limit is %1.").arg(formatDuration(*job.timeLimit));
    if (!stall.isEmpty()) {
        finding.severity = Severity::Warning;
        finding.summary += ' ' + stall;
    }
    const QStringList own = hostsNamedBy(job.nodes);
    const QSet<QString> names(own.begin(), own.end());
    for (const Node& node : nodes) {
        if (!names.contains(node.name))
            continue;
        if (node.starting)
            finding.evidence << Tr::tr("%1 is still booting, and the job's work starts after that.").arg(node.name);
        else if (!node.responding)
            finding.evidence << Tr::tr("%1 does not answer the scheduler, so the job may have stopped.").arg(node.name);
    }
    finding.forOwner = (QStringList{finding.summary} + firstOf(finding.evidence, 3)).join(' ');
    return finding;
}

Finding ofSuspendedJob(FactSet& facts, const Job& job)
{
    const QString cause = facts.get(fact::suspension, job).value_or(QString());
    const QString what = Tr::tr("Job %1 is suspended on %2.").arg(job.id.text, job.nodes);
    return {.rule = rule::whySuspended,
            .severity = Severity::Warning,
            .summary = (what + ' ' + cause).trimmed(),
            .subjects = {job.id.text},
            .forOwner = what + ' ' +
                        Tr::tr("It keeps its work so far, and continues when the scheduler or whoever suspended it "
                               "resumes it.")};
}

Finding ofStateOf(FactSet& facts, const Job& job, const QList<Node>& nodes)
{
    if (job.state == JobState::Running)
        return ofRunningJob(job, nodes, facts.get(fact::stall, job).value_or(QString()));
    if (job.state == JobState::Suspended)
        return ofSuspendedJob(facts, job);
    const QString summary = job.state == JobState::Completing
                                ? Tr::tr("Job %1 has ended, and is being cleaned up on %2.").arg(job.id.text, job.nodes)
                                : Tr::tr("Job %1 is in the state %2.").arg(job.id.text, job.schedulerState);
    return {.rule = rule::whyRunning, .summary = summary, .subjects = {job.id.text}};
}

} // namespace

ExaminedRun examineRun(FactSet& facts, const EndedRun& run)
{
    const EndedRun detailed = facts.get(fact::detailedRun, run).value_or(run);
    const QList<OutputEnd> output = facts.get(fact::outputEnds, detailed).value_or(QList<OutputEnd>());
    return {findingOf(detailed, output), output};
}

Result<WhyAnswer> explainEnd(FactSet& facts, const JobId& id)
{
    QList<EndedRun> runs = recordedRuns(facts, id);
    if (runs.isEmpty()) {
        runs = facts.get(fact::rememberedRuns, id).value_or(QList<EndedRun>());
        for (EndedRun& run : runs)
            run.remarks << Tr::tr("This is from ClusterDeck's own history, which keeps few details.");
    }
    if (facts.stop().stop_requested())
        return cancelled();
    if (runs.isEmpty()) {
        const QStringList gaps = facts.gaps() << facts.get(fact::blindSpot).value_or(QString())
                                              << facts.get(fact::accountingBlindSpot).value_or(QString());
        return fail(ErrorKind::BadInput,
                    Tr::tr("No job %1 is in the queue, and no record of its end was found.").arg(id.text),
                    gaps.join(' ').simplified());
    }
    const RunsByTask tasks = byTask(runs);
    WhyAnswer answer = answerAbout(id, tasks);
    answer.time = facts.now();
    addEndings(facts, tasks, answer);
    answer.gaps = facts.gaps();
    return answer;
}

void addLastRun(FactSet& facts, WhyAnswer& answer, const QDateTime& notBefore)
{
    QList<EndedRun> runs = facts.get(fact::runsOfJob, answer.job.id).value_or(QList<EndedRun>());
    runs.removeIf([&](const EndedRun& run) { return run.job.id != answer.job.id || run.job.user != answer.job.user; });
    if (runs.isEmpty())
        return;
    const EndedRun& last = runs.last();
    const QString what = Tr::tr("Job %1 ran on %2 until %3, and was put back in the queue.")
                             .arg(last.job.id.text, last.job.nodes, formatTime(last.job.ended));
    // Slurm's own pause is two minutes by default, and an owner's begin time is seldom so near.
    const auto pause = std::ranges::find(answer.causes, rule::whyBeginTime, &Finding::rule);
    if (pause != answer.causes.end() && last.job.ended.secsTo(notBefore) <= Seconds(5min).count()) {
        pause->advice = Tr::tr(
            "This delay is normal after the scheduler has put a job back in the queue. Nothing needs to be done.");
        pause->forOwner = pause->summary + ' ' + pause->advice;
    }
    answer.causes << Finding{.rule = ruleOf(Ending::Requeued),
                             .summary =
                                 last.ending == Ending::Requeued ? what : what + ' ' + descriptionOf(last.ending) + '.',
                             .subjects = {last.job.id.text},
                             .evidence = facts.get(fact::detailedRun, last).value_or(last).remarks};
}

Result<WhyAnswer> explainStartedJob(FactSet& facts, const Job& job, const JobId& id)
{
    DECK_LET(lists, facts.get(fact::poll));
    QList<Job> parts;
    std::ranges::copy_if(lists.jobs, std::back_inserter(parts),
                         [&](const Job& part) { return part.id == job.id || part.whole() == id; });
    const QStringList ids = idsOfJobs(parts);
    const QSet<QString> listed(ids.begin(), ids.end());
    DECK_LET(all, facts.get(fact::transitions));
    QList<Transition> transitions = all;
    transitions.removeIf([&](const Transition& each) { return !listed.contains(each.job.id.text); });
    std::ignore = facts.get(fact::clock);

    WhyAnswer answer{
        .job = job, .time = facts.now(), .causes = orphanedJobs(facts, parts) + stuckJobs(facts, transitions)};
    if (answer.causes.isEmpty())
        answer.causes << ofStateOf(facts, job, lists.nodes);
    RunsByTask tasks = byTask(recordedRuns(facts, id));
    // The last record of a job that is being cleaned up is that of this run.
    if (job.state != JobState::Completing)
        answer.causes.first().evidence += notesOnEarlierRuns(tasks.value(job.id.text));
    for (const Job& part : std::as_const(parts)) {
        if (part.state != JobState::Completing)
            tasks.remove(part.id.text);
    }
    addEndings(facts, tasks, answer);
    answer.gaps = facts.gaps();
    return answer;
}

} // namespace deck
