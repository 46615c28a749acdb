#pragma once

#include "diagnosis/health/Check.h"

#include <QSet>

namespace deck::health {

/// Runs the checks on samples, one at a time as they arrive.
class Judge {
public:
    /// `earlier` has the last result of each node. `listed` is when the scheduler's list of nodes was read.
    Judge(QList<Check> checks, const QList<NodeHealth>& earlier, QDateTime listed);

    NodeHealth judge(const Sample& sample, const QDateTime& now);

private:
    QString shared(const QString& text);

    QList<Check> m_checks;
    QHash<QString, NodeHealth> m_earlier;
    QDateTime m_listed;
    // Thousands of nodes have the same few of these.
    QSet<QString> m_texts;
    QSet<QStringList> m_lists;
};

/// Adds a problem for each amount that has fallen, such as a link's rate. It stays until the amount is back, or for a
/// week.
void compareWithEarlier(NodeHealth& result, const NodeHealth& earlier, const QList<Check>& checks);
/// Adds the problems of nodes that are the odd ones out. `others` are further results to compare with.
void compareWithPeers(QList<NodeHealth>& results, const QList<NodeHealth>& others, const QList<Check>& checks);

/// Nodes with the same problem are one finding. The worst come first.
QList<Finding> findingsOf(const QList<NodeHealth>& results, const QList<Check>& checks, const QList<Node>& nodes);
/// Whether a finding from findingsOf() points to something that its nodes share.
bool isShared(const Finding& finding);
/// A sentence for each thing that could not be read, with its nodes.
QStringList gapsOf(const QList<NodeHealth>& results);

} // namespace deck::health
