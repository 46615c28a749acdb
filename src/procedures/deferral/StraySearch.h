#pragma once

#include "changes/Cluster.h"
#include "changes/Strays.h"

namespace deck::deferral {

/// A node with load and no job.
struct StrayNode {
    Node node;
    QList<Process> processes; ///< Those that make load, the busiest first.
    std::optional<Error> failure;
};

struct StraySearch {
    QStringList nodes; ///< Empty for all. A node that is named is searched whatever its load.
    double leastLoad = strayLoad;
};

struct StrayReport {
    QList<StrayNode> nodes;
    QStringList notes;
};

Result<StrayReport> findStrays(const Cluster& cluster, const StraySearch& search, const Stop& stop);

} // namespace deck::deferral
