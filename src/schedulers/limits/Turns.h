#pragma once

#include "model/Job.h"
#include "model/JobNeeds.h"
#include "model/Prospect.h"

namespace deck::limits {

/// What keeps waiting jobs from starting, apart from holds and limits.
struct Restraints {
    QSet<QString> notDue;                ///< The ids of the items that wait for a time, or for other jobs.
    QHash<QString, int> mostTasksAtOnce; ///< By the id of the array. 0 is no limit.
    Prospects prospects;
};

struct TurnOrder {
    JobOrder ofJobs = JobOrder::Priority;
    QHash<QString, int> ranksOfQueues; ///< The jobs of a higher rank go first in any case.
    QString doubt;                     ///< Sentences, if the scheduler's order is not known.
    /// For so many jobs that cannot start, the scheduler may keep room under the limits.
    int mostReservations = 0;
    QSet<QString> notReserving; ///< The whole jobs for which it does not.
};

struct Turn {
    qsizetype position = 0; ///< In the list of jobs.
    int dueTasks = 0;       ///< So many would start now if the limits and the nodes allowed it.
    Prospect prospect;
    bool mayReserve = false;
};

/// One for each pending item of `jobs`, in the scheduler's order. Those with no task due come last.
QList<Turn> turnsAmong(const QList<Job>& jobs, const Restraints& restraints, const TurnOrder& order = {});

} // namespace deck::limits
