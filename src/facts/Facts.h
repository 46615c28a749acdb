#pragma once

#include "facts/FactSet.h"
#include "model/DeferralFacts.h"
#include "model/Fault.h"
#include "model/JobNeeds.h"
#include "model/Priorities.h"
#include "model/ProbeJob.h"
#include "model/Process.h"
#include "model/SchedulerInfo.h"
#include "model/Snapshot.h"
#include "model/Tuning.h"

namespace deck {

struct HeadNodeClock {
    QDateTime time;
    Seconds lead{}; ///< Over this computer's clock.

    /// From the time that an answer tells, in whole seconds.
    static HeadNodeClock toldIn(const CommandOutput& answer, qint64 secondsSince1970);
};

/// What the accounting has of a period.
struct Accounting {
    QList<FinishedJob> jobs;
    QString gap; ///< Says which part could not be read. Empty if all could.
};

struct LogSource {
    QString path;
    QString role; ///< Names it in a snapshot, in place of its path.
    std::optional<Disclosure> disclosure;
};

/// The end of a file on the head node.
struct RemoteFile {
    QByteArray bytes;
    QDateTime now; ///< By the head node's clock, in its time zone.
};

/// The facts that every scheduler has. A back end must register a reader for each that names no default.
namespace fact {

// The scheduler and the head node.

extern const Fact<SchedulerInfo> info;
/// Empty by default.
extern const Fact<Account> account;
/// The name of that account, where it can be read without the scheduler.
extern const Fact<QString> loginName;
/// By default, this computer's clock.
extern const Fact<HeadNodeClock> clock;
/// Empty by default.
extern const Fact<QString> headNodeName;
/// What the scheduler hides from this account, and what would show it. Empty, as by default, if the view is complete.
extern const Fact<QString> blindSpot;
/// The same for finished jobs.
extern const Fact<QString> accountingBlindSpot;
/// Nothing if there is no such file, as by default.
extern const FactOf<std::optional<RemoteFile>, LogSource> log;
/// As the head node sees them, in the same order. Unknown by default.
extern const FactOf<QList<PathState>, QList<PathNeed>> paths;

// The lists.

extern const Fact<QList<Node>> nodes;
/// Waiting tasks of an array may come as one item.
extern const Fact<QList<Job>> jobs;
extern const Fact<QList<Queue>> queues;
/// None by default.
extern const Fact<QList<Reservation>> reservations;
/// The four lists together. Back ends leave it at its default.
extern const Fact<Snapshot> poll;
/// Only a simulated cluster remembers any.
extern const FactOf<QList<Snapshot>, QDateTime> pollsBefore;
/// Those that ended at that time or later. Nothing if the cluster keeps no accounting.
extern const FactOf<std::optional<Accounting>, QDateTime> finishedJobs;

// What holds jobs back.

extern const Fact<std::shared_ptr<const Tuning>> tuning;
/// Of users, accounts and the like. A back end may lack it.
extern const Fact<std::shared_ptr<const Tuning>> limits;
/// The scheduler's configuration file. Its first target is the whole cluster, and a queue's name is a target too.
/// A back end may lack it.
extern const Fact<std::shared_ptr<const Tuning>> configurationFile;
/// One for each job, task or queue instance.
extern const Fact<QList<Fault>> faults;
/// By default each priority is one figure.
extern const Fact<Priorities> priorities;
/// The same, of at least the first jobs of a long queue. By default, of all.
extern const Fact<Priorities> leadingPriorities;
/// Nothing for a scheduler that defers no jobs, as by default.
extern const Fact<std::optional<DeferralFacts>> deferralFacts;
/// Queues whose jobs may end or suspend other jobs in order to start.
extern const Fact<QStringList> preemptingQueues;

// Single jobs and nodes.

/// At least all parts of the jobs and arrays that these ids are of. By default, the whole list.
extern const FactOf<QList<Job>, QStringList> jobsNamed;
/// The id that the list has for a job, where jobs have a second one. By default, and for any other id, the same.
extern const FactOf<JobId, JobId> listedId;
/// At least those of this job. By default, all.
extern const FactOf<QList<Fault>, Job> faultsOfJob;
/// One item for each task of these jobs. By default, from their ranges.
extern const FactOf<QList<Job>, QList<Job>> tasks;
/// Of a waiting job. By default, only what the job's own item tells.
extern const FactOf<JobNeeds, Job> needs;
/// A text for each of these waiting jobs, which is the same for those that ask for the same resources, and differs if
/// only one waits for its begin time or its array's own limit. By default, from their items.
extern const FactOf<QStringList, QList<Job>> requests;
/// The ids of whole jobs for which the scheduler is known to keep no nodes free while they wait. None by default.
extern const Fact<QSet<QString>> jobsNotReserving;
/// The ids of those running jobs that may not run twice, and so cannot be requeued. None by default.
extern const FactOf<QStringList, QList<Job>> notRerunnable;
/// What the scheduler's own tools print about a job, without its environment.
extern const FactOf<QString, Job> jobText;
extern const FactOf<JobOutput, Job> jobOutput;
extern const FactOf<QString, Node> nodeText;
/// By default it fails, for the lack of Feature::NodeProcesses.
extern const FactOf<QList<Process>, Node> processes;
/// By name, of those nodes that tell it. By default, from their items.
extern const FactOf<QHash<QString, QDateTime>, QList<Node>> bootTimes;

// Probe jobs.

/// Why the scheduler would refuse a job of this kind. Empty if it would not, as by default.
extern const FactOf<QString, ProbeJob> objection;
/// Nothing if the scheduler knows no job of that name.
extern const FactOf<std::optional<ProbeJobStatus>, ProbeJob> probeJobStatus;
/// The same for many, by their names. By default, one after the other.
extern const FactOf<QHash<QString, ProbeJobStatus>, QList<ProbeJob>> probeJobStatuses;

} // namespace fact

} // namespace deck
