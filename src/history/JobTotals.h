#pragma once

#include "base/Period.h"
#include "history/Sql.h"
#include "model/Job.h"

#include <array>

namespace deck {

/// The numbers are stored.
enum class JobDimension { Time = 0, User = 1, Account = 2, Queue = 3, Cause = 4, Node = 5, Project = 6 };

/// Sums over the jobs of a period. Core time is only what lies within it; all else counts when a job starts or ends.
struct JobTally {
    enum Figure {
        CoreSeconds,
        Ran,
        Ended,
        Completed,
        Failed,
        Cancelled,
        Started,
        WaitSeconds,
        TurnaroundSeconds,
        LostCoreSeconds,
        WaitedOverMinute,
        WaitedOverHour,
        WaitedOverDay,
        GpuSeconds,
        FigureCount
    };

    std::array<qint64, FigureCount> figures{};

    qint64 operator[](Figure figure) const { return figures[figure]; }
    JobTally& operator+=(const JobTally& other);
};

struct JobTotals {
    JobTally all;                    ///< `Ran` counts every job that ran at some time in the period.
    QMap<qint64, JobTally> overTime; ///< By quarter hour, from its start in seconds since 1970.
    /// Causes and nodes have only the jobs that failed. A cause is the scheduler's word, or else an exit status.
    QMap<JobDimension, QHash<QString, JobTally>> by;

    /// To the nearest quarter hour.
    JobTally during(const Period& step) const;
};

/// From a row of jobColumns.
FinishedJob jobFrom(const QSqlQuery& row);
inline constexpr auto jobColumns =
    "id, name, user, account, queue, state, exit_status, cores, node_count, nodes, submitted, eligible, "
    "iif(ran, started, NULL), ended, ending, project, suspended, broke_limit, qos, memory, gpus";

/// Brings the sums by day and by quarter hour up to date with the changes that the triggers on jobs have noted.
void rollUpJobs(Sql& sql);

/// Whole days come from those sums, and the rest from the jobs themselves, so that it is exact to the second.
JobTotals totalsOf(Sql& sql, ClusterId cluster, const Period& period, const QList<JobDimension>& dimensions);

} // namespace deck
