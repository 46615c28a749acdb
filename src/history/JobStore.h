#pragma once

#include "history/JobTotals.h"

namespace deck {

class Database;

/// The period whose ended jobs have been read from the accounting. Both ends are invalid before the first import.
struct AccountedPeriod {
    QDateTime from;
    QDateTime until;
    QDateTime imported;      ///< When it was last read, by this computer's clock.
    QDateTime firstJob;      ///< The start of the earliest that is known.
    QDateTime completeFrom;  ///< What ended before this must be read again, since not all of it may have been seen.
    QString blindSpot;       ///< What was hidden at the last import.
    bool countsGpus = false; ///< The accounting has had a job with GPUs.

    /// The time of which the jobs are known. An accounting that has been purged must not look like an idle cluster.
    Period known() const
    {
        constexpr int longestIdleDays = 3;
        return {from.daysTo(firstJob) > longestIdleDays ? firstJob : from, std::max(until, imported)};
    }
};

/// Every job that is known to have run or ended, from the accounting where there is one, and from polls otherwise.
class JobStore {
public:
    explicit JobStore(Database& database) : m_database(database) {}

    Result<AccountedPeriod> accountedPeriod(ClusterId cluster) const;
    /// Takes all the jobs that ended since that time. They replace what polls saw of them. `now` is by the cluster's
    /// clock.
    Result<> addAccounted(ClusterId cluster, const QDateTime& since, const QList<FinishedJob>& jobs,
                          const QDateTime& now = QDateTime::currentDateTimeUtc(), const QString& blindSpot = {});
    /// Notes the jobs that are running now. One that no longer is has ended since the poll before.
    Result<> addPoll(ClusterId cluster, const QList<Job>& jobs, const QDateTime& time);

    /// In the order of their ends.
    Result<QList<FinishedJob>> endedSince(ClusterId cluster, const QDateTime& since) const;
    /// The same for a period, but no more than `most`.
    Result<QList<FinishedJob>> endedIn(ClusterId cluster, const Period& period, qint64 most) const;
    /// The runs of a job, or of its tasks, in the same order.
    Result<QList<FinishedJob>> runsOf(ClusterId cluster, const JobId& id) const;
    Result<JobTotals> totals(ClusterId cluster, const Period& period, const QList<JobDimension>& dimensions) const;

    /// Of every cluster.
    Result<qint64> countBefore(const QDateTime& time) const;
    Result<> forgetBefore(const QDateTime& time);

private:
    Database& m_database;
};

} // namespace deck
