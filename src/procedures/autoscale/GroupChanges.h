#pragma once

#include "changes/Plan.h"

namespace deck::autoscale {

/// What is left out stays as it is, except that the desired capacity rises to a new minimum.
struct SizeRequest {
    QString group;
    std::optional<int> minimum;
    std::optional<int> desired;
    std::optional<int> maximum;
    std::optional<Seconds> idleTime;
};

/// A lower desired capacity retires idle nodes. What no command can set is given as lines for a file.
Result<Plan> planSize(const Cluster& cluster, const SizeRequest& request, const Stop& stop);

/// The names are of nodes or instances, all of one group.
Result<Plan> planRetirement(const Cluster& cluster, const QStringList& names, const Stop& stop);

Result<> saveScalingSettings(History& history, const ClusterProfile& profile, const ScalingSettings& settings);
/// Saves the settings, and returns the cluster with them, on the same connection.
Result<Cluster> withScalingSettings(Cluster cluster, const ScalingSettings& settings);

} // namespace deck::autoscale
