#pragma once

#include "base/EnumKeys.h"
#include "base/Units.h"
#include "model/Device.h"
#include "model/QueueInstance.h"

#include <QDateTime>

namespace deck {

enum class NodeState { Idle, Mixed, Busy, Draining, Offline, Down, Alarm, Error, Maintenance, PoweredDown, Other };

inline const EnumKeys<NodeState> nodeStateKeys{
    {NodeState::Idle, "idle"},
    {NodeState::Mixed, "mixed"},
    {NodeState::Busy, "busy"},
    {NodeState::Draining, "draining"},
    {NodeState::Offline, "offline"},
    {NodeState::Down, "down"},
    {NodeState::Alarm, "alarm"},
    {NodeState::Error, "error"},
    {NodeState::Maintenance, "maintenance"},
    {NodeState::PoweredDown, "powered-down"},
    {NodeState::Other, "other"},
};

struct Node {
    QString name;
    NodeState state = NodeState::Other;
    QString schedulerState; ///< As it came.
    bool offline = false;   ///< Told to take no new jobs.
    bool down = false;      ///< Marked as broken, whether or not it is also offline.
    bool failing = false;   ///< Down in a way that draining would erase.
    bool queueless = false; ///< Cannot be taken offline, as when it has no queue instance.
    bool reserved = false;
    bool responding = true;
    QString reason;
    QString reasonAuthor;
    QDateTime reasonTime;
    int cores = 0; ///< What the scheduler hands out. These are hardware threads if `threadsPerCore` is above 1.
    int coresInUse = 0;
    Mebibytes memory;
    Mebibytes memoryInUse;
    std::optional<double> load;
    int gpus = 0;
    int gpusInUse = 0;
    QStringList features;
    QStringList queues;
    QString version; ///< Of the scheduler's daemon on the node.
    QString system;
    QDateTime bootTime;
    QList<QueueInstance> instances;
    QString address; ///< Where the scheduler reaches it. Empty if that is its name.
    QDateTime lastBusy;
    QString note;                  ///< Where a node that is online can have one, which a reason would replace.
    bool keepsNoReason = false;    ///< For being offline.
    bool recoversByItself = false; ///< No command marks it down or up.
    bool starting = false;         ///< It is booting, and so is not expected to respond.
    bool completing = false;       ///< It starts no job until one that has ended is cleaned up.
    bool isInvalid = false;        ///< Its daemon reports less than is configured, and it cannot be brought online.
    bool isPoweredDown = false;    ///< Also while it is marked as down or offline.
    int daemonPort = 0;            ///< Zero if it is the usual one.
    bool isAutoscaled = false;     ///< An autoscaler may bring it online, or stop it, while it is offline.
    int threadsPerCore = 1;
    std::optional<int> longestReason; ///< In bytes of UTF-8.
    QDateTime resumeTime;             ///< When the scheduler will bring it online by itself.
    std::optional<Seconds> idleTime;  ///< Until it is powered down, if the scheduler tells. Seconds::max() is never.
    QList<Device> devices;            ///< With its GPUs.
    QList<Device> devicesInUse;
    Mebibytes systemMemory;         ///< The part of `memory` that no job can have.
    QString exclusiveUser;          ///< While this user's jobs run, it takes nobody else's.
    int sockets = 0;                ///< Zero if unknown.
    bool isOfflineByDesign = false; ///< As is a head node that runs no jobs. That is no outage.
    QString stateName;              ///< These two are the scheduler's own words, with Vocabulary::showsOwnStates.
    QString healthName;

    /// Such a node has no state of its own to set: it goes offline by having each of its queue instances disabled.
    bool hasInstances() const { return !instances.isEmpty(); }
    /// Whether it is marked as down until somebody lifts the mark.
    bool isHeldDown() const { return down && !recoversByItself && !hasInstances(); }
    /// For schedulers that have queue instances: derives the state, the reason and the cores from them.
    void setInstances(const QList<QueueInstance>& all);

    std::optional<QString> standingNote() const
    {
        return offline || note.isEmpty() ? std::nullopt : std::optional(note);
    }
    bool takesJobs() const { return state == NodeState::Idle || state == NodeState::Mixed || state == NodeState::Busy; }
    /// A load alarm passes by itself.
    bool inService() const { return takesJobs() || state == NodeState::Alarm; }
    int freeCores() const { return takesJobs() && responding && !reserved ? std::max(cores - coresInUse, 0) : 0; }
    /// The scheduler has not marked it as down yet.
    bool hasGoneSilent() const { return (inService() || state == NodeState::Other) && !responding && !starting; }
    bool isPoweredUp() const { return !isPoweredDown && state != NodeState::PoweredDown && !starting; }
    int physicalCores() const { return cores / std::max(threadsPerCore, 1); }
    bool operator==(const Node&) const = default;
};

QStringList namesOf(const QList<Node>& nodes);

/// "16 cores", or "16 cores, 32 threads".
QString processorText(const Node& node);

/// Idle, mixed or busy, for a node that is in service.
NodeState stateByUse(const Node& node);

/// The reason to give a node for going offline. It carries the node's standing note along, so that it can be put back.
/// Where a reason has a limit, the words before the tag are cut short.
QString reasonFor(const Node& node, const QString& reason);
/// That note again, from a reason that ClusterDeck gave.
QString standingNoteIn(const QString& reason);

/// What is wrong with a node, apart from how busy it is.
enum class Health { Good, Warning, Error };

Health healthOf(const Node& node);

QString label(Health health);
QString label(NodeState state);

/// The state in words. One that ClusterDeck does not know is shown as it came.
QString stateText(const Node& node);

} // namespace deck
