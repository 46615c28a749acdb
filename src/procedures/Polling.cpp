#include "procedures/Polling.h"

namespace deck {

Result<Snapshot> poll(const Cluster& cluster, const Stop& stop)
{
    const QDateTime time = QDateTime::currentDateTimeUtc();
    DECK_LET(nodes, cluster.scheduler->nodes(stop));
    DECK_LET(jobs, cluster.scheduler->jobs(stop));
    DECK_LET(queues, cluster.scheduler->queues(stop));
    DECK_LET(reservations, cluster.scheduler->reservations(stop));

    // Fresh data is worth showing even when the disk is full.
    LastSeen& lastSeen = cluster.history->lastSeen;
    std::ignore = lastSeen.save(cluster.profile.id, nodes);
    std::ignore = lastSeen.save(cluster.profile.id, jobs);
    std::ignore = lastSeen.save(cluster.profile.id, queues);
    std::ignore = cluster.history->jobs.addPoll(cluster.profile.id, jobs, time);
    return Snapshot{time, nodes, jobs, queues, reservations};
}

Result<Snapshot> lastSnapshot(const History& history, ClusterId cluster)
{
    DECK_LET(nodes, history.lastSeen.load<Node>(cluster));
    DECK_LET(jobs, history.lastSeen.load<Job>(cluster));
    DECK_LET(queues, history.lastSeen.load<Queue>(cluster));
    // A list that was never seen must not pass for an empty one.
    if (!nodes.time.isValid() || !jobs.time.isValid())
        return Snapshot();
    return Snapshot{std::min(nodes.time, jobs.time), nodes.items, jobs.items, queues.items};
}

Milliseconds shortestPause(Milliseconds took)
{
    return std::clamp<Milliseconds>(took * 9, 1s, 10min);
}

Milliseconds pauseAfterPoll(Milliseconds took, int failuresInARow)
{
    if (failuresInARow > 0)
        return std::max<Milliseconds>(std::min<Milliseconds>(2s * (1 << std::min(failuresInARow, 6)), 2min), took);
    return std::max<Milliseconds>(shortestPause(took), 15s);
}

} // namespace deck
