#pragma once

#include "model/Snapshot.h"

namespace deck {

/// The totals of one poll.
struct Sample {
    QDateTime time;
    int cores = 0;
    int coresInService = 0;
    int coresInUse = 0;
    QMap<NodeState, int> nodes;
    int nodesOutOfService = 0; ///< Without those that are only powered down.
    int running = 0;
    int waiting = 0;
    bool followsGap = false; ///< The poll before it failed.
    int gpus = 0;
    int gpusInUse = 0;
    Mebibytes memory;
    Mebibytes memoryInUse;
};

Sample sampleOf(const Snapshot& snapshot);

/// Any state but idle, mixed, busy, alarm and powered down.
bool isOutage(NodeState state);
/// Whether the node has such a state, and is not offline by design.
bool isOutOfService(const Node& node);

} // namespace deck
