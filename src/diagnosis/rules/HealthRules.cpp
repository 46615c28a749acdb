#include "base/HostList.h"
#include "base/Tr.h"
#include "diagnosis/Evidence.h"
#include "diagnosis/health/Judge.h"
#include "diagnosis/hosts/Examinations.h"
#include "diagnosis/rules/NodeRules.h"
#include "diagnosis/rules/Rules.h"
#include "facts/Facts.h"

namespace deck {
namespace {

/// A diagnosis reads too few nodes to compare them, and its examination of a node says more than the others do.
bool isForDiagnosis(const health::Check& check)
{
    static const QStringList examined{
        health::unreachableKey, health::hungLoginKey, "daemon", "munge", "munge-key", "clock", "controller-name", "nhc",
        "process-unkillable"};

    return !check.needsPeers() && !examined.contains(check.key);
}

/// A few of each sort: those that the scheduler has lost, that a health checker has drained, and that jobs fail on.
QList<Node> suspectsAmong(const QList<Node>& nodes, FactSet& facts)
{
    constexpr qsizetype mostOfASort = 4;
    QStringList drained;
    for (const Node& node : nodes) {
        if (!node.reason.isEmpty() && drained.size() < mostOfASort && (node.offline || node.down) &&
            !healthCheckIn(node.reason).isEmpty())
            drained << node.name;
    }
    const bool knowsJobs = facts.get(fact::poll) && facts.get(fact::allRecentJobs);
    const QStringList names = namesOf(hosts::nodesToExamine(facts, nodes)) + drained +
                              (knowsJobs ? nodesBehindFailures(facts).mid(0, mostOfASort) : QStringList());
    QList<Node> suspects;
    std::ranges::copy_if(nodes, std::back_inserter(suspects),
                         [&](const Node& node) { return node.isPoweredUp() && names.contains(node.name); });
    return suspects;
}

Result<QList<Finding>> readHealthOfSuspects(FactSet& facts)
{
    DECK_LET(nodes, facts.get(fact::nodes));
    const QList<Node> suspects = suspectsAmong(nodes, facts);
    if (suspects.isEmpty() || facts.traits().lacking.contains(Feature::UnaskedHealthChecks))
        return QList<Finding>();

    QList<health::Check> checks = health::allChecks();
    checks.removeIf(std::not_fn(isForDiagnosis));
    health::Judge judge(checks, {}, facts.now());
    QList<health::NodeHealth> results;
    const auto take = [&](const health::Sample& sample) { results << judge.judge(sample, facts.now()); };
    const Result<health::Carrier> read =
        facts.get(fact::healthSamples, {.nodes = suspects, .mayUseClush = false, .isForDiagnosis = true, .take = take});
    if (!read)
        facts.addGap(Tr::tr("Not checked: the health of %1. %2")
                         .arg(briefList(namesOf(suspects)), read.error().message.simplified()));
    std::ranges::sort(results, naturalLess, &health::NodeHealth::node);
    QStringList unread;
    for (const health::NodeHealth& result : std::as_const(results)) {
        if (result.boot.isEmpty())
            unread << result.node;
    }
    if (read && !unread.isEmpty())
        facts.addGap(Tr::tr("Not checked: the health of %1, which did not answer.").arg(briefList(unread)));
    QList<Finding> findings = health::findingsOf(results, checks, nodes);
    findings.removeIf([](const Finding& finding) { return finding.severity == Severity::Info; });
    return findings;
}

constexpr Fact<QList<Finding>> healthOfSuspects{{"health-of-suspects", Cost::EachSubject}, readHealthOfSuspects};

} // namespace

QList<Rule> healthRules()
{
    QList<Rule> rules;
    for (const health::Check& check : health::allChecks()) {
        rules.append({.id = check.rule(), .description = check.description});
        if (isForDiagnosis(check)) {
            rules.last().needs = {healthOfSuspects};
            rules.last().check = [](const FactSet& facts) { return facts[healthOfSuspects]; };
        }
    }
    rules.append({.id = {health::siteCheckRule}, .description = Tr::tr("One of the site's own checks fails")});
    return rules;
}

} // namespace deck
