#pragma once

#include "diagnosis/Timeline.h"
#include "diagnosis/deferral/MoabLog.h"
#include "model/DeferralFacts.h"
#include "model/Finding.h"

namespace deck::deferral {

/// Deferrals from a log, and what a live cluster adds to them.
struct Evidence {
    QList<Deferral> deferrals;
    QList<Job> jobs;
    QList<Node> loadedNodes; ///< With load and no job.
    DeferralFacts facts;
};

struct Explanation {
    QList<Finding> findings;
    Timeline timeline; ///< Of the latest deferral that blames a job.
    QStringList notes;

    /// Those that a busy node has delayed, and that can run once it is dealt with.
    QStringList delayedJobs() const;
};

Explanation explain(const Evidence& evidence);

/// What to say when there is no finding.
QString allIsWell();

Finding loadWithoutJobs(const QList<Node>& nodes);

} // namespace deck::deferral
