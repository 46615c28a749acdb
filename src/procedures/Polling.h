#pragma once

#include "changes/Cluster.h"

namespace deck {

/// Reads the whole cluster in four calls, and keeps the result as the last data seen and in the job history.
Result<Snapshot> poll(const Cluster& cluster, const Stop& stop);

/// What was last kept. Its time is that of its oldest part.
Result<Snapshot> lastSnapshot(const History& history, ClusterId cluster);

/// Keeps polling to a tenth of a controller's time.
Milliseconds shortestPause(Milliseconds took);

/// The ordinary pause, which backs off while polls fail.
Milliseconds pauseAfterPoll(Milliseconds took, int failuresInARow);

} // namespace deck
