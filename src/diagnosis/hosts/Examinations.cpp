#include "diagnosis/hosts/Examinations.h"

#include "base/HostList.h"
#include "facts/Facts.h"
#include "facts/JobFacts.h"

#include <future>

namespace deck::hosts {
namespace {

constexpr qsizetype mostNodesOfASymptom = 4;
constexpr qsizetype mostNodesExamined = 12;
// sshd allows 10 sessions in a connection, and other readers need some.
constexpr qsizetype nodesExaminedAtOnce = 4;

/// Spread over the list, since neighbours tend to share a rack or an image.
QList<Node> sampleOf(const QList<Node>& nodes)
{
    if (nodes.size() <= mostNodesOfASymptom)
        return nodes;
    return {nodes.first(), nodes[nodes.size() / 2], nodes.last()};
}

Result<QMap<QString, Verdict>> readVerdictsOnNodes(FactSet& facts)
{
    DECK_LET(nodes, facts.get(fact::nodes));
    const QList<Node> chosen = nodesToExamine(facts, nodes);
    QMap<QString, Verdict> verdicts;
    for (qsizetype first = 0; first < chosen.size(); first += nodesExaminedAtOnce) {
        std::map<QString, std::future<Result<Verdict>>> visits;
        for (const Node& node : chosen.mid(first, nodesExaminedAtOnce))
            visits[node.name] =
                std::async(std::launch::async, [&facts, node] { return facts.get(fact::verdictOnNode, node); });
        for (auto& [name, visit] : visits) {
            if (const Result<Verdict> verdict = visit.get())
                verdicts[name] = *verdict;
            else
                facts.addGap(Tr::tr("Not examined: %1. %2").arg(name, verdict.error().message.simplified()));
        }
    }
    return verdicts;
}

Result<Verdict> readNoVerdict(FactSet&, const Node&)
{
    return Verdict{.outcome = Verdict::Outcome::Unknown};
}

/// Each line once, after the nodes that it holds for.
QStringList mergedEvidence(const QStringList& nodes, const QMap<QString, Verdict>& verdicts)
{
    // Logs differ in their times, and one node's is enough to show the cause.
    QStringList lines;
    for (const QString& line : verdicts[nodes.first()].evidence) {
        QStringList sharing = nodes;
        sharing.removeIf([&](const QString& node) { return !verdicts[node].evidence.contains(line); });
        lines << Tr::tr("%1: %2").arg(foldHostList(sharing), line);
    }
    return lines;
}

} // namespace

std::optional<KnownReason> knownReasonOf(const QString& reason, const Traits& traits)
{
    if (!traits.silenceReason.isEmpty() && reason.startsWith(traits.silenceReason))
        return KnownReason{traits.silenceReason};
    const auto found = std::ranges::find_if(traits.knownReasons,
                                            [&](const KnownReason& known) { return reason.startsWith(known.start); });
    return found == traits.knownReasons.end() ? std::nullopt : std::optional(*found);
}

QSet<QString> nodesOfSlowTransitions(FactSet& facts)
{
    const QDateTime now = facts.get(fact::clock).value_or(HeadNodeClock{facts.now()}).time;
    QSet<QString> names;
    for (const auto& [job, since] : facts.get(fact::transitions).value_or(QList<Transition>())) {
        if (Seconds(since.secsTo(now)) <= usualTransition)
            continue;
        for (const QString& name : hostsNamedBy(job.nodes))
            names << name;
    }
    return names;
}

QList<Node> nodesToExamine(FactSet& facts, const QList<Node>& nodes)
{
    const QSet<QString> slow = nodesOfSlowTransitions(facts);
    QMap<QString, QList<Node>> bySymptom;
    for (const Node& node : nodes) {
        if (isSuspect(node, facts.traits()) || (slow.contains(node.name) && !node.starting))
            bySymptom[symptomOf(node, facts.traits())] << node;
    }
    QList<Node> chosen;
    for (qsizetype round = 0; round < mostNodesOfASymptom; ++round) {
        for (const QList<Node>& alike : std::as_const(bySymptom))
            chosen += sampleOf(alike).mid(round, 1);
    }
    return chosen.mid(0, mostNodesExamined);
}

bool isSuspect(const Node& node, const Traits& traits)
{
    if (node.starting || (node.isPoweredDown && !node.down))
        return false;
    if (node.hasInstances())
        return node.down;
    if (node.down || node.offline)
        return node.isInvalid || knownReasonOf(node.reason, traits);
    return !node.responding;
}

QString symptomOf(const Node& node, const Traits& traits)
{
    const std::optional<KnownReason> known = knownReasonOf(node.reason, traits);
    return QString("%1%2%3 %4")
        .arg(node.down)
        .arg(node.responding)
        .arg(node.completing)
        .arg(known && known->namesTheFault ? known->start : node.reason);
}

QString NodeGroup::causeText() const
{
    if (verdict.cause.isEmpty() || examined.size() == nodes.size())
        return verdict.cause;
    return Tr::tr("%1 were examined: %2").arg(foldHostList(examined), verdict.cause);
}

QList<NodeGroup> groupByVerdict(const QList<Node>& nodes, const FactSet& facts)
{
    const QMap<QString, Verdict>* found = facts.find(fact::verdictsOnNodes);
    return groupByVerdict(nodes, found ? *found : QMap<QString, Verdict>());
}

void addVerdictOnNodes(Finding& finding, const NodeGroup& group)
{
    const Verdict& verdict = group.verdict;
    finding.evidence += verdict.evidence;
    if (verdict.cause.isEmpty())
        return;
    finding.summary += ' ' + Tr::tr("On %1: %2").arg(foldHostList(group.examined), verdict.cause);
    if (verdict.advice.isEmpty())
        return;
    finding.advice = finding.next.tool == Tool::Online ? verdict.advice : verdict.advice + ' ' + finding.advice;
    if (verdict.outcome == Verdict::Outcome::Faulty && finding.next.tool == Tool::Online)
        finding.next = {};
}

QList<NodeGroup> groupByVerdict(const QList<Node>& nodes, const QMap<QString, Verdict>& verdicts)
{
    QMap<QString, NodeGroup> byCause;
    QList<Node> others;
    for (const Node& node : nodes) {
        if (const auto verdict = verdicts.constFind(node.name); verdict == verdicts.cend()) {
            others << node;
        } else {
            NodeGroup& group = byCause[verdict->cause];
            if (group.nodes.isEmpty())
                group.verdict = *verdict;
            group.nodes << node;
            group.examined << node.name;
        }
    }
    for (NodeGroup& group : byCause)
        group.verdict.evidence = mergedEvidence(group.examined, verdicts);
    if (!others.isEmpty()) {
        // That some have recovered says nothing about the rest.
        const bool agree = byCause.size() == 1 && byCause.first().examined.size() > 1 &&
                           byCause.first().verdict.outcome != Verdict::Outcome::Recovered;
        (agree ? byCause.first() : byCause[QString()]).nodes += others;
    }
    return byCause.values();
}

Result<MaybeVerdict> judgeController(FactSet& facts)
{
    constexpr qint64 lately = 300;
    if (!facts.outage())
        return std::nullopt;
    DECK_LET(servers, facts.get(fact::servers));
    if (servers.isEmpty())
        return std::nullopt;
    const HostState& host = servers.first();
    MaybeVerdict verdict =
        firstVerdict({judgeFromOutside(host), judgeDaemon(host, Daemon::Role::Controller), judgeFirewall(host),
                      judgeVitalDisks(host), judgeLog(host, Daemon::Role::Controller, host.now.addSecs(-lately))});
    if (!verdict && host.daemons.value(0).runs == true)
        verdict = {.outcome = Verdict::Outcome::Unknown,
                   .cause = Tr::tr("%1 is running there.").arg(host.daemons.first().daemon.name),
                   .evidence = host.daemons.first().log.ending(),
                   .advice = Tr::tr("The daemon may be overloaded, or may be waiting for a file system, a name service "
                                    "or its accounting.")};
    if (verdict && !verdict->cause.isEmpty())
        verdict->cause = Tr::tr("The controller is on %1. %2").arg(host.label(), verdict->cause);
    return verdict;
}

} // namespace deck::hosts

namespace deck::fact {

constexpr FactOf<hosts::Verdict, Node> verdictOnNode{{"node-examination", Cost::EachSubject}, hosts::readNoVerdict};
constexpr Fact<QMap<QString, hosts::Verdict>> verdictsOnNodes{{"node-examinations", Cost::EachSubject},
                                                              hosts::readVerdictsOnNodes};
constexpr Fact<hosts::MaybeVerdict> verdictOnOutage{{"outage-examination", Cost::Cheap}, hosts::judgeController};

} // namespace deck::fact
