#pragma once

#include "facts/FactSet.h"
#include "model/JobNeeds.h"
#include "model/Priorities.h"
#include "schedulers/limits/Turns.h"
#include "schedulers/pbsfamily/Accounting.h"

namespace deck::pbsfamily {

/// The order in which pbs_sched considers the waiting jobs.
struct SortPolicy {
    enum class Queues { Together, ByPriority, Unknown };

    JobOrder order = JobOrder::Unknown;
    Queues queues = Queues::Unknown;
    QString explanation;           ///< Whole sentences. Empty if jobs go by their priority.
    bool alternatesQueues = false; ///< It takes one job from each in turn, and not one whole queue after the other.
    bool hasTopJobs = false;       ///< The scheduler keeps room for the first jobs that cannot start.

    /// For a setting that orders the jobs in a way of its own.
    static SortPolicy unknownUnder(const QString& setting);
};

/// From the lines of sched_config.
SortPolicy parseSortPolicy(const QString& text);
/// Its order is unknown if this account cannot read sched_config.
Result<SortPolicy> readSortPolicy(FactSet& facts, const Dialect& dialect);

/// `queues` are their settings, by name. A job `isKeptInTurn` if the scheduler holds it back only to keep its order.
/// Such a job also waits for queues that have other nodes.
Result<> addOrder(JobNeeds& needs, const Job& job, const SortPolicy& policy, bool isKeptInTurn,
                  const QMap<QString, Values>& queues, FactSet& facts);

/// From `qstat -Q -f`. Queues of the same priority go in the order of that list.
limits::TurnOrder turnOrderOf(const SortPolicy& policy, const QString& queueText);

Result<Priorities> readPrioritiesUnder(const SortPolicy& policy, FactSet& facts);

} // namespace deck::pbsfamily
