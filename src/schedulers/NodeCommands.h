#pragma once

#include "model/Node.h"
#include "site/Command.h"

/// Runs a line on many Unix nodes at once, with the head node's own ssh.
namespace deck::fanout {

/// What some nodes all answered.
struct Answer {
    QStringList nodes;
    std::optional<int> exitStatus; ///< Nothing if no answer came.
    QString output;
};

Command commandFor(const QList<Node>& nodes, const QString& line, Seconds timeout);

/// One answer for each node. The nodes are those of the command, in its order.
QList<Answer> parse(const QStringList& nodes, const QByteArray& output);

/// Identical answers become one, and the most common comes first.
QList<Answer> merged(const QList<Answer>& answers);

/// By node, from answers that have a line such as "btime 1798675738".
QHash<QString, QDateTime> bootTimesIn(const QList<Answer>& answers);

} // namespace deck::fanout
