#pragma once

#include "changes/NodeChanges.h"
#include "changes/Plan.h"

namespace deck {

/// The nodes with these names, in natural order. It is an error if any is unknown, or if there are none.
Result<QList<Node>> pickNodes(const QList<Node>& all, const QStringList& names);

/// Running jobs finish, and no new ones start. A node that already has a reason keeps it.
Result<Plan> planOffline(const Cluster& cluster, const QStringList& names, const QString& reason, const Stop& stop);
Result<Plan> planOnline(const Cluster& cluster, const QStringList& names, const Stop& stop);

} // namespace deck
