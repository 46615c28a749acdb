#pragma once

#include "changes/Plan.h"

namespace deck {

/// Restarts the scheduler's daemon on nodes, or starts it where it has stopped. Where a restart would end jobs, it
/// refuses nodes that may have some.
Result<Plan> planDaemonRestart(const Cluster& cluster, const QStringList& names, const Stop& stop);

/// It succeeds once each daemon runs anew, and the scheduler hears from it. The names are those of the plan.
Result<> applyDaemonRestart(const Cluster& cluster, const Plan& plan, const QStringList& names, const Stop& stop);

} // namespace deck
