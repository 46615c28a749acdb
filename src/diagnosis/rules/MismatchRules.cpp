#include "base/HostList.h"
#include "base/Text.h"
#include "diagnosis/rules/Rules.h"

namespace deck {
namespace {

constexpr Seconds clockTolerance = 1min;

/// Nodes with the same queues and features are meant to be alike. A few with less have lost something.
QList<Finding> oddNodes(const FactSet& facts)
{
    QMap<QString, QList<Node>> kinds;
    for (const Node& node : facts[fact::poll].nodes) {
        if (node.inService())
            kinds[(node.queues + node.features).join(' ')] << node;
    }
    Finding finding{

        .severity = Severity::Warning,
        .advice =
            Tr::tr("Check for a failed memory module or GPU, a BIOS setting, or a mistake in the configuration.")};
    for (QList<Node>& kind : kinds) {
        const auto sizeOf = [](const Node& node) { return std::tuple(node.cores, node.gpus, node.memory); };
        std::ranges::sort(kind, {}, sizeOf);
        const Node usual = kind[kind.size() / 2];
        QList<Node> odd = kind;
        odd.removeIf([&](const Node& node) {
            return node.cores >= usual.cores && node.gpus >= usual.gpus &&
                   node.memory.count * 100 >= usual.memory.count * 95;
        });
        if (odd.size() * 10 > kind.size())
            continue;
        const auto text = [](const Node& node) {
            return Tr::tr("%1, %2 and %3").arg(processorText(node), formatSize(node.memory), gpuCount(node.gpus));
        };
        for (const Node& node : std::as_const(odd)) {
            finding.subjects << node.name;
            finding.evidence << Tr::tr("%1 has %2, but similar nodes have %3.").arg(node.name, text(node), text(usual));
        }
    }
    finding.summary = Tr::tr("These nodes are smaller than similar nodes: %1.").arg(briefList(finding.subjects));
    finding.figures = {{"nodes", finding.subjects.size()}};
    return finding.subjects.isEmpty() ? QList<Finding>() : QList{finding};
}

QList<Finding> otherVersions(const FactSet& facts)
{
    const QStringList mismatches = facts[fact::info].versionMismatches(facts[fact::poll].nodes);
    if (mismatches.isEmpty())
        return {};
    return {{.severity = Severity::Warning,
             .summary = mismatches.first(),
             .evidence = mismatches,
             .advice = Tr::tr("That is normal during an upgrade. Otherwise install the same version everywhere."),
             .figures = {{"other_versions", mismatches.size()}}}};
}

QList<Finding> wrongClocks(const FactSet& facts)
{
    const Seconds lead = facts[fact::clock].lead;
    Finding finding{
        .severity = Severity::Warning,
        .advice = Tr::tr(
            "Check the time service on both machines. Schedulers refuse credentials when clocks differ by minutes."),
        .figures = {{"head_node_lead_seconds", lead.count()}}};
    if (std::chrono::abs(lead) > clockTolerance)
        finding.evidence << (lead > 0s ? Tr::tr("The head node's clock is %1 ahead of this computer's.")
                                       : Tr::tr("The head node's clock is %1 behind this computer's."))
                                .arg(formatDuration(std::chrono::abs(lead)));
    if (const Snapshot* lists = facts.find(fact::poll)) {
        for (const Node& node : lists->nodes) {
            if (node.bootTime.isValid() && facts.now().secsTo(node.bootTime) > (lead + clockTolerance).count()) {
                finding.subjects << node.name;
                finding.evidence << Tr::tr("%1 says that it booted at %2, which is in the future.")
                                        .arg(node.name, formatTime(node.bootTime));
            }
        }
    }
    finding.summary = finding.evidence.value(0);
    return finding.evidence.isEmpty() ? QList<Finding>() : QList{finding};
}

} // namespace

QList<Rule> mismatchRules()
{
    return {{.id = {"cluster.version-mismatch"},
             .description = Tr::tr("Nodes run a different version than the scheduler"),
             .needs = {fact::poll, fact::info},
             .check = otherVersions},
            {.id = {"cluster.configuration-mismatch"},
             .description = Tr::tr("A few nodes are smaller than similar nodes"),
             .needs = {fact::poll},
             .check = oddNodes},
            {.id = {"cluster.clock-mismatch"},
             .description = Tr::tr("Clocks are over a minute apart"),
             .needs = {fact::clock},
             .helps = {fact::poll},
             .check = wrongClocks}};
}

} // namespace deck
