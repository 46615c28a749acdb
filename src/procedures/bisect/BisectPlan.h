#pragma once

#include "changes/Plan.h"
#include "procedures/bisect/BisectRecord.h"

namespace deck::bisect {

/// A bisection that is ready to be shown and run. Later steps depend on the readings, so the plan holds the first
/// one, and the rules for the rest as notes.
struct Proposal {
    Plan plan;
    Record record; ///< With every default filled in.
    bool resumes = false;
};

/// The checks that need no cluster.
Result<> validate(const Settings& settings);

Result<Proposal> propose(const Cluster& cluster, Settings settings, const Stop& stop);

/// Continues a run that ended without a verdict.
Result<Proposal> proposeResuming(const Cluster& cluster, const OperationId& id, const Stop& stop);
bool canResume(const OperationRecord& record);

/// Two bisections on one cluster would spoil each other's readings.
Result<> checkNoOtherBisection(const Cluster& cluster, const OperationId& own);

QString offlineReason(const OperationId& id);

} // namespace deck::bisect
