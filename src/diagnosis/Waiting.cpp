#include "diagnosis/Waiting.h"

#include "diagnosis/RuleIds.h"
#include "diagnosis/waiting/Causes.h"

#include <QRegularExpression>

namespace deck {
namespace {

std::optional<Finding> causeInQueue(const WaitEvidence& evidence, const Snapshot& snapshot)
{
    const Job& job = evidence.job;
    const QString title = waiting::queueTitleOf(evidence);
    QList<Queue> queues = snapshot.queues;
    queues.removeIf([&](const Queue& queue) { return !job.queues().contains(queue.name); });
    const auto startsNone = [](const Queue& queue) {
        return !queue.hasInstances() && (queue.state == QueueState::Stopped || queue.state == QueueState::Inactive);
    };
    const NextStep thresholds{Tool::Thresholds, {job.queue.section(',', 0, 0)}};
    if (!queues.isEmpty() && std::ranges::all_of(queues, startsNone))
        return Finding{
            .rule = rule::whyQueueStopped,
            .severity = Severity::Warning,
            .summary = Tr::tr("The %1 starts no jobs: its state is %2.").arg(title, queues.first().schedulerState),
            .advice = Tr::tr("An administrator can open it, or the owner can move the job."),
            .next = thresholds,
            .forOwner = Tr::tr("The %1 starts no jobs at present. You can move job %2 elsewhere, or wait until an "
                               "administrator opens it.")
                            .arg(title, job.id.text),
            .remedies = {{Remedy::Action::OpenQueue, {queues.first().name}}}};
    if (evidence.queueExcesses.isEmpty())
        return std::nullopt;
    const QString summary =
        Tr::tr("Job %1 is over a limit of %2: %3.").arg(job.id.text, title, evidence.queueExcesses.join("; "));
    return Finding{
        .rule = rule::whyQueueLimit,
        .severity = Severity::Error,
        .summary = summary,
        .advice = Tr::tr("The owner can ask for less or move the job, or an administrator can raise the limit."),
        .next = thresholds,
        .forOwner =
            summary + ' ' + Tr::tr("Waiting will not help. You can change the request, or submit the job elsewhere."),
        .remedies = evidence.needs.queueRemedies};
}

Finding refusalOf(const WaitEvidence& evidence)
{
    const QString& id = evidence.job.id.text;
    return {.rule = rule::whyRefused,
            .severity = Severity::Error,
            .summary = Tr::tr("The scheduler will not run job %1 as it is: %2").arg(id, evidence.needs.refusal),
            .evidence = evidence.needs.settings.shape,
            .advice = Tr::tr("Waiting will not help. The owner must change the request, or an administrator must "
                             "change the queue's rules."),
            .forOwner =
                Tr::tr("The scheduler will not run job %1 as you submitted it, so waiting will not help. Please "
                       "check what the job asks for, or ask an administrator.")
                    .arg(id)};
}

QList<Finding> causesBesideNodes(const WaitEvidence& evidence, const Snapshot& snapshot)
{
    QList<Finding> causes = waiting::holdsOf(evidence, snapshot);
    // By the time that such a job is due, the running jobs will be others.
    const bool isDeferred = !causes.isEmpty() && evidence.job.state == JobState::Pending;
    if (const std::optional<Finding> cause = causeInQueue(evidence, snapshot))
        causes << *cause;
    causes += evidence.needs.obstacles;
    QList<Shortage> shortages = evidence.needs.shortages;
    std::ranges::stable_sort(shortages, std::greater(), &Shortage::isOwnChoice);
    for (const Shortage& shortage : std::as_const(shortages)) {
        if (!isDeferred || shortage.isForGood() || shortage.isOwnChoice || shortage.kind == Shortage::Kind::Budget)
            causes << waiting::causeOfShortage(shortage, evidence);
    }
    return causes;
}

bool isAtOwnLimit(const JobNeeds& needs)
{
    return std::ranges::any_of(needs.shortages, &Shortage::isOwnChoice);
}

/// More room under a limit does not help a job that could not use it.
void dropFutileRemedies(QList<Finding>& causes, const JobNeeds& needs)
{
    const auto isFinal = [](const Finding& cause) {
        return cause.rule == rule::whyNeverFits || cause.rule == rule::whyRefused;
    };
    const bool canNeverStart = std::ranges::any_of(causes, isFinal);
    for (Finding& cause : causes) {
        if (cause.rule == rule::whyLimit &&
            (canNeverStart || (cause.severity == Severity::Info && isAtOwnLimit(needs))))
            cause.remedies.clear();
    }
}

/// How far a shared limit must be raised depends on the other waiting jobs.
void nameJobInRaises(QList<Finding>& causes, const Job& job, const Snapshot& snapshot)
{
    if (std::ranges::none_of(snapshot.jobs,
                             [&](const Job& other) { return other.hasPriority() && other.id != job.id; }))
        return;
    for (Finding& cause : causes) {
        for (Remedy& remedy : cause.remedies) {
            if (remedy.raise)
                remedy.raise->job = job.id;
        }
    }
}

} // namespace

QList<Finding> causesOfWaiting(const WaitEvidence& evidence, const Snapshot& snapshot)
{
    const Job& job = evidence.job;
    QList<Finding> causes = causesBesideNodes(evidence, snapshot);
    const bool mayStart = std::ranges::count(causes, Severity::Error, &Finding::severity) == 0 &&
                          std::ranges::count(causes, rule::whyBeginTime, &Finding::rule) == 0 &&
                          !isAtOwnLimit(evidence.needs);
    const QList<Finding> ofNodes =
        waiting::causesInNodes(evidence, snapshot, causes.isEmpty() || (job.waitsForNodes && mayStart));
    // Where there is room, the jobs ahead are to blame only if nothing else is.
    if (causes.isEmpty() || ofNodes.size() != 1 || ofNodes.first().rule != rule::whyJobsAhead)
        causes += ofNodes;
    if (!evidence.needs.refusal.isEmpty() &&
        std::ranges::count(causes, Severity::Info, &Finding::severity) == causes.size()) {
        causes << refusalOf(evidence);
        causes.last().figures["queue_nodes"] = static_cast<double>(
            std::ranges::count_if(snapshot.nodes, [&](const Node& node) { return mayUse(job, node); }));
    }
    dropFutileRemedies(causes, evidence.needs);
    nameJobInRaises(causes, job, snapshot);
    for (Finding& cause : causes) {
        if (cause.subjects.value(0) != job.id.text)
            cause.subjects.prepend(job.id.text);
        cause.evidence.removeAll(QString());
        cause.figures.insert({{"job_cores", job.cores}, {"job_nodes", job.nodeCount}});
    }
    std::ranges::stable_sort(causes, {}, &Finding::severity);
    return causes;
}

QStringList nodesAwaitedBy(const WaitEvidence& evidence, const Snapshot& snapshot)
{
    if (!evidence.needs.refusal.isEmpty() || !causesBesideNodes(evidence, snapshot).isEmpty())
        return {};
    return waiting::nodesOpenTo(evidence, snapshot, waiting::Fit::When::Empty);
}

bool mayUse(const Job& job, const Node& node)
{
    return job.queue.isEmpty() ? !node.queues.isEmpty() : waiting::namesAnyOf(job.queue, node.queues);
}

bool moreNodesWouldHelp(const QList<Finding>& causes)
{
    const QList<RuleId> ofNodes{rule::whyResources,   rule::whyJobsAhead,     rule::whyNodesUnavailable,
                                rule::whyReservation, rule::whyDefaultMemory, rule::whyHeldByFew};
    return std::ranges::all_of(causes, [&](const Finding& cause) {
        // A group that has shrunk to nothing leaves a queue without nodes, which suits no job.
        return ofNodes.contains(cause.rule) || cause.figures.value("missing_nodes") > 0 ||
               cause.figures.value("queue_nodes", 1) == 0;
    });
}

int missingNodesIn(const QList<Finding>& causes)
{
    double missing = 0;
    for (const Finding& cause : causes)
        missing = std::max(missing, cause.figures.value("missing_nodes"));
    return static_cast<int>(missing);
}

QString waiting::queueTitleOf(const WaitEvidence& evidence)
{
    if (!evidence.needs.queueTitle.isEmpty())
        return evidence.needs.queueTitle;
    return evidence.job.queue.isEmpty() ? Tr::tr("the cluster") : Tr::tr("queue %1").arg(evidence.job.queue);
}

bool waiting::namesAnyOf(const QString& list, const QStringList& names)
{
    return names.contains(list) || std::ranges::any_of(list.split(','), [&](const QString& name) {
               return name.contains('*') ? !names.filter(QRegularExpression::fromWildcard(name)).isEmpty()
                                         : names.contains(name);
           });
}

} // namespace deck
