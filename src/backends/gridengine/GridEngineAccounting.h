#pragma once

#include "model/Job.h"
#include "model/Usage.h"
#include "schedulers/Scheduler.h"
#include "site/Command.h"

namespace deck::gridengine {

/// The code in the field `failed` of a job that was ended for one of its own limits.
inline constexpr int failedForLimit = 37;
inline constexpr int failedForRescheduling = 25;

/// The accounting has only the signal with which qdel ends a job.
bool wasDeleted(int failed, int exitStatus);

/// Reads the accounting file itself, and those that it was rotated to, because qacct selects by start time and would
/// miss a long job.
Command accountingQuery(const QDateTime& since);

/// From that query: colon-separated lines, or the JSON lines of Open Cluster Scheduler. Nothing if there is no file.
std::optional<Accounting> parseFinishedJobs(QStringView text);
/// From the same text, of the jobs that ended before that time. Memory is virtual memory, which h_vmem limits.
QList<JobUsage> parseUsage(QStringView text, const QDateTime& until);

/// A record, with what only the question of how one job ended needs.
struct AccountedRun {
    FinishedJob job;
    int failed = 0;
    QString deleter;
    QMap<QString, QString> limits; ///< Those of time and memory that the job asked for, such as h_rt.
    double peakBytes = 0;
    bool hasUsage = true; ///< Otherwise the master wrote it, without a report from the host.
};

/// For all records of one job, in all those files.
Command jobAccountingQuery(const QString& number);
/// From that query, with a sentence on what could not be read.
std::pair<QList<AccountedRun>, QString> parseAccountedRuns(QStringView text);

/// The records of either query as JSON lines, without the fields that nothing reads. Some versions record the whole
/// command line.
QString onlyFieldsInUse(const QString& text);

} // namespace deck::gridengine
