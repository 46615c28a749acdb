#pragma once

#include "base/Units.h"

#include <QStringList>

namespace deck {

/// A job that ClusterDeck submits to look for a symptom.
struct ProbeJob {
    QString name; ///< Unique, so that the job can be found even if the reply to its submission is lost.
    QString commandLine;
    QString queue;            ///< Empty for the default.
    QStringList nodes;        ///< All of these are allocated. Empty leaves the choice to the scheduler.
    bool onEveryNode = false; ///< Otherwise the command runs once, and may start its own ranks.
    int sweepTasks = 0;       ///< Above zero, the job is a sweep of that many one-core tasks.
    Seconds timeLimit{};
    // These three need Feature::BenchmarkJobs.
    std::optional<QString> reportedText; ///< If set, its status gets the last line of output that has this text.
    bool takesWholeNodes = false;
    int gpusPerNode = 0;
};

struct ProbeJobStatus {
    bool finished = false;
    /// A limit, a reservation or another job keeps tasks waiting, as it would on a healthy cluster.
    bool heldBackByPolicy = false;
    int runningCores = 0;
    Seconds runTime{};
    std::optional<int> exitStatus; ///< Absent if somebody cancelled the job.
    QString schedulerState;
    QString reportedLine; ///< One for each node that ran the command. After a failure, the last line of all.
    std::optional<Milliseconds> exactTime; ///< Of its command alone.
};

} // namespace deck
