#pragma once

#include "history/History.h"

namespace deck {

/// An error if that time was not observed.
Result<Snapshot> nodesAt(const History& history, ClusterId cluster, const QDateTime& time);

/// Nodes that changed alike.
struct NodeDifference {
    QStringList nodes;
    QString before;
    QString after;
};

/// Of state, reason and size. How busy a node is does not count.
QList<NodeDifference> differences(const QList<Node>& before, const QList<Node>& after);

/// A line of a node's timeline.
struct Happening {
    enum class Kind { State, Operation, Gap };

    QDateTime time;
    Kind kind = Kind::State;
    QString text;
};

inline const EnumKeys<Happening::Kind> happeningKindKeys{
    {Happening::Kind::State, "state"}, {Happening::Kind::Operation, "operation"}, {Happening::Kind::Gap, "gap"}};

/// The latest comes first.
Result<QList<Happening>> timelineOf(const History& history, ClusterId cluster, const QString& node);

/// "Offline (fan)", or "In service".
QString conditionText(std::optional<NodeState> state, const QString& reason);

} // namespace deck
