#pragma once

#include "diagnosis/waiting/Occupancy.h"
#include "model/Finding.h"
#include "model/JobNeeds.h"

#include <QSet>

namespace deck {

/// What reservations of some of a node's cores leave for one job.
struct CoreShare {
    int cores = 0;
    int freeCores = 0;
};

/// What reservations keep of a node's memory and GPUs. The idle part is what their own jobs do not use.
struct Withheld {
    Mebibytes memory;
    Mebibytes idleMemory;
    int gpus = 0;
    int idleGpus = 0;
};

struct WaitEvidence {
    Job job;
    JobNeeds needs;
    std::optional<Finding> fault; ///< An error, deferral or hold of this job.
    QStringList queueExcesses;    ///< Its queue's limits that it is over, in words.
    waiting::Occupancy occupancy;
    QSet<QString> notCompeting;        ///< The ids of jobs that rank higher, but take no node from this job.
    QHash<QString, CoreShare> shares;  ///< By node. causesOfWaiting() works them out.
    QHash<QString, Withheld> withheld; ///< By node.
};

/// Every cause, the ones that somebody must act on first. An Error is one that waiting will never end. None at all
/// means that the job could start now.
QList<Finding> causesOfWaiting(const WaitEvidence& evidence, const Snapshot& snapshot);

/// The nodes that the job would get if other jobs left them free. Empty if more than other jobs keeps it waiting.
QStringList nodesAwaitedBy(const WaitEvidence& evidence, const Snapshot& snapshot);

/// Whether the job was sent to a queue that the node is in.
bool mayUse(const Job& job, const Node& node);

/// False if one of these causes would stay however many nodes like the present ones were added.
bool moreNodesWouldHelp(const QList<Finding>& causes);
/// How many nodes the job needs beyond all that exist.
int missingNodesIn(const QList<Finding>& causes);

} // namespace deck
