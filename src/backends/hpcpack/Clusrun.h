#pragma once

#include "diagnosis/health/Sample.h"
#include "schedulers/NodeCommands.h"

namespace deck::hpcpack {

Command clusrunCommand(const QStringList& nodes, const QString& line, Seconds timeout);
/// In the order of the nodes, one answer each. It fails if clusrun got to no node.
Result<QList<fanout::Answer>> clusrunAnswers(const QStringList& nodes, const QByteArray& json);
Result<health::Carrier> sampleWithClusrun(FactSet& facts, const health::Sampling& sampling);

/// The reader of fact::bootTimes.
Result<QHash<QString, QDateTime>> readBootTimes(FactSet& facts, const QList<Node>& nodes);

} // namespace deck::hpcpack
