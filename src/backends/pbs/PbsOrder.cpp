#include "backends/pbs/PbsOrder.h"

#include "backends/pbs/PbsFacts.h"
#include "backends/pbs/PbsJobList.h"

namespace deck::pbs {
namespace {

/// Invalid unless it is a top job.
QDateTime plannedStartOf(const Record& record)
{
    return record.time("estimated.start_time");
}

QSet<QString> topJobsBefore(const ListedJob& own, const QList<ListedJob>& jobs)
{
    const QDateTime ownStart = plannedStartOf(own.record);
    QSet<QString> ids;
    for (const auto& [job, record] : jobs) {
        const QDateTime start = job.isWaiting() ? plannedStartOf(record) : QDateTime();
        if (start.isValid() && (!ownStart.isValid() || start < ownStart))
            ids << job.whole().text;
    }
    return ids;
}

bool shareNodes(const QString& one, const QString& other, const QList<Node>& nodes)
{
    return std::ranges::any_of(
        nodes, [&](const Node& node) { return node.queues.contains(one) && node.queues.contains(other); });
}

} // namespace

Result<> addOrderOfJobs(JobNeeds& needs, const ListedJob& listed, FactSet& facts)
{
    const Job& job = listed.job;
    DECK_LET(jobs, facts.get(listedJobs));
    DECK_LET(server, facts.get(serverSettings));
    DECK_LET(queues, facts.get(queueSettings));
    DECK_LET(nodes, facts.get(fact::nodes));
    const bool isStrict = job.reason.contains("sorted order");
    needs.passesStuckJobs = !isStrict;
    if (job.reason.contains("top job"))
        needs.jobsPutFirst = topJobsBefore(listed, jobs);
    // A formula sorts the jobs of all queues together.
    if (server.contains("job_sort_formula"))
        return {};
    const int own = queues.value(job.queue)["Priority"].toInt();
    for (const auto& [name, values] : std::as_const(queues).asKeyValueRange()) {
        const int priority = values["Priority"].toInt();
        if (priority > own && values["started"] == "True" && (isStrict || shareNodes(name, job.queue, nodes)))
            needs.settings.higherQueues[name] =
                Tr::tr("Unless sched_config turns by_queue off, jobs of queue %1 go first: that queue has "
                       "Priority=%2, and queue %3 has %4.")
                    .arg(name, QString::number(priority), job.queue, QString::number(own));
    }
    return {};
}

Result<QSet<QString>> readJobsBelowTop(FactSet& facts)
{
    DECK_LET(jobs, facts.get(listedJobs));
    QSet<QString> ids;
    for (const auto& [job, record] : jobs) {
        if (job.isWaiting() && !plannedStartOf(record).isValid())
            ids << job.whole().text;
    }
    return ids;
}

} // namespace deck::pbs
