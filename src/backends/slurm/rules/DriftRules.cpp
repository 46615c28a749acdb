#include "backends/slurm/SlurmConfiguration.h"
#include "backends/slurm/SlurmRules.h"
#include "backends/slurm/hosts/NodeLook.h"
#include "base/HostList.h"
#include "base/Text.h"
#include "facts/Facts.h"

namespace deck::slurm {
namespace {

QStringList changedSettings(const ConfigurationFile& file, const QMap<QString, QString>& running)
{
    QStringList lines;
    for (const auto& [key, value] : running.asKeyValueRange()) {
        const QString inFile = file.settings.value(key.toLower());
        if (differsFromRunning(key, inFile, value))
            lines << Tr::tr("The file has %1=%2, but the controller uses %3.")
                         .arg(key, inFile, value.isEmpty() ? Tr::tr("none") : value);
    }
    return lines;
}

QStringList addedObjects(const ConfigurationFile& file, const Snapshot& lists)
{
    static const QRegularExpression hidden("State=(CLOUD|FUTURE)", QRegularExpression::CaseInsensitiveOption);
    QStringList lines;
    const QStringList nodes = without(file.namesGivenAs("NodeName"), namesOf(lists.nodes));
    if (!nodes.isEmpty() && file.lines.filter(hidden).isEmpty())
        lines << Tr::tr("The file has nodes that the controller lacks: %1.").arg(briefList(nodes));
    QStringList partitions = file.namesGivenAs("PartitionName");
    for (const Queue& queue : lists.queues)
        partitions.removeAll(queue.name);
    if (!partitions.isEmpty())
        lines << Tr::tr("The file has partitions that the controller lacks: %1.").arg(partitions.join(", "));
    return lines;
}

bool hasDrifted(const FactSet& facts)
{
    return facts[runningConfiguration]["HASH_VAL"].startsWith("Different");
}

Severity severityOfDrift(const QStringList& added, const QStringList& differences)
{
    if (!added.isEmpty())
        return Severity::Error;
    return differences.isEmpty() ? Severity::Info : Severity::Warning;
}

QList<Finding> findDrift(const FactSet& facts)
{
    if (!hasDrifted(facts))
        return {};
    const ConfigurationFile& file = facts[slurmConfOfHead];
    const Snapshot& lists = facts[fact::poll];
    const QStringList added = lists.blindSpot.isEmpty() ? addedObjects(file, lists) : QStringList();
    const QStringList differences = added + changedSettings(file, facts[runningConfiguration]);
    return {
        {.severity = severityOfDrift(added, differences),
         .summary =
             Tr::tr("%1 on the head node differs from the configuration that the controller is using.").arg(file.path) +
             (added.isEmpty() ? QString() : ' ' + added.join(' ')),
         .evidence = without(differences, added) +
                     QStringList{Tr::tr("The file's checksum differs from that of the file that the controller read.")},
         .advice = Tr::tr("If the edit is meant, copy the file to every host and run “scontrol reconfigure”. New "
                          "nodes, plugins and ports "
                          "need a restart of slurmctld and every slurmd. Otherwise take the edit back, or the next "
                          "restart will apply it."),
         .figures = {{"differences", differences.size()}}}};
}

/// The nodes that the controller has complained of since they last started, and a look at the first.
struct OtherConfiguration {
    QStringList nodes;
    std::optional<NodeLook> example;
};

Result<OtherConfiguration> readOtherConfiguration(FactSet& facts)
{
    static const QRegularExpression complaint(R"(Node (\S+) appears to have a different slurm.conf)");
    DECK_LET(servers, facts.get(fact::servers));
    DECK_LET(nodes, facts.get(fact::nodes));
    QSet<QString> named;
    for (const LogLine& line : servers.value(0).daemons.value(0).log.sinceLastStart().lines) {
        if (const auto match = complaint.match(line.message);
            match.hasMatch() && line.time.secsTo(servers.first().now) < 3600)
            named << match.captured(1);
    }
    QList<Node> suspects;
    std::ranges::copy_if(nodes, std::back_inserter(suspects), [&](const Node& node) {
        return named.contains(node.name) && node.inService() && node.responding;
    });
    if (suspects.isEmpty())
        return OtherConfiguration();
    DECK_LET(look, lookAt(facts, suspects.first()));
    return OtherConfiguration{namesOf(suspects), look};
}

constexpr Fact<OtherConfiguration> otherConfiguration{{"node-configurations", Cost::EachSubject},
                                                      readOtherConfiguration};

QList<Finding> findOtherConfiguration(const FactSet& facts)
{
    const auto& [nodes, example] = facts[otherConfiguration];
    if (!example)
        return {};
    Finding finding{
        .severity = Severity::Warning,
        .summary = Tr::tr("The slurm.conf on %1 differs from the controller's.").arg(briefList(nodes)),
        .subjects = nodes,
        .advice = Tr::tr(
            "Copy the controller's slurm.conf and the files that it includes there, and run “scontrol reconfigure”."),
        .figures = {{"nodes", nodes.size()}}};
    const QStringList differences = differencesBetween(example->headFile, example->ownFile());
    for (const QString& line : differences)
        finding.evidence << Tr::tr("%1: %2").arg(nodes.first(), line);
    // It has been put right since, or the file that they all share was edited, which is a finding of its own.
    const bool isSameFile =
        !example->ownFile().lines.isEmpty() && !example->headFile.lines.isEmpty() && differences.isEmpty();
    return isSameFile ? QList<Finding>() : QList{finding};
}

} // namespace

QList<Rule> driftRules()
{
    return {{.id = {"config.drift"},
             .description = Tr::tr("slurm.conf differs from what the controller runs with"),
             .needs = {fact::poll, runningConfiguration, slurmConfOfHead},
             .check = findDrift},
            {.id = {"config.node-differs"},
             .description = Tr::tr("The slurm.conf on some nodes differs from the controller's"),
             .needs = {otherConfiguration},
             .check = findOtherConfiguration,
             .costsCores = false}};
}

} // namespace deck::slurm
