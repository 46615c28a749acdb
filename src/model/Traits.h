#pragma once

#include "model/JobControls.h"
#include "model/Vocabulary.h"

#include <QMap>

namespace deck {

/// What some schedulers cannot do.
enum class Feature {
    OfflineReasons,
    JobAcrossNodes,
    OnlineWhileDraining,
    NodeProcesses,
    Nice,
    Priority,
    Requeue,
    QueueSwitch,
    RunOnNodes,
    DaemonRestart,
    ForcedDeletion,
    Limits,             ///< It has fact::limits.
    ConfigurationFile,  ///< It has fact::configurationFile.
    Reservations,       ///< ClusterDeck can make, move and delete them.
    BenchmarkJobs,      ///< A probe job can take whole nodes, and report a line of its output.
    UnaskedHealthChecks ///< Reading a node leaves so little trace that a diagnosis may do it.
};

/// A reason that the scheduler itself gives a node.
struct KnownReason {
    QString start; ///< Figures or job ids may follow.
    QString advice;
    bool namesTheFault = true; ///< Otherwise nodes share a fault only if all of their reason is the same.
};

/// How a scheduler differs from others, as far as that is known without asking it.
struct Traits {
    QMap<Feature, QString> lacking; ///< With the reason, in a sentence. Scheduler::lacks() derives some more.
    JobControls jobs;
    QString silenceReason; ///< Of a node that stopped answering. Empty if it keeps no reasons.
    QList<KnownReason> knownReasons;
    QString nodeDaemon;            ///< The name of its process on a Unix node.
    QStringList nodeServices;      ///< The names under which that daemon may be installed as a service.
    bool restartKeepsJobs = false; ///< A node's jobs go on while that daemon restarts.
    bool defersJobs = false;       ///< It puts a job aside for a while after a failed start.
    Vocabulary words;
    QString untested; ///< Says so, if the back end has never met the real scheduler.
};

} // namespace deck
