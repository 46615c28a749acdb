#pragma once

#include "changes/Plan.h"
#include "schedulers/NodeCommands.h"

namespace deck {

inline constexpr Seconds usualRunTimeout = 1min;

/// A line of the user's for the shells of some nodes.
struct RunRequest {
    QStringList nodes;
    QString line;
    Seconds timeout = usualRunTimeout; ///< On each node.
    /// So many nodes at a time. After a batch in which it fails, no further one is begun.
    std::optional<int> batch;
};

Result<Plan> planRun(const Cluster& cluster, const RunRequest& request, const Stop& stop);

/// The request is the one that the plan was made for. Nodes of batches that were not begun are in no answer.
Result<QList<fanout::Answer>> applyRun(const Cluster& cluster, const Plan& plan, const RunRequest& request,
                                       const Stop& stop);

/// The nodes that are in none of the answers.
QStringList nodesLeftOut(const RunRequest& request, const QList<fanout::Answer>& answers);

/// What was run on this cluster before, without the nodes. The latest comes first, and each line once.
Result<QList<RunRequest>> earlierRuns(const History& history, ClusterId cluster);

QString exitText(const fanout::Answer& answer);

/// "n[01-04] (4 nodes): exit status 1".
QString headline(const fanout::Answer& answer);

} // namespace deck
