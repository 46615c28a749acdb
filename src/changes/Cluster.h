#pragma once

#include "diagnosis/Rule.h"
#include "history/History.h"
#include "model/ClusterProfile.h"
#include "scaling/ScalingProvider.h"
#include "site/Recording.h"

namespace deck {

/// A cluster that can be read and changed. Copies share one connection, and may be handed to other threads.
struct Cluster {
    ClusterProfile profile;
    std::shared_ptr<Scheduler> scheduler;
    std::shared_ptr<History> history;
    Clock clock;
    ScalingProviders scaling;
    QList<Rule> rules;
    QStringList daemons; ///< Names of processes that are never ended as strays.
    /// The same cluster on the same connection, with another profile. A recorder, if given, gets all that is read.
    std::function<Cluster(const ClusterProfile&, const std::shared_ptr<Recorder>&)> rejoin;
    std::shared_ptr<const Recording> recording; ///< If the cluster is a snapshot: what answers in its place.

    Journal& journal() const { return history->journal; }
    /// The scheduler, or a scaling provider.
    Result<Controllable*> controllerOf(const Setting& setting) const;
    Result<Observations> observe(const QList<Setting>& settings, const Stop& stop) const;
    /// See Scheduler::weigh().
    Result<Cautions> weigh(const QList<Change>& changes, const Stop& stop) const;
    Result<QList<ScalingGroup>> scalingGroups(const Stop& stop) const;
    Result<QList<ScalingGroup>> scalingGroupsIn(FactSet& facts) const;
    /// The group must have come from this cluster.
    ScalingProvider& providerOf(const ScalingGroup& group) const;
};

/// How long work that is under way waits for a lost connection or a restarting scheduler.
inline constexpr Seconds outagePatience = 90s;

/// Repeats `attempt` through an outage. It must only read, or else look at the cluster before each change.
template <typename Attempt>
auto patiently(const Cluster& cluster, const Stop& stop, const Attempt& attempt) -> decltype(attempt())
{
    const Milliseconds deadline = cluster.clock.elapsed() + outagePatience;
    for (Backoff pause(250ms, 5s);;) {
        auto result = attempt();
        if (result || !result.error().mayPass() || cluster.clock.elapsed() > deadline)
            return result;
        DECK_TRY(cluster.clock.sleep(pause.next(), stop));
    }
}

} // namespace deck
