#pragma once

#include "changes/Plan.h"
#include "procedures/health/Sweeping.h"

namespace deck::health {

Result<> addSiteCheck(History& history, ClusterId cluster, const SiteCheck& check);
Result<SiteCheck> findSiteCheck(const History& history, ClusterId cluster, const QString& name);
/// "exit status 0, and “ok” in the output".
QString describeExpectation(const SiteCheck& check);

/// The nodes of these names, or all that are powered up.
Result<QStringList> nodesForSiteCheck(const Cluster& cluster, const QStringList& names, const Stop& stop);
/// The command may change things, so it is a plan.
Result<Plan> planSiteCheck(const Cluster& cluster, const SiteCheck& check, const QStringList& nodes, const Stop& stop);
Result<Overview> applySiteCheck(const Cluster& cluster, const Plan& plan, const SiteCheck& check,
                                const QStringList& nodes, const Stop& stop);

} // namespace deck::health
