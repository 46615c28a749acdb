#pragma once

#include "changes/Cluster.h"

namespace deck {

enum class JobSource { Accounting, Polling };

inline const EnumKeys<JobSource> jobSourceKeys{{JobSource::Accounting, "accounting"}, {JobSource::Polling, "polling"}};

struct JobHistory {
    QList<FinishedJob> jobs;
    JobSource source = JobSource::Accounting;
    qsizetype fetched = 0; ///< How many records came from the cluster this time.
    QString caveat;        ///< Why the history may have gaps, if it may.
};

/// Reads from the accounting what the history lacks of the jobs that ended since then. `jobs` stays empty.
Result<JobHistory> importJobs(const Cluster& cluster, const QDateTime& since, const Stop& stop);

/// The same, with the jobs that ended in this last stretch of time.
Result<JobHistory> jobHistory(const Cluster& cluster, Seconds period, const Stop& stop);
/// The same for any period. It refuses one with more jobs than a list can hold.
Result<JobHistory> jobsEndedIn(const Cluster& cluster, const Period& period, const Stop& stop);
/// As jobHistory(), with a FactSet that the caller already has.
Result<JobHistory> recentHistory(const Cluster& cluster, Seconds period, FactSet& facts);

/// Reads what the accounting knows of the cluster's size and of its nodes' outages since that time.
Result<> importNodeEvents(const Cluster& cluster, const QDateTime& since, const Stop& stop);

} // namespace deck
