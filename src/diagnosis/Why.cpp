#include "diagnosis/Why.h"

#include "base/HostList.h"
#include "base/Text.h"
#include "diagnosis/PriorityRules.h"
#include "diagnosis/RuleIds.h"
#include "diagnosis/WaitInquiry.h"
#include "diagnosis/WaitingJobs.h"
#include "diagnosis/ended/PostMortem.h"
#include "diagnosis/hosts/JobTrail.h"

namespace deck {
namespace {

/// A snapshot has the details of only one job of each kind.
Result<JobNeeds> needsOfSimilarJob(FactSet& facts, const Job& job)
{
    DECK_LET(jobs, facts.get(fact::jobs));
    DECK_LET(kinds, facts.get(fact::kindsOfWaitingJob));
    const qsizetype position = std::ranges::find(jobs, job.id, &Job::id) - jobs.begin();
    const auto kind =
        std::ranges::find_if(kinds, [&](const QList<qsizetype>& group) { return group.contains(position); });
    const Job& similar = kind == kinds.end() ? job : jobs[kind->first()];
    Result<JobNeeds> needs = facts.get(fact::needs, similar);
    // Similar jobs may have different begin times.
    if (!needs || needs->notBefore.isValid())
        return fail(ErrorKind::NotRecorded, Tr::tr("The snapshot has no details of job %1.").arg(job.id.text),
                    Tr::tr("Save a new one with “snapshot --job %1”.").arg(job.id.text));
    needs->expectedStart = {};
    facts.addGap(
        Tr::tr("This answer is based on job %1, which has the same request. The snapshot has no details of job %2.")
            .arg(similar.id.text, job.id.text));
    return needs;
}

Finding unexplained(const WhyAnswer& answer)
{
    const QString& id = answer.job.id.text;
    Finding finding{
        .rule = rule::whyUnexplained,
        .subjects = {id},
        .forOwner =
            Tr::tr("No cause was found for the wait of job %1. If it does not start soon, please ask an administrator.")
                .arg(id)};
    if (!answer.gaps.isEmpty() && answer.job.waitsForNodes) {
        finding.summary =
            Tr::tr("ClusterDeck found nothing that blocks job %1, but could not check everything.").arg(id);
        finding.evidence = answer.gaps;
    } else if (answer.remarks.isEmpty() ||
               (answer.job.waitsForNodes && answer.remarks == QStringList{answer.job.reason})) {
        finding.summary =
            answer.remarks.isEmpty()
                ? Tr::tr("ClusterDeck found nothing that blocks job %1, and the scheduler gives no reason.").arg(id)
                : Tr::tr("Job %1 waits for nodes, although free ones seem to suit it.").arg(id);
        finding.advice =
            Tr::tr("If the job does not start in the next minutes, an administrator should run a diagnosis.");
    } else {
        finding.summary = Tr::tr("The scheduler holds job %1 back, and says: %2").arg(id, answer.remarks.first());
        finding.advice = Tr::tr("That reason is from the scheduler's last pass. If it stays after the next pass, an "
                                "administrator should look into it.");
    }
    return finding;
}

QString headlineOfEnded(const Job& job, const QDateTime& ended, bool wasRequeued)
{
    const QString name = oneLine(job.name);
    if (!job.tasksByState.isEmpty())
        return Tr::tr("The last task of job %1 (%2) of %3 ended at %4. Its tasks: %5.")
            .arg(job.id.text, name, job.user, formatTime(ended), tasksText(job));
    if (!job.started.isValid() && wasRequeued)
        return Tr::tr("Job %1 (%2) of %3 was put back in the queue, and left it without running again.")
            .arg(job.id.text, name, job.user);
    if (!job.started.isValid() && job.user.isEmpty())
        return Tr::tr("Job %1 left the queue without having run.").arg(job.id.text);
    if (!job.started.isValid())
        return Tr::tr("Job %1 (%2) of %3 left the queue without having run.").arg(job.id.text, name, job.user);
    if (job.nodes.isEmpty())
        return Tr::tr("Job %1 (%2) of %3 ran for %4, until %5.")
            .arg(job.id.text, name, job.user, formatDuration(job.runTime), formatTime(ended));
    return Tr::tr("Job %1 (%2) of %3 ran on %4 for %5, until %6.")
        .arg(job.id.text, name, job.user, job.nodes, formatDuration(job.runTime), formatTime(ended));
}

void addLeadInPriority(FactSet& facts, WhyAnswer& answer)
{
    // The factors take further listings of the whole queue.
    constexpr qsizetype mostJobs = 20'000;
    const QList<Job>& jobs = facts[fact::poll].jobs;
    const auto cause = std::ranges::find(answer.causes, rule::whyJobsAhead, &Finding::rule);
    if (cause == answer.causes.end() || jobs.size() > mostJobs)
        return;
    const auto ahead = std::ranges::find(jobs, JobId{cause->next.targets.value(1)}, &Job::id);
    if (ahead == jobs.end() || ahead->priority <= answer.job.priority)
        return;
    const QString lead = leadInPriority(facts.get(fact::priorities).value_or(Priorities()), ahead->id, answer.job.id);
    if (lead.isEmpty())
        return;
    cause->summary += ' ' + lead;
    cause->forOwner += ' ' + lead;
}

/// The earlier tasks of its array start first.
void aimRaisesAtTask(WhyAnswer& answer, const JobId& task)
{
    const int earlier = tasksBefore(answer.job, task.text);
    for (Finding& cause : answer.causes) {
        for (Remedy& remedy : cause.remedies) {
            if (remedy.raise && earlier > 0) {
                remedy.raise->job = answer.job.id;
                remedy.raise->task = task;
                remedy.raise->tasks = earlier + 1;
            }
        }
    }
}

Result<WhyAnswer> explainWait(FactSet& facts, const Job& job, const JobNeeds& needs,
                              const QList<errors::FaultGroup>& faults)
{
    DECK_LET(causes, WaitInquiry(facts, faults, JobsAhead::Examine).causesOf(job, needs));
    WhyAnswer answer{.job = job,
                     .time = facts.now(),
                     .causes = causes,
                     .expectedStart = needs.expectedStart > facts.now() ? needs.expectedStart : QDateTime(),
                     .remarks = firstOf(needs.remarks, 8)};
    if (!job.reason.isEmpty())
        answer.remarks.prepend(job.reason);
    return answer;
}

Result<WhyAnswer> explainFromScheduler(FactSet& facts, const JobId& id)
{
    DECK_LET(lists, facts.get(fact::poll));
    DECK_LET(listedId, facts.get(fact::listedId, id));
    const std::optional<Job> job = findJob(lists.jobs, listedId);
    if (!job || isOver(job->state))
        return explainEnd(facts, listedId);
    if (!job->isWaiting())
        return explainStartedJob(facts, *job, listedId);
    DECK_LET(faults, facts.get(fact::faultsOfJob, *job));
    DECK_LET(groups, errors::groupAndCheck(facts, faults));
    Result<JobNeeds> needs = facts.get(fact::needs, *job);
    if (needs.failedWith(ErrorKind::NotRecorded))
        needs = needsOfSimilarJob(facts, *job);
    DECK_TRY(needs);
    DECK_LET(answer, explainWait(facts, *job, *needs, groups));
    if (facts.stop().stop_requested())
        return cancelled();
    answer.gaps = facts.gaps();
    if (!lists.blindSpot.isEmpty())
        answer.gaps << lists.blindSpot;
    if (answer.causes.isEmpty())
        answer.causes << unexplained(answer);
    addLeadInPriority(facts, answer);
    aimRaisesAtTask(answer, listedId);
    // A scheduler lets a job that it has requeued wait a little.
    if (needs->notBefore.isValid())
        addLastRun(facts, answer, needs->notBefore);
    return answer;
}

} // namespace

QString WhyAnswer::headline() const
{
    if (ended.isValid())
        return headlineOfEnded(job, ended, wasRequeued);
    if (!job.isWaiting())
        return Tr::tr("Job %1 (%2) of %3 is listed with the state “%4”.")
            .arg(job.id.text, oneLine(job.name), job.user, stateText(job));
    const QString waited = formatDuration(Seconds(std::max<qint64>(job.submitted.secsTo(time), 0)));
    return Tr::tr("Job %1 (%2) of %3 has waited for %4.").arg(job.id.text, oneLine(job.name), job.user, waited) +
           (expectedStart.isValid()
                ? ' ' + Tr::tr("The scheduler expects it to start at %1.").arg(formatTime(expectedStart))
                : QString());
}

QStringList WhyAnswer::notes() const
{
    QStringList lines;
    for (const QString& remark : remarks)
        lines << Tr::tr("The scheduler says: %1").arg(remark);
    lines += gaps;
    for (const Finding& cause : causes)
        lines = without(lines, cause.evidence);
    return lines;
}

QString WhyAnswer::reply() const
{
    QStringList paragraphs{headline()};
    for (const Finding& cause : causes)
        paragraphs << cause.reply();
    return printable(paragraphs.join("\n\n"));
}

Result<WhyAnswer> explainJob(FactSet& facts, const JobId& id)
{
    DECK_LET(answer, explainFromScheduler(facts, id));
    hosts::addWhatHostsShow(facts, answer);
    return answer;
}

} // namespace deck
