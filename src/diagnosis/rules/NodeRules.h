#pragma once

#include "facts/Facts.h"
#include "model/Finding.h"

namespace deck {

/// The nodes that have load, and are known to have had no job for some time. It needs fact::poll and a complete view,
/// and uses fact::recentJobs and fact::clock where they have been read.
QList<Node> nodesWithStrayLoad(const FactSet& facts);
/// Those that failed jobs point to. It needs fact::poll and fact::allRecentJobs.
QStringList nodesBehindFailures(const FactSet& facts);

/// For a symptom of node.out-of-service. A drain by hand causes no failure.
bool isFailureOfSameNode(const Finding& symptom, const Finding& outage);

bool hasAlarm(const Node& node);

/// The checker and its check, such as "NHC: check_fs_mount", if a health checker set this reason.
QString healthCheckIn(const QString& reason);

} // namespace deck
