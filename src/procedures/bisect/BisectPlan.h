#pragma once

#include "changes/Plan.h"
#include "procedures/ForeignDrains.h"
#include "procedures/bisect/BisectRecord.h"

namespace deck::bisect {

/// A bisection that is ready to be shown and run. Later steps depend on the readings, so the plan holds the first
/// one, and the rules for the rest as notes.
struct Proposal {
    Plan plan;
    Record record; ///< With every default filled in.
    bool resumes = false;
};

/// Settles the probe job's queue: an open one that can take it, by preference harmless and the default.
Result<> chooseQueue(const Cluster& cluster, ProbeSettings& probe, const QList<Node>& suspects, const Stop& stop);
/// Empty if none is named, and the cluster has no default.
Result<QString> queueOrDefault(const Cluster& cluster, const QString& queue, const Stop& stop);

/// The checks that need no cluster.
Result<> validate(const Settings& settings);

Result<Proposal> propose(const Cluster& cluster, Settings settings, const Stop& stop);

/// Continues a run that ended without a verdict.
Result<Proposal> proposeResuming(const Cluster& cluster, const OperationId& id, const Stop& stop);
bool canResume(const OperationRecord& record);

/// Two bisections on one cluster would spoil each other's readings.
Result<> checkNoOtherBisection(const Cluster& cluster, const OperationId& own);

/// The refusal for the drains of another workstation's bisection.
tl::unexpected<Error> refuseBeside(const ForeignDrain& drain);

QString offlineReason(const OperationId& id);
/// Whether a search gave this reason, and so will bring the node back.
bool isReasonOfSearch(const QString& reason);

} // namespace deck::bisect
