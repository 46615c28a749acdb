#include "backends/pbs/PbsOrder.h"

#include "backends/pbs/PbsEndedJobs.h"
#include "backends/pbs/PbsFacts.h"
#include "backends/pbs/PbsJobList.h"
#include "backends/pbs/PbsQueries.h"
#include "schedulers/pbsfamily/JobOrder.h"

namespace deck::pbs {
namespace {

using pbsfamily::SortPolicy;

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

/// PBS keeps nodes free only for its top jobs.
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

Result<SortPolicy> readPolicy(FactSet& facts)
{
    DECK_LET(server, facts.get(serverSettings));
    // Not every account may list the schedulers.
    const Values settings = facts.get(fact::allSettings).value_or(server);
    // The server or a scheduler may have it, and it overrides sched_config.
    for (const auto& [key, value] : settings.asKeyValueRange()) {
        if (key.endsWith("job_sort_formula"))
            return SortPolicy::unknownUnder("job_sort_formula=" + value);
    }
    return pbsfamily::readSortPolicy(facts, pbsDialect());
}

constexpr Fact<SortPolicy> sortPolicy{{"sort-policy", Cost::Controller}, readPolicy};

Result<Priorities> readPriorities(FactSet& facts)
{
    DECK_LET(policy, facts.get(sortPolicy));
    return pbsfamily::readPrioritiesUnder(policy, facts);
}

} // namespace

Result<limits::TurnOrder> readTurnOrder(FactSet& facts)
{
    DECK_LET(queues, facts.get(queueSettings));
    DECK_LET(server, facts.get(serverSettings));
    DECK_LET(jobs, facts.get(listedJobs));
    const SortPolicy policy = facts.get(sortPolicy).value_or(SortPolicy());
    DECK_LET(text, facts.text(queries::queues()));
    limits::TurnOrder order = pbsfamily::turnOrderOf(policy, text);
    int depth = server.value("backfill_depth", "1").toInt();
    for (const Values& queue : std::as_const(queues))
        depth += queue["backfill_depth"].toInt();
    // Not every account may read sched_config, but the top jobs show in the list.
    const auto isTop = [](const ListedJob& listed) {
        return listed.job.isWaiting() && plannedStartOf(listed.record).isValid();
    };
    if (policy.hasTopJobs || std::ranges::any_of(jobs, isTop))
        order.mostReservations = depth;
    return order;
}

Result<> addOrderOfJobs(JobNeeds& needs, const ListedJob& listed, FactSet& facts)
{
    const Job& job = listed.job;
    DECK_LET(jobs, facts.get(listedJobs));
    DECK_LET(queues, facts.get(queueSettings));
    DECK_LET(policy, facts.get(sortPolicy));
    if (job.reason.contains("top job"))
        needs.jobsPutFirst = topJobsBefore(listed, jobs);
    // The queues of other partitions have schedulers of their own.
    const SortPolicy ofPartition = SortPolicy::unknownUnder(Tr::tr("the settings of the partition's own scheduler"));
    const bool isInPartition = queues.value(job.queue).contains("partition");
    const bool isKeptInTurn = job.reason.contains("sorted order");
    return pbsfamily::addOrder(needs, job, isInPartition ? ofPartition : policy, isKeptInTurn, queues, facts);
}

void addOrderReaders(Readers& readers)
{
    readers.add(fact::jobsNotReserving, readJobsBelowTop);
    readers.add(fact::priorities, readPriorities);
}

} // namespace deck::pbs
