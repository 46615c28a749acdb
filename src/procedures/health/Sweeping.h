#pragma once

#include "changes/Cluster.h"
#include "diagnosis/health/Check.h"

namespace deck::health {

/// A matrix of nodes by checks, and what it amounts to.
struct Overview {
    QList<Check> checks;       ///< Those that apply to any of the nodes.
    QList<NodeHealth> results; ///< In the order of the nodes' names.
    QList<Finding> findings;
    QStringList notes;
    bool isComplete = true; ///< Otherwise the notes name what could not be checked.
    std::optional<Carrier> carrier;

    /// Counts the nodes by their outcome.
    QString headline() const;
    /// What to say when it has no findings.
    QString allClear() const;
    bool reachedANode() const;
};

struct SweepRequest {
    QStringList nodes; ///< Empty for all.
    bool mayUseClush = true;
    /// Gets each node as it arrives, before it is compared with similar nodes, and how many nodes there will be.
    std::function<void(const NodeHealth&, qsizetype total)> show = [](const NodeHealth&, qsizetype) {};
};

/// Checks nodes, and keeps the results. It only reads. If it is stopped, the nodes that were done are kept too.
Result<Overview> sweep(const Cluster& cluster, const SweepRequest& request, const Stop& stop);

/// The results that were kept, with those of the site's checks. `nodes` are the cluster's, if they are known, and
/// `names` may choose some of them.
Result<Overview> lastOverview(const History& history, ClusterId cluster, const QList<Node>& nodes,
                              const QStringList& names = {});

/// Keeps results, and returns what they amount to. `source` is that of HealthStore::save().
Overview conclude(const Cluster& cluster, const QString& source, const QList<NodeHealth>& results,
                  const QList<Check>& checks, const QList<Node>& nodes);

} // namespace deck::health
