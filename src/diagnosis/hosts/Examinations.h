#pragma once

#include "diagnosis/hosts/Verdict.h"
#include "model/Finding.h"
#include "model/Traits.h"

namespace deck::hosts {

/// Whether the scheduler itself has lost the node or taken it out of service.
bool isSuspect(const Node& node, const Traits& traits);

/// Those that take longer than usual to start or end a job.
QSet<QString> nodesOfSlowTransitions(FactSet& facts);
/// A few suspects of each symptom. One of each comes before a second of any.
QList<Node> nodesToExamine(FactSet& facts, const QList<Node>& nodes);

/// The same for nodes that have the same symptom.
QString symptomOf(const Node& node, const Traits& traits);

/// The entry of the scheduler's reasons that this one is a case of.
std::optional<KnownReason> knownReasonOf(const QString& reason, const Traits& traits);

/// Nodes of one symptom that share a verdict.
struct NodeGroup {
    QList<Node> nodes;
    QStringList examined;
    Verdict verdict{.outcome = Verdict::Outcome::Unknown}; ///< Its evidence names the nodes.

    /// The cause, with the nodes that it is known of if those are not all. Empty if it is unknown.
    QString causeText() const;
};

/// Splits nodes of one symptom by their causes. Those that were not examined join the others only if all of those
/// agree.
QList<NodeGroup> groupByVerdict(const QList<Node>& nodes, const QMap<QString, Verdict>& verdicts);
/// The same, by fact::verdictsOnNodes if that has been read.
QList<NodeGroup> groupByVerdict(const QList<Node>& nodes, const FactSet& facts);

/// For a finding about jobs: adds what is wrong on their nodes, if that is known.
void addVerdictOnNodes(Finding& finding, const NodeGroup& group);

} // namespace deck::hosts

namespace deck::fact {

/// Examines one node. Unknown by default.
extern const FactOf<hosts::Verdict, Node> verdictOnNode;
/// By name, of a few suspects for each symptom.
extern const Fact<QMap<QString, hosts::Verdict>> verdictsOnNodes;
/// Why the scheduler does not answer. It has no value while it answers, or if the cause is unknown.
extern const Fact<hosts::MaybeVerdict> verdictOnOutage;

} // namespace deck::fact

namespace deck::hosts {

/// The default reader of fact::verdictOnOutage.
Result<MaybeVerdict> judgeController(FactSet& facts);

} // namespace deck::hosts
