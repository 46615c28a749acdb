#include "base/HostList.h"
#include "base/Text.h"
#include "diagnosis/Evidence.h"
#include "diagnosis/FaultGroups.h"
#include "diagnosis/Waiting.h"
#include "diagnosis/WaitingJobs.h"
#include "diagnosis/rules/NodeRules.h"
#include "diagnosis/rules/Rules.h"

namespace deck {
namespace {

// Longer than any scheduler's cycle.
constexpr Seconds schedulingTime = 10min;

/// An instance whose own jobs fill it is meant to be in alarm.
std::optional<Finding> alarmFinding(const Queue& queue, const FactSet& facts)
{
    Finding finding{.rule = rule::loadAlarm, .severity = Severity::Warning, .next = {Tool::Thresholds, {queue.name}}};
    QStringList disabled;
    for (const QueueInstance& instance : queue.instances) {
        if (!instance.isInAlarm() || (instance.slotsInUse >= instance.slotCount && !instance.letters.contains('A')))
            continue;
        finding.subjects << instance.host;
        finding.evidence << Tr::tr("%1: %2").arg(instance.name(), instance.conditions().join("; "));
        finding.coresAffected += instance.slotCount;
        if (instance.isDisabled())
            disabled << instance.host;
    }
    if (finding.subjects.isEmpty())
        return std::nullopt;
    finding.jobsAffected = jobsWaitingFor(facts, finding.subjects);
    finding.figures = {{"queue_instances", finding.subjects.size()}, {"disabled", disabled.size()}};
    finding.summary =
        Tr::tr("A load alarm keeps %1 from starting jobs on %2.").arg(queue.name, briefList(finding.subjects));
    finding.advice =
        Tr::tr("Raise the threshold if the load is normal for these hosts. Otherwise find what causes the load.");
    if (!disabled.isEmpty())
        finding.advice +=
            ' ' + Tr::tr("The queue instances on these hosts are not only in alarm, but also disabled: %1.")
                      .arg(briefList(disabled));
    return finding;
}

int freeCoresFor(const Job& job, const Snapshot& lists)
{
    int cores = 0;
    for (const Node& node : lists.nodes)
        cores += mayUse(job, node) ? node.freeCores() : 0;
    return cores;
}

/// A job of many tasks that runs one of them.
bool isStarvedSweep(const Job& job, const Snapshot& lists)
{
    return job.tasksByState.value(JobState::Running) == 1 && job.tasksByState.value(JobState::Pending) > 1 &&
           job.cores == 1 && freeCoresFor(job, lists) > 1;
}

QList<Finding> queueAlarms(const FactSet& facts)
{
    QList<Finding> findings;
    for (const Queue& queue : facts[fact::poll].queues) {
        if (const std::optional<Finding> finding = alarmFinding(queue, facts))
            findings << *finding;
    }
    return findings;
}

/// The same for jobs that have the same cause.
QString wordingWithoutJob(const Finding& cause, const Job& job)
{
    const qsizetype id = cause.summary.indexOf(job.id.text);
    return id < 0 || cause.rule == rule::whyQueueStopped ? cause.summary
                                                         : QString(cause.summary).remove(id, job.id.text.size());
}

QList<Finding> blockedJobs(const FactSet& facts)
{
    QMap<QString, WaitingJobs> byCause;
    for (const WaitingJobs& waiting : facts[fact::waitingJobs]) {
        const Finding cause = waiting.causes.value(0);
        if (cause.severity != Severity::Error && cause.rule != rule::whyQueueStopped)
            continue;
        const QString key = wordingWithoutJob(cause, waiting.first);
        if (!byCause.contains(key))
            byCause[key] = {.first = waiting.first, .causes = {cause}};
        WaitingJobs& blocked = byCause[key];
        blocked.ids += without(waiting.ids, blocked.ids);
        blocked.taskCount += waiting.taskCount;
    }
    QList<Finding> findings;
    for (const WaitingJobs& blocked : std::as_const(byCause)) {
        const Finding& cause = blocked.causes.first();
        const bool isOfQueue = cause.rule == rule::whyQueueStopped;
        const QString never = blocked.ids.size() == 1 ? Tr::tr("Job %1 can never start as it is. %2")
                                                      : Tr::tr("Jobs %1 can never start as they are. %2");
        findings << Finding{.rule = isOfQueue ? rule::queueStopped : rule::canNeverStart,
                            .severity = Severity::Warning,
                            .summary = isOfQueue ? cause.summary : never.arg(briefList(blocked.ids), cause.summary),
                            .subjects = blocked.ids,
                            .evidence = cause.evidence + QStringList{Tr::tr("Waiting: %1").arg(briefList(blocked.ids))},
                            .advice = cause.advice,
                            .next = cause.next.tool == Tool::None ? NextStep{Tool::Why, {blocked.first.id.text}}
                                                                  : cause.next,
                            .jobsAffected = blocked.taskCount,
                            .figures = cause.figures,
                            .remedies = cause.remedies};
    }
    return findings;
}

QList<Finding> idleBesideWaiting(const FactSet& facts)
{
    const Snapshot& lists = facts[fact::poll];
    const QDateTime longAgo = facts.now().addSecs(-schedulingTime.count());
    QList<WaitingJobs> starved = facts[fact::waitingJobs];
    starved.removeIf([&](const WaitingJobs& waiting) {
        return !waiting.causes.isEmpty() || waiting.hasRemarks || !waiting.first.waitsForNodes ||
               waiting.firstSubmission >= longAgo;
    });
    for (const Job& job : lists.jobs) {
        if (!job.tasksByState.isEmpty() && job.submitted < longAgo && isStarvedSweep(job, lists))
            starved.append({job, idsOfWholeJobs({job}), job.tasksByState[JobState::Pending]});
    }
    if (starved.isEmpty())
        return {};
    QStringList ids;
    int tasks = 0;
    for (const WaitingJobs& waiting : std::as_const(starved)) {
        ids += waiting.ids;
        tasks += waiting.taskCount;
    }
    ids.removeDuplicates();
    const int freeCores = freeCoresFor(starved.first().first, lists);
    return {{.severity = Severity::Warning,
             .summary = Tr::tr("%Ln core(s) idle while job %1 waits, and no limit, hold or reservation explains it.",
                               nullptr, freeCores)
                            .arg(briefList(ids)),
             .subjects = ids,
             .evidence = {Tr::tr("Tasks that have waited for over %1, and would fit: %L2")
                              .arg(formatDuration(schedulingTime))
                              .arg(tasks)},
             .advice = Tr::tr("Check that the scheduler is running, and check the maximum that the job itself sets. A "
                              "bad node that looks healthy can cause this too. A bisection can find that node."),
             .next = {Tool::Bisect, {}},
             .coresAffected = freeCores,
             .jobsAffected = tasks,
             .figures = {{"idle_cores", freeCores}, {"waiting_tasks", tasks}}}};
}

QList<Finding> faultsByCause(const FactSet& facts)
{
    QList<Finding> findings;
    for (const errors::FaultGroup& group : facts[fact::faultGroups]) {
        const Cause cause = group.first().cause;
        if (cause == Cause::UserHold || cause == Cause::JobFailed)
            continue;
        findings << findingOf(group);
        if (cause == Cause::AdministratorHold)
            findings.last().severity = Severity::Info;
    }
    return findings;
}

} // namespace

QList<Rule> queueRules()
{
    return {{.id = rule::loadAlarm,
             .description = Tr::tr("A load alarm keeps a queue from starting jobs"),
             .needs = {fact::poll},
             .helps = {fact::waitingJobs},
             .check = queueAlarms},
            {.id = rule::queueInError,
             .description = Tr::tr("A queue instance is in error"),
             .needs = {fact::faultGroups},
             .check = faultsByCause},
            {.id = rule::queueStopped,
             .description = Tr::tr("Jobs wait in a queue that starts no jobs"),
             .needs = {fact::waitingJobs},
             .check = blockedJobs},
            // Jobs in error name their host, which they do not take out of service.
            {.id = rule::jobsInError,
             .description = Tr::tr("Jobs are in error, deferred or held by an administrator"),
             .needs = {fact::faultGroups},
             .symptomOf = {{rule::outOfService, isFailureOfSameNode},
                           {rule::busyNodeDelay},
                           {rule::trueOverrun},
                           {rule::reservationConflict},
                           {rule::deferred}},
             .check = faultsByCause,
             .costsCores = false},
            {.id = rule::canNeverStart,
             .description = Tr::tr("Jobs ask for more than a limit or any node allows"),
             .needs = {fact::waitingJobs},
             .symptomOf = {{rule::jobsInError}},
             .check = blockedJobs,
             .costsCores = false},
            // In a partial view, hidden jobs may be ahead.
            {.id = {"cluster.idle-beside-waiting"},
             .description = Tr::tr("Cores are idle while jobs that would fit wait"),
             .needs = {fact::poll, fact::completeView, fact::waitingJobs},
             .check = idleBesideWaiting}};
}

} // namespace deck
