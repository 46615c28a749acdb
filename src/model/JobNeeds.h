#pragma once

#include "base/Text.h"
#include "base/Units.h"
#include "model/Device.h"
#include "model/Finding.h"
#include "model/Ids.h"
#include "model/PriorityUnit.h"

#include <QDateTime>
#include <QHash>
#include <QSet>
#include <QStringList>

namespace deck {

/// A limit, quota or licence that stands in a job's way.
struct Shortage {
    enum class Kind {
        Limit,
        Licence,
        Budget,  ///< What has been used does not come back when a job ends.
        Minimum, ///< The job asks for less than `allowed`.
    };
    /// To what the limit applies.
    enum class Scope { Job, Node, User, Account, All };
    enum class Unit { Jobs, Cpus, Slots, Nodes, Gpus, Memory, Time, Other }; ///< Memory is in MiB, and time in seconds.

    Kind kind = Kind::Limit;
    Scope scope = Scope::All;
    QString user;    ///< If the limit is for this user alone.
    QString source;  ///< What has the limit, in words that a user knows: "QOS “small”". Or the licence's name.
    QString setting; ///< As an administrator finds it: "MaxTRESPU=cpu=8".
    Unit unit = Unit::Other;
    QString resource; ///< Names a Unit::Other, or a size that is not of memory.
    double allowed = 0;
    double wanted = 0;
    double inUse = 0;
    QStringList holders;      ///< The running jobs that count towards `inUse`.
    QString note;             ///< A further sentence of evidence.
    bool isOwnChoice = false; ///< The job's owner set it.
    QList<Remedy> remedies;   ///< They raise the limit just enough for the job.

    /// The job alone breaks it, so waiting does not help.
    bool isForGood() const { return kind == Kind::Minimum || wanted > allowed; }
};

/// The features that a job's nodes must have.
struct FeatureNeeds {
    QString text;               ///< As the owner wrote them.
    QList<QStringList> choices; ///< Each node needs all the features of one of these.
    QStringList shared;         ///< All nodes need the same one of these.
    QMap<QString, int> counts;  ///< So many of the nodes need each of these.
};

/// What a node has for one job, where the back end can tell better than the list of nodes.
struct NodeOffer {
    int cores = 0;
    int coresWhenEmpty = 0;
    QString reason;     ///< Why it has no more.
    QStringList queues; ///< Those through which the job could use the node.
};

/// What decides which of two waiting jobs the scheduler considers first.
enum class JobOrder { Priority, Submission, Unknown };

/// Whole sentences that quote the settings behind a job's state. Each is empty where no setting is to blame.
struct SettingsOfJob {
    QStringList shape;     ///< They decide which nodes can hold the job.
    QString timeLimit;     ///< The job seems to have its time limit from a default.
    QString backfill;      ///< No job may pass one that is ahead.
    QString order;         ///< Jobs do not go by their priority.
    QString noPreemption;  ///< No job is stopped for another.
    QString memoryDefault; ///< Advice: a job that names no memory gets all of a node's.
    QString userLimit;     ///< Advice: one user may take all nodes.
    QList<Remedy> memoryDefaultRemedies;
    QList<Remedy> userLimitRemedies;
    /// By queue: its jobs go first on the nodes that it shares with the job's.
    QMap<QString, QString> higherQueues;
};

/// What a scheduler tells about one waiting job, beyond its lists.
struct JobNeeds {
    QString queueTitle; ///< "partition batch". Empty if the scheduler calls it a queue.
    int coresPerNode = 1;
    int coresPerTask = 1; ///< They must be on one node.
    std::optional<int> mostNodes;
    std::optional<int> queueCoresPerNode; ///< For all the jobs of its queue together.
    std::optional<int> threadsPerCore;    ///< It leaves the other threads of its cores unused.
    bool getsWholeCores = false;
    bool countsThreads = false; ///< Some of the scheduler's "cores" are hardware threads.
    int socketsPerNode = 0;
    int coresPerSocket = 0; ///< Physical cores that each socket must have.
    std::optional<int> mostTasksPerSocket;
    bool wantsAdjacentNodes = false; ///< In the scheduler's order of nodes.
    QString switchWish;              ///< A sentence, if it holds out for nodes that are on few network switches.
    Mebibytes memoryPerNode;
    Mebibytes memoryPerCore;
    Mebibytes memoryPerGpu;
    bool wantsAllMemory = false; ///< It gets all of each node's if `countsMemory`, as when it named none.
    bool countsMemory = true;    ///< The scheduler hands memory out, as it does cores.
    QList<Device> devicesPerNode;
    QList<Device> devices; ///< On all its nodes together.
    bool wantsWholeNodes = false;
    bool sharesOnlyWithOwner = false;
    FeatureNeeds features;
    QStringList requiredNodes;
    QStringList allowedNodes; ///< To choose from. Empty if any will do.
    QStringList excludedNodes;
    QHash<QString, NodeOffer> offers; ///< By node.
    QString reservation;
    QList<JobId> prerequisites;
    QList<JobId> failedPrerequisites; ///< They have ended in a way that keeps the job from ever starting.
    QDateTime notBefore;
    QDateTime expectedStart;
    QList<Shortage> shortages;
    /// Its queue's limits that it is over, in words. Nothing if they are to be taken from the cluster's Tuning.
    std::optional<QStringList> queueExcesses;
    QList<Remedy> queueRemedies;     ///< For those.
    QList<Finding> obstacles;        ///< Causes that only this scheduler has, in the back end's words.
    QStringList nodesTakenByDefault; ///< On each, a job that named no memory was given all of it.
    /// The running jobs that have GPUs. Read only for a job that waits for some.
    std::optional<QStringList> gpuHolders;
    JobOrder order = JobOrder::Priority;
    PriorityUnit priorityUnit;
    bool ordersQueuesTogether = false; ///< That order holds between the jobs of different queues too.
    /// The whole jobs that the scheduler says it has put first, whatever their queue and priority.
    QSet<QString> jobsPutFirst;
    /// Jobs ahead that cannot start are not in its way, and only their own needs tell which those are.
    bool passesStuckJobs = false;
    bool mayUseBusyNodes = false; ///< It may preempt other jobs, or share their cores.
    bool usesLicences = false;
    bool reservesNodes = true; ///< While it waits, the scheduler may keep free nodes from the jobs behind it.
    std::optional<int> mostJobsReserving; ///< The scheduler does that for only so many jobs.
    SettingsOfJob settings;
    QString refusal;     ///< The scheduler's words, if it says that it will never run the job as it is.
    QStringList remarks; ///< The scheduler's own words.

    /// "8 cores", or "8 CPUs" where those may be threads.
    QString coresText(int count) const { return countsThreads ? cpuCount(count) : coreCount(count); }
};

} // namespace deck
