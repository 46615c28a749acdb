#pragma once

#include "changes/Cluster.h"

namespace deck {

/// Reads the cluster, runs every rule, and keeps the result. A part that cannot be read costs only its own findings.
Result<Diagnosis> diagnose(const Cluster& cluster, const Stop& stop);

} // namespace deck
