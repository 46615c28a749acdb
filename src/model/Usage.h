#pragma once

#include "base/Period.h"
#include "model/Job.h"
#include "model/Node.h"

namespace deck {

/// What a job was given, and what it used of that. What was not measured is empty.
struct JobUsage {
    Job job;
    std::optional<Milliseconds> cpuTime;
    std::optional<Mebibytes> peakMemory; ///< On all its nodes together.
    std::optional<double> gpuPercent;    ///< The mean over its GPUs, in its busiest step.
};

struct UsageList {
    QList<JobUsage> jobs;
    bool countsGpus = true; ///< Otherwise the accounting does not tell which jobs had GPUs.
};

/// One GPU that a job holds.
struct HeldGpu {
    QString node;
    QString type;
    std::optional<int> index;
    JobId job;
};

/// An account, or a user in an account. In a list, each is followed by those below it.
struct AccountEntry {
    QString account;
    QString user;
    QString queue; ///< If the entry holds only there.
    int depth = 0;
    QString shares;                     ///< As they were set: a number, or a word such as "parent".
    std::optional<double> sharePercent; ///< Among the entries beside it, as is the use.
    std::optional<double> usePercent;
    std::optional<double> fairShare; ///< From 0 to 1. A higher one raises the priority of jobs.
    QStringList limits;              ///< Its own, such as "MaxJobs=10".
    QString limitTarget;             ///< What fact::limits calls it.
};

/// What the accounting remembers of the nodes: how large the cluster was, or that one node was out of service.
struct AccountedEvent {
    QString node; ///< Empty for the whole cluster.
    Period period;
    NodeState state = NodeState::Idle;
    QString reason;
    int cores = 0;
    int nodes = 0;
    int gpus = 0;
};

} // namespace deck
