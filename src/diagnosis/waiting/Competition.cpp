#include "base/HostList.h"
#include "base/Text.h"
#include "diagnosis/RuleIds.h"
#include "diagnosis/waiting/Causes.h"

#include <QSet>

namespace deck::waiting {
namespace {

bool comesFirst(const Job& rival, const Job& job, JobOrder order)
{
    if (order == JobOrder::Priority && rival.priority != job.priority)
        return rival.priority > job.priority;
    // A job that is moved to another queue loses its place.
    if (order == JobOrder::Submission && rival.submitted != job.submitted)
        return rival.submitted < job.submitted;
    return order != JobOrder::Unknown && naturalLess(rival.id.text, job.id.text);
}

QList<const Job*> jobsBefore(const WaitEvidence& evidence, const Snapshot& snapshot)
{
    const Job& job = evidence.job;
    const JobNeeds& needs = evidence.needs;
    const QStringList queues = job.queues();
    const JobId whole = job.whole();
    QList<const Job*> ahead;
    for (const Job& other : snapshot.jobs) {
        if (!other.waitsForNodes || other.whole() == whole || evidence.notCompeting.contains(other.id.text))
            continue;
        // A job that names no queue may run in any.
        const bool sharesOrder = needs.ordersQueuesTogether || other.queue == job.queue || other.queue.isEmpty() ||
                                 job.queue.isEmpty() || namesAnyOf(other.queue, queues);
        if ((sharesOrder && comesFirst(other, job, needs.order)) || needs.settings.higherQueues.contains(other.queue) ||
            needs.jobsPutFirst.contains(other.whole().text))
            ahead << &other;
    }
    return ahead;
}

QString describeJobAhead(const Job& job, const JobNeeds& needs)
{
    if (needs.order != JobOrder::Priority)
        return Tr::tr("Job %1 of %2 asks for %3.").arg(job.id.text, job.user, needs.coresText(job.cores));
    return Tr::tr("Job %1 of %2 has priority %3, and asks for %4.")
        .arg(job.id.text, job.user, needs.priorityUnit.text(job.priority), needs.coresText(job.cores));
}

/// Empty unless other jobs wait too, in an order that is not known.
QString doubtAboutOrder(const WaitEvidence& evidence, const Snapshot& snapshot)
{
    const auto isRival = [&](const Job& other) { return other.waitsForNodes && other.id != evidence.job.id; };
    const bool isInDoubt = evidence.needs.order == JobOrder::Unknown && std::ranges::any_of(snapshot.jobs, isRival);
    return isInDoubt ? evidence.needs.settings.order : QString();
}

int idleCoresOf(const Nodes& nodes)
{
    int cores = 0;
    for (const Node* node : nodes)
        cores += node->cores - node->coresInUse;
    return cores;
}

/// Only if the job would have room without the default.
std::optional<Finding> memoryTakenByDefault(const WaitEvidence& evidence, const Nodes& nodes)
{
    const JobNeeds& needs = evidence.needs;
    if (needs.settings.memoryDefault.isEmpty())
        return std::nullopt;
    const QSet<QString> taken(needs.nodesTakenByDefault.begin(), needs.nodesTakenByDefault.end());
    const Fit now(evidence, Fit::When::Now);
    Nodes wasted = nodes;
    wasted.removeIf([&](const Node* node) {
        return !now.lacksMemoryOn(*node) || !(needs.wantsAllMemory || taken.contains(node->name));
    });
    WaitEvidence withoutMemory = evidence;
    withoutMemory.needs.countsMemory = false;
    if (wasted.isEmpty() || !Fit(withoutMemory, Fit::When::Now).isEnough(nodes))
        return std::nullopt;

    const QString& id = evidence.job.id.text;
    const int idle = idleCoresOf(wasted);
    const QStringList takenNames = intersection(namesIn(wasted), needs.nodesTakenByDefault);
    Finding cause{.rule = rule::whyDefaultMemory,
                  .severity = Severity::Warning,
                  .summary = Tr::tr("Job %1 waits with %2 left idle, because a job without a memory request is given "
                                    "all the memory of its node.")
                                 .arg(id, needs.coresText(idle)),
                  .advice = needs.settings.memoryDefault,
                  .figures = {{"idle_cores", idle}},
                  .remedies = needs.settings.memoryDefaultRemedies};
    if (!takenNames.isEmpty())
        cause.evidence << Tr::tr(
                              "On %1, the running job has no memory request, so it was given all of the node's memory.")
                              .arg(briefList(takenNames))
                       << describeHolders(evidence.occupancy.jobsOn(takenNames), evidence.needs);
    if (needs.wantsAllMemory)
        cause.evidence
            << Tr::tr("Job %1 has no memory request, so it waits for a node whose memory is all free.").arg(id);
    cause.forOwner =
        needs.wantsAllMemory
            ? Tr::tr("Job %1 does not say how much memory it needs, so it waits for all the memory of a node. If you "
                     "ask for the amount that your jobs need, several can share a node.")
                  .arg(id)
            : Tr::tr("Job %1 waits because other jobs were given all the memory of their nodes. That is no fault of "
                     "your job, and an administrator can prevent it.")
                  .arg(id);
    return cause;
}

/// A few other users hold nearly all cores for long, and nothing keeps them from it.
std::optional<Finding> heldByFew(const WaitEvidence& evidence, const Snapshot& snapshot, const Nodes& nodes,
                                 const QList<const Job*>& running)
{
    constexpr qsizetype few = 3;
    constexpr double nearlyAll = 0.9;
    constexpr Seconds longTime = 24h;
    const JobNeeds& needs = evidence.needs;
    if (needs.settings.userLimit.isEmpty() || !needs.requiredNodes.isEmpty() || !snapshot.blindSpot.isEmpty())
        return std::nullopt;
    const QList<Holder> holders = holdersOf(running);
    const Job* first = firstToEnd(running);
    if (std::ranges::count(holders, evidence.job.user, &Holder::user) > 0 ||
        (first && snapshot.time.secsTo(latestEndOf(*first)) < longTime.count()))
        return std::nullopt;
    int all = 0;
    for (const Node* node : nodes)
        all += node->cores;
    int held = 0;
    QStringList users;
    for (const Holder& holder : holders.mid(0, few)) {
        held += holder.cores;
        users << holder.user;
    }
    held = std::min(held, all);
    if (held < nearlyAll * all)
        return std::nullopt;
    return Finding{
        .rule = rule::whyHeldByFew,
        .summary = Tr::tr("Long jobs of %1 hold %2 of the %3 that job %4 could use, and no limit per user exists.")
                       .arg(users.join(", "), QString::number(held), needs.coresText(all), evidence.job.id.text),
        .evidence = describeHolders(running, evidence.needs)
                    << Tr::tr("Priority and fair share only decide the order of waiting jobs. They never take a node "
                              "away from a running job.")
                    << needs.settings.noPreemption,
        .advice = needs.settings.userLimit,
        .figures = {{"held_cores", held}, {"users", users.size()}},
        .forOwner =
            Tr::tr("A few other users hold these nodes with long jobs. Your priority decides only who goes next when "
                   "one of those jobs ends."),
        .remedies = needs.settings.userLimitRemedies};
}

/// Where every GPU is taken, the end of a job that has none frees nothing that is lacking.
QList<const Job*> jobsInTheWay(const WaitEvidence& evidence, const Nodes& busy)
{
    QList<const Job*> jobs = evidence.occupancy.jobsOn(namesIn(busy));
    const std::optional<QStringList>& holders = evidence.needs.gpuHolders;
    if (holders && std::ranges::any_of(busy, [](const Node* node) { return node->gpusInUse > 0; })) {
        const QSet<QString> ids(holders->begin(), holders->end());
        Nodes withFreeGpus = busy;
        withFreeGpus.removeIf([&](const Node* node) {
            return node->gpus - node->gpusInUse <
                   std::max<qint64>(Device{"gpu"}.countIn(evidence.needs.devicesPerNode), 1);
        });
        const QList<const Job*> others = evidence.occupancy.jobsOn(namesIn(withFreeGpus));
        const QSet<const Job*> besideFreeGpus(others.begin(), others.end());
        jobs.removeIf([&](const Job* job) { return !ids.contains(job->id.text) && !besideFreeGpus.contains(job); });
    }
    return jobs;
}

QString gpuHoldersAmong(const QList<const Job*>& jobs, const JobNeeds& needs)
{
    QStringList ids;
    for (const Job* job : jobs)
        ids << job->id.text;
    ids = intersection(ids, needs.gpuHolders.value_or(QStringList()));
    return ids.isEmpty() ? QString() : Tr::tr("These jobs hold GPUs there: %1.").arg(briefList(ids));
}

} // namespace

std::optional<Finding> jobsAhead(const WaitEvidence& evidence, const Snapshot& snapshot, bool hasRoom)
{
    constexpr qsizetype mostLines = 10;
    const Job& job = evidence.job;
    const SettingsOfJob& settings = evidence.needs.settings;
    const QList<const Job*> ahead = jobsBefore(evidence, snapshot);
    if (ahead.isEmpty())
        return std::nullopt;
    const bool goesByPriority = evidence.needs.order == JobOrder::Priority;
    Finding cause{.rule = rule::whyJobsAhead, .figures = {{"jobs_ahead", ahead.size()}, {"priority", job.priority}}};
    for (const Job* other : ahead)
        cause.subjects << other->id.text;
    for (const Job* other : ahead.mid(0, mostLines))
        cause.evidence << describeJobAhead(*other, evidence.needs) << settings.higherQueues.value(other->queue);
    if (evidence.needs.order == JobOrder::Submission)
        cause.evidence << settings.order;
    cause.evidence.removeDuplicates();
    const QString count = Tr::tr("%Ln job(s)", nullptr, static_cast<int>(ahead.size()));
    cause.summary = Tr::tr("Job %1 is behind %2: %3.").arg(job.id.text, count, briefList(cause.subjects));
    if (goesByPriority) {
        cause.summary =
            Tr::tr("Job %1, with priority %2, is behind %3: %4.")
                .arg(job.id.text, evidence.needs.priorityUnit.text(job.priority), count, briefList(cause.subjects));
        cause.next = {Tool::Priority, {job.id.text, cause.subjects.first()}};
        const auto isInHigherQueue = [&](const Job* other) { return settings.higherQueues.contains(other->queue); };
        cause.advice = std::ranges::all_of(ahead, isInHigherQueue)
                           ? Tr::tr("A higher priority would not move the job past those jobs.")
                           : Tr::tr("An administrator can change the job's priority.");
    }
    cause.forOwner = Tr::tr("Job %1 is behind %2 in the queue.").arg(job.id.text, count);

    if (hasRoom && !settings.backfill.isEmpty()) {
        cause.evidence << settings.backfill;
    } else if (hasRoom) {
        cause.evidence << Tr::tr("There is room for job %1 now, but it may start before the jobs ahead of it only if "
                                 "it cannot delay them. Its time limit is %2.")
                              .arg(job.id.text, job.timeLimit ? formatDuration(*job.timeLimit) : Tr::tr("unlimited"))
                       << settings.timeLimit;
        cause.advice = sentences(
            {Tr::tr("With a shorter time limit, the job may fit into the gap before the jobs ahead of it start."),
             cause.advice});
        cause.forOwner +=
            ' ' + Tr::tr("If you give your job a shorter time limit, it may fit into a gap and start earlier.");
    }
    return cause;
}

QList<Finding> lackOfRoom(const WaitEvidence& evidence, const Snapshot& snapshot, const Nodes& nodes,
                          const QStringList& absent)
{
    if (const std::optional<Finding> cause = memoryTakenByDefault(evidence, nodes))
        return {*cause};
    const Job& job = evidence.job;
    const Fit now(evidence, Fit::When::Now);
    Nodes named = nodes;
    named.removeIf(
        [&](const Node* node) { return !evidence.needs.requiredNodes.contains(node->name) || now.coresOn(*node) > 0; });
    const Nodes& busy = named.isEmpty() ? nodes : named;
    const QList<const Job*> running = jobsInTheWay(evidence, busy);
    const QString summary =
        named.isEmpty()
            ? Tr::tr("The nodes that suit job %1 are too busy. It needs %2.").arg(job.id.text, now.request())
            : Tr::tr("Job %1 asks for %2 by name, and there is no room there.")
                  .arg(job.id.text, briefList(namesIn(named)));
    const QString firstEnd = describeFirstEnd(running);
    const QString outlook = Tr::tr("The job can start when running jobs have ended.");
    const QString smaller = job.cores > 1 ? Tr::tr("A smaller request may start sooner.") : QString();
    QList<Finding> causes{{.rule = rule::whyResources,
                           .summary = summary,
                           .subjects = namesIn(named),
                           .evidence = now.describe(busy) << absent << evidence.needs.settings.shape
                                                          << gpuHoldersAmong(running, evidence.needs)
                                                          << describeHolders(running, evidence.needs) << firstEnd
                                                          << doubtAboutOrder(evidence, snapshot),
                           .advice = sentences({outlook, smaller}),
                           .forOwner = sentences({summary, outlook, firstEnd, smaller})}};
    if (const std::optional<Finding> cause = heldByFew(evidence, snapshot, nodes, running))
        causes << *cause;
    return causes;
}

Finding waitForSwitches(const WaitEvidence& evidence)
{
    const QString summary =
        Tr::tr("There is room for job %1, but it may be waiting for nodes that span fewer network switches.")
            .arg(evidence.job.id.text);
    return {.rule = rule::whyResources,
            .summary = summary,
            .evidence = {evidence.needs.switchWish},
            .advice = Tr::tr("Without --switches, the job may start sooner.")};
}

} // namespace deck::waiting
