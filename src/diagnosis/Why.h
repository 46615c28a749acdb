#pragma once

#include "diagnosis/FaultGroups.h"
#include "facts/JobFacts.h"
#include "model/Finding.h"

namespace deck {

struct WhyAnswer {
    Job job;
    QDateTime time; ///< Of the look at the cluster.
    QList<Finding> causes;
    QDateTime expectedStart;
    QStringList remarks; ///< The scheduler's own words.
    QStringList gaps;    ///< What could not be read or seen, and may hold a further cause.
    /// Invalid while the job is in the queue. It ran on `job.nodes` from `job.started`, as all its tasks together did.
    QDateTime ended;
    bool wasRequeued = false; ///< Of an ended job: it had a run before the one that `job` describes.
    QList<OutputEnd> output;  ///< Only streams that have text. It must not be stored.

    QString headline() const;
    QStringList notes() const;
    /// To send to the job's owner.
    QString reply() const;
};

/// Why a job waits, what it is doing, or how it ended. The id may be an array's, or a task's.
Result<WhyAnswer> explainJob(FactSet& facts, const JobId& id);

} // namespace deck
