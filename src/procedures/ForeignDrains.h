#pragma once

#include "changes/Plan.h"

namespace deck {

/// Nodes that carry the tag of an operation which this workstation's journal does not have.
struct ForeignDrain {
    OperationId id;
    QString reason;
    QString author;
    QDateTime since;
    QStringList nodes;
    QString runsOn; ///< If it is running here after all: the other name under which this cluster was added.

    /// A bisection's drains are temporary. Other operations' drains are meant to stay.
    bool isOfBisection() const;
    QString text() const;
};

QList<ForeignDrain> findForeignDrains(const Cluster& cluster, const QList<Node>& nodes);

/// Brings back the nodes of these operations, or with none named, those of every bisection.
Result<Plan> planForeignRecovery(const Cluster& cluster, QList<ForeignDrain> drains, const QStringList& ids,
                                 const Stop& stop);

} // namespace deck
