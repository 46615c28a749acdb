#pragma once

#include "changes/Plan.h"

namespace deck {

/// One item for each task. An id may be that of a job, an array, a task or a range of tasks. Any other is an error.
Result<QList<Job>> pickJobs(const QList<Job>& all, const QStringList& ids, const JobControls& controls);

/// The same. If a job is missing, the error says whether it may only be hidden.
Result<QList<Job>> pickVisibleJobs(const Cluster& cluster, const QList<Job>& all, const QStringList& ids,
                                   const Stop& stop);

/// The waiting tasks of the arrays that are named as a whole.
QSet<QString> tasksThatMayStart(const QList<Job>& jobs, const QStringList& ids, const JobControls& controls);

/// Whether these are the jobs of an ordinary account, which has only an owner's rights.
Result<bool> actsAsOwner(const Cluster& cluster, const QList<Job>& jobs, const Stop& stop);

/// For a plan that deletes these jobs: it names the jobs that depend on them. Empty if there are none.
Result<QStringList> warningsOnDependents(const Cluster& cluster, const QList<Job>& jobs, const Stop& stop);

/// Jobs to which the action does not apply are left alone, and named in a note.
Result<Plan> planJobAction(const Cluster& cluster, JobAction action, const QStringList& ids, const Stop& stop);

/// The value is on the scheduler's own PriorityScale.
Result<Plan> planPriority(const Cluster& cluster, const QStringList& ids, int value, const Stop& stop);

} // namespace deck
