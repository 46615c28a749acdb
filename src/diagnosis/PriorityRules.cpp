#include "diagnosis/PriorityRules.h"

#include "base/HostList.h"
#include "base/Text.h"
#include "diagnosis/RuleIds.h"

namespace deck {
namespace {

double gainOf(const JobPriority& job)
{
    return job.sizePoints.value_or(0) - job.sizePointsUnasked.value_or(0);
}

/// Both ask for the same cores in one queue, and the first has more points only for how it named its nodes.
bool winsByNodeCount(const JobPriority& first, const JobPriority& second)
{
    return first.queue == second.queue && first.cores == second.cores && first.leastNodes != second.leastNodes &&
           gainOf(first) - gainOf(second) >= 1;
}

bool wouldFlip(const JobPriority& first, const JobPriority& second)
{
    const double lead = static_cast<double>(first.total - second.total) - (gainOf(first) - gainOf(second));
    // Within rounding they tie, and the older job goes first.
    return first.total > second.total && (std::abs(lead) <= 1 ? naturalLess(second.id.text, first.id.text) : lead < 0);
}

std::optional<std::pair<JobPriority, JobPriority>> overtakingPair(const Priorities& priorities)
{
    // Of jobs alike, only the first few need comparing: the list is in order.
    QHash<std::pair<QString, int>, QList<JobPriority>> alike;
    for (const JobPriority& second : priorities.jobs) {
        QList<JobPriority>& earlier = alike[{second.queue, second.cores}];
        for (const JobPriority& first : earlier) {
            if (first.user != second.user && winsByNodeCount(first, second) && wouldFlip(first, second))
                return std::pair(first, second);
        }
        if (earlier.size() < 100)
            earlier << second;
    }
    return std::nullopt;
}

QString sizeText(const JobPriority& job)
{
    return Tr::tr("Job %1 of %2: %3 CPUs and a minimum of %4 give %L5 points for size.")
        .arg(job.id.text, job.user)
        .arg(job.cores)
        .arg(nodeCount(job.leastNodes))
        .arg(qRound64(job.points.value(sizeFactor)));
}

Finding nodeCountFinding(const Priorities& priorities, const JobPriority& first, const JobPriority& second)
{
    const bool flips = wouldFlip(first, second);
    Finding finding{rule::explicitNodeCount,
                    flips ? Severity::Warning : Severity::Info,
                    Tr::tr("Job %1 gets %L2 more points than job %3 for the same %4 CPUs, only because of the number "
                           "of nodes that it requests.")
                        .arg(first.id.text)
                        .arg(qRound64(gainOf(first) - gainOf(second)))
                        .arg(second.id.text)
                        .arg(first.cores),
                    {first.id.text, second.id.text},
                    {Tr::tr("The size factor is its weight × %1. Without --nodes, a job's minimum is 1 node.")
                         .arg(priorities.sizeFormula),
                     sizeText(first), sizeText(second),
                     (flips ? Tr::tr("Without that difference the order would flip, and job %1 would be first.")
                            : Tr::tr("Without that difference, job %1 would keep its place in the order."))
                         .arg((flips ? second : first).id.text)}};
    QMap<QString, QStringList> gainers;
    for (const JobPriority& job : gainersFromNodeCount(priorities))
        gainers[job.user] << job.id.text;
    for (const auto& [user, ids] : gainers.asKeyValueRange())
        finding.evidence << Tr::tr("These jobs of user %1 get a higher priority because they request a node count: %2")
                                .arg(user, briefList(ids));
    finding.advice = Tr::tr("To count only CPUs, set %1. Note, however, that where nodes are shared, a job that wants "
                            "whole nodes really does cost the cluster more.")
                         .arg(weightLines(priorities, weightsByCpus(priorities, first)).mid(1).join(Tr::tr(" with ")));
    finding.next = {Tool::Priority, {second.id.text, first.id.text}};
    if (priorities.isFileEditable)
        finding.remedies = {{.action = Remedy::Action::EditConfiguration,
                             .edits = editsInLines(weightLines(priorities, weightsByCpus(priorities, first)))}};
    finding.jobsAffected = 1;
    finding.figures = {{"points_gained", std::round(gainOf(first) - gainOf(second))}, {"cores", first.cores}};
    return finding;
}

Finding standingFinding(const Priorities& priorities, const QList<JobPriority>& compared)
{
    const JobPriority& first = compared.first();
    const JobPriority second = compared.value(1);
    Finding finding{.rule = rule::factors, .summary = priorities.otherOrder};
    for (const JobPriority& job : compared)
        finding.subjects << job.id.text;
    if (!priorities.otherOrder.isEmpty())
        return finding;
    for (const JobPriority& job : compared) {
        finding.evidence << Tr::tr("Job %1 has priority %2, and is number %3 of %4.")
                                .arg(job.id.text, priorities.unit.text(job.total))
                                .arg(placeOf(priorities.jobs, job.id))
                                .arg(priorities.jobs.size());
    }
    const auto lead = [&](const QString& factor) { return first.points.value(factor) - second.points.value(factor); };
    const QString factor = std::ranges::max(first.points.keys() + second.points.keys(), {}, lead);
    if (compared.size() == 1 && lead(factor) <= 0)
        finding.summary = Tr::tr("No factor raises the priority of job %1.").arg(first.id.text);
    else if (compared.size() == 1)
        finding.summary = Tr::tr("The priority of job %1 comes mainly from one factor: %2, with %3 points.")
                              .arg(first.id.text, factorLabel(factor), priorities.unit.text(lead(factor)));
    else if (first.total == second.total)
        finding.summary = Tr::tr("Jobs %1 and %2 have the same priority, so the older goes first.")
                              .arg(first.id.text, second.id.text);
    else
        finding.summary =
            Tr::tr("Job %1 is ahead of job %2, mainly because of one factor: %3, with %4 points more.")
                .arg(first.id.text, second.id.text, factorLabel(factor), priorities.unit.text(lead(factor)));
    return finding;
}

} // namespace

QList<JobPriority> gainersFromNodeCount(const Priorities& priorities)
{
    QList<JobPriority> gainers = priorities.jobs;
    gainers.removeIf([](const JobPriority& job) { return gainOf(job) < 1; });
    std::ranges::stable_sort(gainers, std::greater(), gainOf);
    return gainers;
}

QMap<QString, double> weightsByCpus(const Priorities& priorities, const JobPriority& job)
{
    QMap<QString, double> weights;
    for (const Weight& weight : priorities.weights)
        weights[weight.factor] = weight.value;
    // CPUs count as a share of the queue's, and size as a share of the cluster's.
    const double moved = std::round(weights[sizeFactor] * job.queueCores / std::max(priorities.clusterCores, 1));
    weights[cpuFactor] += job.sizePoints < job.sizePointsUnasked ? -moved : moved;
    weights[sizeFactor] = 0;
    return weights;
}

QList<Finding> priorityFindings(const Priorities& priorities, const QList<JobPriority>& compared)
{
    QList<JobPriority> ordered = compared;
    sortByPriority(ordered);
    QList<Finding> findings;
    std::optional<std::pair<JobPriority, JobPriority>> pair =
        ordered.isEmpty() ? overtakingPair(priorities) : std::nullopt;
    const QList<JobPriority> rivals = ordered.size() == 1 ? priorities.jobs : ordered;
    for (const JobPriority& first : rivals) {
        for (const JobPriority& second : ordered) {
            if (!pair && winsByNodeCount(first, second))
                pair = {first, second};
        }
    }
    if (pair)
        findings << nodeCountFinding(priorities, pair->first, pair->second);
    if (!ordered.isEmpty())
        findings << standingFinding(priorities, ordered);

    for (const JobPriority& job : ordered) {
        if (job.sizePoints && std::abs(*job.sizePoints - job.points.value(sizeFactor)) > 1)
            findings << Finding{
                rule::sizeDisagrees,
                Severity::Warning,
                Tr::tr("The scheduler gives job %1 %L2 points for size, but its configuration gives %L3.")
                    .arg(job.id.text)
                    .arg(qRound64(job.points.value(sizeFactor)))
                    .arg(qRound64(*job.sizePoints)),
                {job.id.text},
                {priorities.sizeFormula},
                Tr::tr("Priorities are refreshed only every few minutes. If the difference remains, ClusterDeck's "
                       "predictions of priority may be wrong.")};
    }
    return findings;
}

QString leadInPriority(const Priorities& priorities, const JobId& ahead, const JobId& behind)
{
    const auto first = std::ranges::find(priorities.jobs, ahead, &JobPriority::id);
    const auto second = std::ranges::find(priorities.jobs, behind, &JobPriority::id);
    if (first == priorities.jobs.end() || second == priorities.jobs.end() || first->total <= second->total ||
        priorities.weights.isEmpty())
        return {};
    const auto lead = [&](const QString& factor) { return first->points.value(factor) - second->points.value(factor); };
    const QStringList factors = first->points.keys() + second->points.keys();
    const QString factor = factors.isEmpty() ? QString() : std::ranges::max(factors, {}, lead);
    if (lead(factor) < 1)
        return {};
    const QString sentence = Tr::tr("Job %1 is ahead of job %2, mainly because of one factor: %3, with %4 points more.")
                                 .arg(ahead.text, behind.text, factorLabel(factor), priorities.unit.text(lead(factor)));
    if (factor != fairShareFactor)
        return sentence;
    return sentence + ' ' +
           Tr::tr("Relative to their shares, %1 has recently used more of the cluster than %2. Past usage counts less "
                  "as time passes.")
               .arg(second->user, first->user);
}

} // namespace deck
