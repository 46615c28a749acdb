#pragma once

#include "changes/Plan.h"
#include "schedulers/NodeCommands.h"

namespace deck {

inline constexpr Seconds usualRunTimeout = 1min;

/// A line of the user's for the shells of some nodes.
Result<Plan> planRun(const Cluster& cluster, const QStringList& names, const QString& line, Seconds timeout,
                     const Stop& stop);

/// The names are those that the plan was made for.
Result<QList<fanout::Answer>> applyRun(const Cluster& cluster, const Plan& plan, const QStringList& names,
                                       const Stop& stop);

QString exitText(const fanout::Answer& answer);
/// "n[01-04] (4 nodes): exit status 1".
QString headline(const fanout::Answer& answer);

} // namespace deck
