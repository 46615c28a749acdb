#include "base/HostList.h"
#include "base/Text.h"
#include "base/Tr.h"
#include "diagnosis/health/Judge.h"

namespace deck::health {
namespace {

/// The nodes that have one problem.
struct Sufferers {
    Severity severity = Severity::Info;
    QStringList nodes;
    QMap<QString, QStringList> byEvidence;
};

QStringList evidenceOf(const Sufferers& sufferers)
{
    constexpr qsizetype mostLines = 10;
    QStringList lines;
    for (const auto& [evidence, nodes] : sufferers.byEvidence.asKeyValueRange()) {
        if (!evidence.isEmpty())
            lines << Tr::tr("%1: %2").arg(briefList(nodes), evidence);
    }
    return firstOf(sortedNaturally(lines), mostLines);
}

NextStep nextStepFor(const Check& check, const Sufferers& sufferers, const QSet<QString>& inService)
{
    if (check.key == straysKey)
        return {Tool::Strays, sufferers.nodes};
    QStringList taking = sufferers.nodes;
    taking.removeIf([&](const QString& node) { return !inService.contains(node); });
    const bool isOfNode = check.blame == Blame::Hardware || check.blame == Blame::Software;
    return isOfNode && sufferers.severity == Severity::Error && !taking.isEmpty() ? NextStep{Tool::Offline, taking}
                                                                                  : NextStep();
}

Finding findingFor(const Check& check, const QString& subject, const Sufferers& sufferers, qsizetype checked,
                   const QSet<QString>& inService)
{
    constexpr qsizetype fewestForAll = 3;
    const qsizetype count = sufferers.nodes.size();
    const bool isOfMost = count >= fewestForAll && count * 2 > checked && check.blame != Blame::Application;
    const QString what = subject.isEmpty() ? check.description : Tr::tr("%1 (%2)").arg(check.description, subject);
    Finding finding{.rule = check.rule(),
                    .severity = sufferers.severity,
                    .summary = Tr::tr("%1: %2.").arg(briefList(sufferers.nodes), what),
                    .subjects = sufferers.nodes,
                    .evidence = evidenceOf(sufferers),
                    .advice = (describe(check.blame) + ' ' + check.remedy).trimmed(),
                    .next = nextStepFor(check, sufferers, inService),
                    .figures = {{"nodes", count}, {"nodes_checked", checked}, {"shared", isOfMost ? 1 : 0}}};
    if (isOfMost) {
        finding.advice =
            Tr::tr("%L1 of %L2 nodes have this fault, so look first at what they share: a server, a switch, their "
                   "image or their configuration. If only one node had it, the advice would be: %3")
                .arg(count)
                .arg(checked)
                .arg(check.remedy);
        finding.next = {};
    }
    return finding;
}

} // namespace

QList<Finding> findingsOf(const QList<NodeHealth>& results, const QList<Check>& checks, const QList<Node>& nodes)
{
    QHash<QString, QMap<QString, Sufferers>> byCheckAndSubject;
    for (const NodeHealth& result : results) {
        for (const Problem& problem : result.problems) {
            // A note is no part of a fault.
            const QString subject = problem.severity == Severity::Info ? problem.subject + '\n' : problem.subject;
            Sufferers& sufferers = byCheckAndSubject[problem.check][subject];
            sufferers.severity = std::min(sufferers.severity, problem.severity);
            if (sufferers.nodes.isEmpty() || sufferers.nodes.last() != result.node)
                sufferers.nodes << result.node;
            sufferers.byEvidence[problem.evidence] << result.node;
        }
    }
    QSet<QString> inService;
    for (const Node& node : nodes) {
        if (node.inService())
            inService << node.name;
    }

    QList<Finding> findings;
    for (const Check& check : checks) {
        const QMap<QString, Sufferers> bySubject = byCheckAndSubject.value(check.key);
        if (bySubject.isEmpty())
            continue;
        const auto wasChecked = [&](const NodeHealth& result) {
            const Outcome outcome = result.outcomeOf(check.key);
            return outcome != Outcome::Absent && outcome != Outcome::Unknown;
        };
        const qsizetype checked = std::ranges::count_if(results, wasChecked);
        for (const auto& [subject, sufferers] : bySubject.asKeyValueRange())
            findings << findingFor(check, subject.trimmed(), sufferers, checked, inService);
    }
    std::ranges::stable_sort(
        findings, {}, [](const Finding& finding) { return std::pair(finding.severity, -finding.subjects.size()); });
    return findings;
}

bool isShared(const Finding& finding)
{
    return finding.figures.value("shared") > 0;
}

QStringList gapsOf(const QList<NodeHealth>& results)
{
    constexpr qsizetype mostLines = 12;
    QMap<QString, QStringList> nodesByGap;
    for (const NodeHealth& result : results) {
        for (const QString& gap : result.gaps)
            nodesByGap[gap] << result.node;
    }
    QStringList lines;
    for (const auto& [gap, nodes] : nodesByGap.asKeyValueRange())
        lines << Tr::tr("Not fully checked: %1. %2").arg(briefList(nodes), gap);
    return firstOf(lines, mostLines);
}

} // namespace deck::health
