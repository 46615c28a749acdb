#include "procedures/JobHistory.h"
#include "facts/UsageFacts.h"

namespace deck {
namespace {

// Records reach the accounting late, and not in the order of their ends.
constexpr Seconds importOverlap = 1h;

Result<JobHistory> importAccounting(const Cluster& cluster, const QDateTime& since, FactSet& facts)
{
    JobStore& store = cluster.history->jobs;
    const ClusterId id = cluster.profile.id;
    DECK_LET(known, store.accountedPeriod(id));
    DECK_LET(clock, facts.get(fact::clock));
    const QDateTime now = clock.time;
    // An import must join up with the one before, or the period would claim days that were never read.
    const QDateTime resumption = std::min(known.until, now).addSecs(-importOverlap.count());
    QDateTime from = std::min(since, now);
    if (known.completeFrom.isValid() && known.completeFrom <= from)
        from = resumption;
    else if (known.until.isValid())
        from = std::min(from, resumption);

    JobHistory history;
    const Result<QString> hidden = facts.get(fact::accountingBlindSpot);
    const auto accounted = hidden ? facts.get(fact::finishedJobs, from) : fail(hidden.error());
    if (accounted && *accounted) {
        const auto& [jobs, gap] = **accounted;
        history.fetched = jobs.size();
        history.caveat = (*hidden + ' ' + gap).trimmed();
        if (cluster.recording)
            history.caveat =
                (history.caveat + ' ' + Tr::tr("A snapshot holds only the jobs of its last day.")).trimmed();
        DECK_TRY(store.addAccounted(id, from, jobs, now, history.caveat));
    } else if (accounted) {
        history.source = JobSource::Polling;
        history.caveat =
            Tr::tr("The cluster keeps no accounting, so these are only the jobs that ClusterDeck saw while it was "
                   "polling. Short jobs, and jobs that ran while ClusterDeck was closed, are missing.");
    } else if (accounted.failedWith(ErrorKind::Failed)) {
        history.source = known.from.isValid() ? JobSource::Accounting : JobSource::Polling;
        history.caveat =
            Tr::tr("The accounting cannot be read, so these are only the jobs imported earlier or seen by polling. %1")
                .arg(accounted.error().text().simplified());
    } else {
        return fail(accounted.error());
    }
    return history;
}

} // namespace

Result<JobHistory> importJobs(const Cluster& cluster, const QDateTime& since, const Stop& stop)
{
    FactSet facts = cluster.scheduler->facts(stop);
    return importAccounting(cluster, since, facts);
}

Result<JobHistory> jobHistory(const Cluster& cluster, Seconds period, const Stop& stop)
{
    FactSet facts = cluster.scheduler->facts(stop);
    return recentHistory(cluster, period, facts);
}

Result<JobHistory> jobsEndedIn(const Cluster& cluster, const Period& period, const Stop& stop)
{
    constexpr qint64 mostJobs = 500'000;
    DECK_LET(history, importJobs(cluster, period.from, stop));
    DECK_LET(jobs, cluster.history->jobs.endedIn(cluster.profile.id, period, mostJobs + 1));
    if (jobs.size() > mostJobs)
        return fail(ErrorKind::BadInput, Tr::tr("More than %L1 jobs ended in this period.").arg(mostJobs),
                    Tr::tr("Choose a shorter period."));
    history.jobs = jobs;
    return history;
}

Result<JobHistory> recentHistory(const Cluster& cluster, Seconds period, FactSet& facts)
{
    const QDateTime since = facts.now().addSecs(-period.count());
    DECK_LET(history, importAccounting(cluster, since, facts));
    DECK_LET(jobs, cluster.history->jobs.endedSince(cluster.profile.id, since));
    history.jobs = jobs;
    return history;
}

Result<> importNodeEvents(const Cluster& cluster, const QDateTime& since, const Stop& stop)
{
    ObservationStore& store = cluster.history->observations;
    DECK_LET(known, store.accountedEvents(cluster.profile.id));
    const QDateTime from = known.isEmpty() ? since : std::min(since, known.first().period.from);
    DECK_LET(events, cluster.scheduler->read(fact::accountedEvents, from, stop));
    return events.isEmpty() ? Result<>() : store.setAccountedEvents(cluster.profile.id, events);
}

} // namespace deck
