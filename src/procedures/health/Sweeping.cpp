#include "procedures/health/Sweeping.h"

#include "base/HostList.h"
#include "base/Text.h"
#include "base/Tr.h"
#include "diagnosis/health/Judge.h"
#include "facts/Facts.h"
#include "procedures/NodeActions.h"

namespace deck::health {
namespace {

Overview overviewOf(QList<NodeHealth> results, QList<Check> checks, const QList<Node>& nodes)
{
    std::ranges::sort(results, naturalLess, &NodeHealth::node);
    QSet<QStringList> lists;
    QSet<QString> applying;
    for (const NodeHealth& result : std::as_const(results)) {
        lists << result.passed << result.unknown;
        for (const Problem& problem : result.problems)
            applying << problem.check;
    }
    for (const QStringList& keys : std::as_const(lists))
        applying.unite({keys.begin(), keys.end()});
    checks.removeIf([&](const Check& check) { return !applying.contains(check.key); });
    const QStringList gaps = gapsOf(results);
    return {.checks = checks,
            .results = results,
            .findings = findingsOf(results, checks, nodes),
            .notes = gaps,
            .isComplete = gaps.isEmpty()};
}

QList<HealthStore::Offence> offencesIn(const Overview& overview, const QDateTime& now)
{
    QList<HealthStore::Offence> offences;
    for (const Finding& finding : overview.findings) {
        const Blame blame = std::ranges::find(overview.checks, finding.rule, &Check::rule)->blame;
        if (finding.severity == Severity::Info || finding.isMuted || isShared(finding) || blame == Blame::Server ||
            blame == Blame::Application)
            continue;
        for (const QString& node : finding.subjects)
            offences.append({node, finding.rule, now});
    }
    return offences;
}

/// While the scheduler is down, names have to do.
Result<QList<Node>> nodesToCheck(FactSet& facts, const QStringList& names)
{
    const Result<QList<Node>>& all = facts.get(fact::nodes);
    if (all)
        return names.isEmpty() ? *all : pickNodes(*all, names);
    if (names.isEmpty() || !facts.outage())
        return all;
    QList<Node> nodes;
    for (const QString& name : names)
        nodes.append({.name = name});
    return nodes;
}

/// Earlier results of other nodes, as far as they are fresh enough to compare with.
QList<NodeHealth> peersAmong(QList<NodeHealth> earlier, const QList<NodeHealth>& results, const QDateTime& now)
{
    QSet<QString> renewed;
    for (const NodeHealth& result : results)
        renewed << result.node;
    earlier.removeIf(
        [&](const NodeHealth& result) { return renewed.contains(result.node) || result.time < now.addDays(-1); });
    return earlier;
}

QList<NodeHealth> recentHangsAmong(QList<NodeHealth> earlier, const QList<Node>& nodes, const QDateTime& now)
{
    earlier.removeIf([&](const NodeHealth& result) {
        return result.time < now.addSecs(-3600) || result.outcomeOf(hungLoginKey) != Outcome::Warning ||
               std::ranges::count(nodes, result.node, &Node::name) == 0;
    });
    return earlier;
}

void merge(NodeHealth& result, const NodeHealth& ofSite)
{
    result.node = ofSite.node;
    result.time = result.time.isValid() ? result.time : ofSite.time;
    result.passed += ofSite.passed;
    result.unknown += ofSite.unknown;
    result.problems += ofSite.problems;
    result.gaps += ofSite.gaps;
}

} // namespace

QString Overview::headline() const
{
    const auto count = [this](Outcome outcome) { return std::ranges::count(results, outcome, &NodeHealth::worst); };
    return Tr::tr("Nodes checked: %L1. With faults: %L2. With warnings: %L3. Could not be checked: %L4.")
        .arg(results.size() - count(Outcome::Unknown))
        .arg(count(Outcome::Fault))
        .arg(count(Outcome::Warning))
        .arg(count(Outcome::Unknown));
}

bool Overview::reachedANode() const
{
    return std::ranges::count(results, Outcome::Unknown, &NodeHealth::worst) < results.size();
}

QString Overview::allClear() const
{
    if (!reachedANode())
        return Tr::tr("No node could be checked.");
    return isComplete ? Tr::tr("No problem was found.") : Tr::tr("The checks that could run found no fault.");
}

Overview conclude(const Cluster& cluster, const QString& source, const QList<NodeHealth>& results,
                  const QList<Check>& checks, const QList<Node>& nodes)
{
    Overview overview = overviewOf(results, checks, nodes);
    History& history = *cluster.history;
    std::ignore = history.findings.markMuted(cluster.profile.id, overview.findings);
    // The findings are worth having even when the disk is full.
    if (const Result<> saved =
            history.health.save(cluster.profile.id, source, results, offencesIn(overview, cluster.clock.now()));
        !saved)
        overview.notes << saved.error().message;
    return overview;
}

Result<Overview> sweep(const Cluster& cluster, const SweepRequest& request, const Stop& stop)
{
    FactSet facts = cluster.scheduler->facts(stop);
    DECK_LET(chosen, nodesToCheck(facts, request.nodes));
    QList<Node> nodes;
    QStringList resting;
    for (const Node& node : std::as_const(chosen)) {
        if (node.isPoweredUp())
            nodes << node;
        else
            resting << node.name;
    }
    if (nodes.isEmpty())
        return fail(ErrorKind::Failed, Tr::tr("None of these nodes is powered up."));

    const QList<Check> checks = allChecks();
    const QList<NodeHealth> earlier = cluster.history->health.latest(cluster.profile.id).value_or(QList<NodeHealth>());
    Judge judge(checks, earlier, facts.now());
    // Each try would leave one more process on such a node.
    QList<NodeHealth> results =
        request.nodes.isEmpty() ? recentHangsAmong(earlier, nodes, facts.now()) : QList<NodeHealth>();
    QStringList hanging;
    for (const NodeHealth& result : std::as_const(results))
        hanging << result.node;
    QList<Node> visited = nodes;
    visited.removeIf([&](const Node& node) { return hanging.contains(node.name); });
    const auto take = [&](const Sample& sample) {
        results << judge.judge(sample, cluster.clock.now());
        request.show(results.last(), visited.size());
    };
    const Result<Carrier> carrier =
        facts.get(fact::healthSamples, {.nodes = visited, .mayUseClush = request.mayUseClush, .take = take});
    compareWithPeers(results, peersAmong(earlier, results, cluster.clock.now()), checks);
    Overview overview = conclude(cluster, {}, results, checks, nodes);
    DECK_TRY(carrier);
    overview.carrier = *carrier;
    if (!hanging.isEmpty())
        overview.notes << Tr::tr("These nodes were not tried again, because a login to them hung within the last hour: "
                                 "%1. To check them anyway, give their names.")
                              .arg(briefList(hanging));
    if (!resting.isEmpty())
        overview.notes << Tr::tr("These nodes were skipped, because they are powered down or starting: %1.")
                              .arg(briefList(resting));
    return overview;
}

Result<Overview> lastOverview(const History& history, ClusterId cluster, const QList<Node>& nodes,
                              const QStringList& names)
{
    DECK_LET(ofSweeps, history.health.latest(cluster));
    DECK_LET(siteChecks, history.health.siteChecks(cluster));
    QList<Check> checks = allChecks();
    QHash<QString, NodeHealth> byNode;
    for (const NodeHealth& result : std::as_const(ofSweeps))
        byNode.insert(result.node, result);
    for (const SiteCheck& own : std::as_const(siteChecks)) {
        checks << checkOf(own);
        DECK_LET(results, history.health.latest(cluster, own.key()));
        for (const NodeHealth& result : std::as_const(results))
            merge(byNode[result.node], result);
    }
    const QStringList wanted = names.isEmpty() ? namesOf(nodes) : names;
    const QSet<QString> isWanted(wanted.begin(), wanted.end());
    QList<NodeHealth> results = byNode.values();
    results.removeIf([&](const NodeHealth& result) { return !isWanted.isEmpty() && !isWanted.contains(result.node); });

    Overview overview = overviewOf(results, checks, nodes);
    DECK_TRY(history.findings.markMuted(cluster, overview.findings));
    if (!results.isEmpty()) {
        const auto [oldest, newest] = std::ranges::minmax_element(results, {}, &NodeHealth::time);
        overview.notes.prepend(oldest->time.secsTo(newest->time) < 600
                                   ? Tr::tr("These results are from %1.").arg(formatTime(newest->time))
                                   : Tr::tr("These results are from between %1 and %2.")
                                         .arg(formatTime(oldest->time), formatTime(newest->time)));
    }
    return overview;
}

} // namespace deck::health
