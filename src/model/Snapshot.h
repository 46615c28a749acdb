#pragma once

#include "base/Result.h"
#include "model/Job.h"
#include "model/Node.h"

namespace deck {

enum class QueueState {
    Open,
    Closed,  ///< Accepts no jobs, and runs those that it has.
    Stopped, ///< Accepts jobs, and starts none.
    Inactive,
    Other,
};

inline const EnumKeys<QueueState> queueStateKeys{
    {QueueState::Open, "open"},         {QueueState::Closed, "closed"}, {QueueState::Stopped, "stopped"},
    {QueueState::Inactive, "inactive"}, {QueueState::Other, "other"},
};

/// Slurm calls it a partition.
struct Queue {
    QString name;
    QueueState state = QueueState::Other;
    QString schedulerState;
    bool isDefault = false;
    QString nodes; ///< A folded host list.
    int nodeCount = 0;
    int cores = 0;
    std::optional<Seconds> timeLimit;
    QList<QueueInstance> instances;

    /// Such a queue has no state of its own to set: it is closed by having each of its instances disabled.
    bool hasInstances() const { return !instances.isEmpty(); }
};

struct Reservation {
    QString name;
    QString nodes; ///< A folded host list.
    QDateTime start;
    QDateTime end;
    QStringList users;
    QStringList flags;
    QStringList accounts;
    QHash<QString, int> coresByNode;        ///< Physical cores, on each node of which it holds only some.
    QHash<QString, Mebibytes> memoryByNode; ///< On those nodes, where the scheduler reserves memory and GPUs too.
    QHash<QString, int> gpusByNode;
    bool isPlain = true; ///< The members above are all that it would take to make it again.

    bool isMaintenance() const { return !flags.filter("maint", Qt::CaseInsensitive).isEmpty(); }
};

/// A cluster as one poll saw it.
struct Snapshot {
    QDateTime time; ///< Invalid when nothing has been seen yet.
    QList<Node> nodes;
    QList<Job> jobs;
    QList<Queue> queues;
    QList<Reservation> reservations;
    QString blindSpot; ///< What the scheduler hides from this account. Empty if the view is complete.
};

/// It is open if any instance is.
Queue queueOfInstances(const QList<QueueInstance>& instances);

QString stateText(const Queue& queue);

/// Fails for names that a user gave, if one of them is of no queue.
Result<> checkQueuesExist(const QStringList& names, const QList<Queue>& queues);

/// The ids of the jobs on each node that has work, with suspended jobs. A node's list is empty if its jobs are hidden.
QHash<QString, QStringList> workByNode(const QList<Node>& nodes, const QList<Job>& jobs);

/// One busy process gives a load of 1.
inline constexpr double strayLoad = 0.8;
/// The load of a job takes this long to fade.
inline constexpr Seconds loadFadingTime = 10min;

/// The nodes that answer and have no job.
QList<Node> joblessNodes(const QList<Node>& nodes, const QList<Job>& jobs);

/// The highest load first.
QList<Node> loadedWithoutJobs(const QList<Node>& nodes, const QList<Job>& jobs, double leastLoad = strayLoad);

} // namespace deck
