#pragma once

#include "facts/FactSet.h"
#include "model/EndedRun.h"
#include "schedulers/pbsfamily/Text.h"

namespace deck::pbsfamily {

/// Where Torque and PBS differ in their accounting.
struct Dialect {
    QString key;  ///< The start of its queries' keys.
    QString home; ///< A word for sh that gives the server's folder.
    /// What its own, negative, exit statuses mean. Any other stands for a job that could not be started.
    QHash<int, Ending> endings;
};

/// The exit status of a job that `qdel` ended.
inline constexpr int deletedStatus = 256 + 15;
/// Both add 256 to the number of a signal, where a shell adds 128.
int shellStatusOf(int status);
/// Nothing for 0kb, which is of a job that ended before pbs_mom looked at it.
std::optional<Mebibytes> peakMemoryIn(const QString& text);

/// One line of the accounting.
struct AccountingRecord {
    enum class Type { Queued, Started, Deleted, Aborted, Rerun, Ended };
    Type type = Type::Ended;
    JobId id;
    Values values; ///< An abort has its text under "comment".
};

/// Without the records of whole arrays, which would count their tasks twice.
QList<AccountingRecord> parseAccounting(const QString& text);
FinishedJob finishedJobOf(const AccountingRecord& record, const Dialect& dialect);
QList<EndedRun> runsOf(const QList<AccountingRecord>& records, const Dialect& dialect);

/// The ends of runs at that time or later. Nothing if the head node has no accounting files.
Result<std::optional<QList<AccountingRecord>>> readEnds(FactSet& facts, const Dialect& dialect, const QDateTime& since);
/// From those. A run after which the job was requeued counts as cancelled.
QList<FinishedJob> countedJobsOf(const QList<AccountingRecord>& ends, const Dialect& dialect);
/// What the last 90 days have of a job, an array or a task.
Result<QList<AccountingRecord>> readRecordsOfJob(FactSet& facts, const Dialect& dialect, const JobId& id);

} // namespace deck::pbsfamily
