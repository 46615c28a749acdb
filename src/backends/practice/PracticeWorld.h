#pragma once

#include "backends/practice/PracticeState.h"
#include "model/Fault.h"
#include "model/Snapshot.h"

namespace deck::practice {

/// Simulated time runs this much faster, so that nobody waits for a probe.
inline constexpr int timeSpeed = 20;
inline constexpr auto schedulerVersion = "1.0";

/// With a bad node drawn at random.
State freshState();

/// While the bad node is in service, every sweep gets one core.
bool sweepsAreStarved(const State& state);

QList<Node> nodesOf(const State& state);
QList<Job> jobsOf(const State& state);
QList<Queue> queuesOf(const State& state);
QList<Fault> faultsOf(const State& state);

/// A job that lands on the bad node crawls, and then fails. A pair of nodes with the slow link is slow.
ProbeJobStatus statusOf(const State& state, const SubmittedJob& job);

} // namespace deck::practice
