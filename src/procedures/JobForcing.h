#pragma once

#include "changes/Plan.h"

namespace deck {

/// Deletes or requeues jobs without an answer from their nodes. It refuses jobs that can be ended in the ordinary way.
Result<Plan> planForce(const Cluster& cluster, JobAction action, const QStringList& ids, const Stop& stop);

} // namespace deck
