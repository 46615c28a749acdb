#pragma once

#include "diagnosis/Waiting.h"
#include "model/Prospect.h"

namespace deck::waiting {

/// They point into a Snapshot.
using Nodes = QList<const Node*>;

QStringList namesIn(const Nodes& nodes);

/// The arithmetic of whether one job fits on nodes.
class Fit {
public:
    enum class When { Empty, Now };

    Fit(const WaitEvidence& evidence, When when);

    /// The cores that the job could use there. Zero if the node cannot take any part of the job.
    int coresOn(const Node& node) const { return roomOn(node).cores; }
    bool isEnough(const Nodes& nodes) const;
    /// How many nodes like the best of these the job needs.
    int nodesNeeded(const Nodes& nodes) const;
    /// Whether it is memory that keeps the job from cores that are idle there.
    bool lacksMemoryOn(const Node& node) const { return roomOn(node).bound == Bound::Memory; }
    Footprint footprintOn(const Nodes& nodes) const;

    /// "16 cores on 2 nodes, 4 GiB of memory on each node, 2 GPUs".
    QString request() const;
    /// What each node has too little of. Nodes with the same lack share a line.
    QStringList describe(const Nodes& nodes) const;

private:
    /// What keeps a node from giving more.
    enum class Bound { Cores, Threads, Sockets, QueueShare, Reservation, Memory, Devices, Features, Sharing, Offer };
    struct Room {
        int cores = 0;
        Bound bound = Bound::Cores;
    };

    Room roomOn(const Node& node) const;
    Room processorsOn(const Node& node) const;
    int queueCoresOn(const Node& node) const;
    qint64 memoryOn(const Node& node) const;
    int coresWithMemory(const Node& node) const;
    qint64 devicesOn(const Node& node, const Device& kind) const;
    bool isOpenToOwner(const Node& node) const;
    bool haveEnough(Nodes nodes) const;
    bool haveEnoughInOrder(Nodes nodes) const;
    QString lackOn(const Node& node) const;
    QString devicesText(const Node& node) const;

    const Job& m_job;
    const JobNeeds& m_needs;
    const Occupancy& m_occupancy;
    const QHash<QString, CoreShare>& m_shares;
    const QHash<QString, Withheld>& m_withheld;
    bool m_isNow;
    int m_leastNodes;
};

} // namespace deck::waiting
