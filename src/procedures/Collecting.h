#pragma once

#include "changes/Cluster.h"

namespace deck {

/// How often collectDetails() is worth its cost.
inline constexpr Seconds detailsInterval = 5min;

/// Records what a poll does not show: the accounting since that time, and the scaling groups. It also lets go of what
/// is older than the retention. Returns notes on the parts that could not be read.
Result<QStringList> collectDetails(const Cluster& cluster, const QDateTime& since, const Stop& stop);

/// A poll and the details. Unlike a poll for display, it fails if the history cannot be written.
Result<QStringList> collect(const Cluster& cluster, const QDateTime& since, const Stop& stop);

/// Takes over what a simulated cluster remembers, once.
Result<> adoptPast(const Cluster& cluster, const Stop& stop);

/// Collects until it is stopped, or until a login is refused. `tell` hears of each poll's outcome.
Result<> collectContinuously(const Cluster& cluster, Seconds interval,
                             const std::function<void(const Result<QStringList>&)>& tell, const Stop& stop);

/// How far back the accounting is read when no report asks for more.
QDateTime usualImportStart();

} // namespace deck
