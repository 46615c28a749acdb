#pragma once

#include "changes/Cluster.h"
#include "transport/Prompter.h"

namespace deck {

/// Joins a profile to its transport and back end. It logs in only if the scheduler has yet to be detected.
Result<Cluster> openCluster(const std::shared_ptr<History>& history, ClusterProfile profile,
                            const std::shared_ptr<Prompter>& prompter, const Stop& stop);

Result<> resetPracticeCluster(History& history, const ClusterProfile& profile);

} // namespace deck
