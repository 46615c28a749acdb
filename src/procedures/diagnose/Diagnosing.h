#pragma once

#include "changes/Cluster.h"
#include "diagnosis/Why.h"
#include "model/Diagnosis.h"

namespace deck {

/// Runs every rule, and keeps the result. A part that cannot be read costs only its own findings.
Result<Diagnosis> diagnose(const Cluster& cluster, const Stop& stop);
/// The same, and `lists` gets what it has read, which is nothing if the scheduler does not answer.
Result<Diagnosis> diagnose(const Cluster& cluster, Snapshot& lists, const Stop& stop);

/// Why a job waits, what it is doing, or how it ended. The id may be an array's, or a task's.
Result<WhyAnswer> why(const Cluster& cluster, const JobId& id, const Stop& stop);

/// Lets the facts that need more than a scheduler be read. The cluster must outlive the facts.
void provideClusterFacts(FactSet& facts, const Cluster& cluster);

} // namespace deck
