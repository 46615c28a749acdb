#pragma once

#include "changes/Operation.h"

#include <QSet>

namespace deck {

/// A new operation that reverses a finished one. It is refused if somebody has changed the same settings since.
Result<Plan> planUndo(const Cluster& cluster, const OperationId& id, const Stop& stop);

/// Puts back what an interrupted operation still holds, and leaves alone what others have changed since.
Result<Plan> planRecovery(const Cluster& cluster, const OperationId& id, const Stop& stop);
Result<> applyRecovery(const Cluster& cluster, const Plan& plan, const Stop& stop);

/// Brings back the nodes that still carry the tag of the operation given for each, without a journal.
Result<Plan> planUndraining(const Cluster& cluster, const QMap<QString, OperationId>& holders, Plan outline,
                            const Stop& stop);

/// Recovery for an operation that is under way, apart from `keptNodes` and the sizes of groups. It waits through
/// outages and cannot be stopped. Returns notes on what was left alone.
Result<QStringList> restore(Operation& operation, const QSet<QString>& keptNodes = {});

/// Makes a plan from the live state and applies it, again if the cluster moves in between or an outage passes.
Result<> converge(Operation& operation, const std::function<Result<Plan>()>& replan, const Stop& stop);

} // namespace deck
