#pragma once

#include "changes/Plan.h"

namespace deck {

/// The nodes with these names, in natural order. It is an error if any is unknown, or if there are none.
Result<QList<Node>> pickNodes(const QList<Node>& all, const QStringList& names);

/// The changes that take an online node out of service, provided that it is not marked down meanwhile.
QList<Change> takeOffline(const Node& node, const QString& reason);
/// The assumptions that such a node stays as it is.
QList<Change> leaveAlone(const Node& node);
/// Empty if nothing that can be changed keeps the node out of service.
QList<Change> bringOnline(const Node& node);

/// Running jobs finish, and no new ones start. A node that already has a reason keeps it.
Result<Plan> planOffline(const Cluster& cluster, const QStringList& names, const QString& reason, const Stop& stop);
Result<Plan> planOnline(const Cluster& cluster, const QStringList& names, const Stop& stop);

} // namespace deck
