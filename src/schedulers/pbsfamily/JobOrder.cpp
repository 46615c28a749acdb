#include "schedulers/pbsfamily/JobOrder.h"

#include "facts/Facts.h"
#include "schedulers/pbsfamily/ServerHome.h"
#include "schedulers/pbsfamily/Text.h"

#include <QRegularExpression>

namespace deck::pbsfamily {
namespace {

constexpr auto listSortSettings = R"sh(
[ -r "$home/sched_priv/sched_config" ] || denied
awk '/^[ \t]*(by_queue|round_robin|sort_queues|fair_share|job_sort_key|sort_by|strict_ordering)[: \t]/' "$home/sched_priv/sched_config")sh";

/// By key, in lower case. A key has several values if it differs in prime time, or names several sort keys.
QHash<QString, QStringList> sortSettingsOf(const QString& text)
{
    static const QRegularExpression line(R"re(^[ \t]*(\w+)[: \t]+(?|"([^"]*)"|(\S+)))re",
                                         QRegularExpression::MultilineOption);
    QHash<QString, QStringList> settings;
    for (const auto& match : line.globalMatch(text)) {
        QStringList& values = settings[match.captured(1)];
        values << match.captured(2).simplified().toLower();
        values.removeDuplicates();
    }
    return settings;
}

bool shareNodes(const QString& one, const QString& other, const QList<Node>& nodes)
{
    return std::ranges::any_of(
        nodes, [&](const Node& node) { return node.queues.contains(one) && node.queues.contains(other); });
}

/// Adds the jobs that the scheduler has tried, and found no nodes for.
Result<> addStrictOrder(JobNeeds& needs, const Job& job, FactSet& facts)
{
    DECK_LET(jobs, facts.get(fact::jobs));
    needs.settings.backfill = Tr::tr("There is room for the job now, but the scheduler lets no job start ahead of its "
                                     "turn. Its settings for strict order, backfill and starving jobs decide that.");
    for (const Job& other : jobs) {
        if (other.waitsForNodes && !other.reason.isEmpty() && other.reason != job.reason)
            needs.jobsPutFirst << other.whole().text;
    }
    return {};
}

} // namespace

SortPolicy SortPolicy::unknownUnder(const QString& setting)
{
    return {.explanation =
                Tr::tr("The scheduler orders the waiting jobs by %1, so ClusterDeck cannot tell which job is next.")
                    .arg(setting)};
}

SortPolicy parseSortPolicy(const QString& text)
{
    const QHash<QString, QStringList> settings = sortSettingsOf(text);
    const auto isOn = [](const QString& value) { return QStringList{"true", "yes", "on", "1"}.contains(value); };
    const auto isEverOn = [&](const QString& key) { return std::ranges::any_of(settings[key], isOn); };
    const auto isAlwaysOn = [&](const QString& key) {
        return isEverOn(key) && std::ranges::all_of(settings[key], isOn);
    };
    const QString sortKey = settings.contains("sort_by") ? "sort_by" : "job_sort_key";
    const QString sortValue = settings[sortKey].join(", ");

    SortPolicy policy;
    if (isEverOn("fair_share"))
        policy = SortPolicy::unknownUnder("fair_share");
    else if (sortValue.isEmpty() || sortValue == "no_sort")
        policy = {.order = JobOrder::Submission,
                  .explanation = Tr::tr("Within a queue, the scheduler takes the oldest job first. It ignores a job's "
                                        "priority, because sched_config does not sort by it.")};
    else if (sortValue == "job_priority high" || sortValue == "high_priority_first")
        policy.order = JobOrder::Priority;
    else
        policy = SortPolicy::unknownUnder(sortKey + ": " + sortValue);

    policy.alternatesQueues = isEverOn("round_robin");
    policy.hasTopJobs = isEverOn("strict_ordering");

    // Only Torque has sort_by, and it sorts its queues only if it is told to.
    const bool sortsQueues = sortKey != "sort_by" || isAlwaysOn("sort_queues");
    if (!isEverOn("by_queue") && !isEverOn("round_robin"))
        policy.queues = SortPolicy::Queues::Together;
    else if (sortsQueues && (isAlwaysOn("by_queue") || isAlwaysOn("round_robin")))
        policy.queues = SortPolicy::Queues::ByPriority;
    return policy;
}

Result<SortPolicy> readSortPolicy(FactSet& facts, const Dialect& dialect)
{
    const Query query{
        dialect.key + "/sort-settings", {{"sh", "-c", listSortSettings}}, Disclosure{.names = {"^(?<path>/.*)"}}};
    const Result<CommandOutput> output = runInHome(facts, dialect.home, query);
    if (output && output->exitStatus == 0)
        return parseSortPolicy(QString::fromUtf8(output->out));
    if (!output && !output.failedWith(ErrorKind::NotRecorded))
        return fail(output.error());
    return SortPolicy{.explanation = Tr::tr("ClusterDeck cannot tell which waiting job is next, because it could not "
                                            "read sched_config. That needs root or sudo on the scheduler's host.")};
}

Result<> addOrder(JobNeeds& needs, const Job& job, const SortPolicy& policy, bool isKeptInTurn,
                  const QMap<QString, Values>& queues, FactSet& facts)
{
    DECK_LET(nodes, facts.get(fact::nodes));
    DECK_LET(preempting, facts.get(fact::preemptingQueues));
    needs.passesStuckJobs = !isKeptInTurn;
    if (isKeptInTurn)
        DECK_TRY(addStrictOrder(needs, job, facts));
    needs.order = policy.order;
    needs.settings.order = policy.explanation;
    // The jobs of a queue that preempts go first in any case.
    needs.ordersQueuesTogether = policy.queues == SortPolicy::Queues::Together && preempting.isEmpty();
    if (policy.queues != SortPolicy::Queues::ByPriority)
        return {};
    const int own = queues.value(job.queue)["Priority"].toInt();
    for (const auto& [name, values] : queues.asKeyValueRange()) {
        const int priority = values["Priority"].toInt();
        if (priority > own && values["started"] == "True" && (isKeptInTurn || shareNodes(name, job.queue, nodes)))
            needs.settings.higherQueues[name] =
                Tr::tr("Jobs of queue %1 go first: that queue has Priority=%2, and queue %3 has %4.")
                    .arg(name, QString::number(priority), job.queue, QString::number(own));
    }
    return {};
}

limits::TurnOrder turnOrderOf(const SortPolicy& policy, const QString& queueText)
{
    limits::TurnOrder order{.ofJobs = policy.order};
    if (policy.order == JobOrder::Unknown)
        order.doubt = policy.explanation;
    if (policy.queues == SortPolicy::Queues::Together)
        return order;
    static const QRegularExpression heading(R"(^Queue: (\S+))", QRegularExpression::MultilineOption);
    const QMap<QString, Values> queues = parseSettings(queueText, u"Queue: ");
    QStringList names;
    for (const auto& match : heading.globalMatch(queueText))
        names << match.captured(1);
    std::ranges::stable_sort(names, std::greater(),
                             [&](const QString& name) { return queues[name]["Priority"].toInt(); });
    for (int index = 0; index < names.size(); ++index)
        order.ranksOfQueues[names[index]] = -index;
    if (policy.alternatesQueues && order.doubt.isEmpty())
        order.doubt = SortPolicy::unknownUnder("round_robin").explanation;
    return order;
}

Result<Priorities> readPrioritiesUnder(const SortPolicy& policy, FactSet& facts)
{
    DECK_LET(priorities, fact::priorities.read(facts));
    const QList<JobPriority>& jobs = priorities.jobs;
    const bool isOneQueue =
        std::ranges::all_of(jobs, [&](const JobPriority& job) { return job.queue == jobs.first().queue; });
    priorities.otherOrder = policy.explanation;
    if (policy.order == JobOrder::Priority && policy.queues != SortPolicy::Queues::Together && !isOneQueue)
        priorities.otherOrder =
            Tr::tr("The scheduler takes one queue after the other, so a job's priority counts only within its queue.");
    if (policy.order != JobOrder::Unknown && policy.queues == SortPolicy::Queues::ByPriority && !isOneQueue)
        priorities.otherOrder += ' ' + Tr::tr("A queue with a higher Priority goes first.");
    return priorities;
}

} // namespace deck::pbsfamily
