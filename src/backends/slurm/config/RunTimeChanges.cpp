#include "backends/slurm/SlurmCommands.h"
#include "backends/slurm/SlurmPrivacy.h"
#include "backends/slurm/SlurmText.h"
#include "backends/slurm/config/ConfigurationKeys.h"
#include "backends/slurm/config/Reconfigure.h"
#include "base/HostList.h"
#include "base/Text.h"
#include "facts/Facts.h"
#include <array>
#include <map>

namespace deck::slurm {
namespace {

QString wordsForChange(const QString& key, const QString& owner, const QString& from, const QString& to)
{

    return Tr::tr("%1 of %2 goes from %3 to %4").arg(key, owner, valueOrNotSet(from), valueOrNotSet(to));
}

/// Also those that ClusterDeck does not set, which have no help.
QList<ConfigurationKey> comparedKeysOfPartitions(const Settings& running)
{
    QList<ConfigurationKey> keys = configurationKeys(ConfigurationScope::Type::Partition);
    const QList<Edit> others{{"AllocNodes", "ALL"},
                             {"Alternate"},
                             {"DenyAccounts"},
                             {"DenyQos"},
                             {"DisableRootJobs", running["DisableRootJobs"]},
                             {"ExclusiveUser", "NO"},
                             {"GraceTime", "0"},
                             {"LLN", "NO"},
                             {"MaxCPUsPerSocket", "UNLIMITED"},
                             {"OverTimeLimit", "NONE"},
                             {"PreemptMode", running["PreemptMode"]},
                             {"PriorityTier", "1"},
                             {"QoS"},
                             {"ReqResv", "NO"},
                             {"RootOnly", "NO"}};
    for (const Edit& other : others)
        keys.append({.name = other.name, .type = ConfigurationKey::Type::Text, .usual = other.value});
    return keys;
}

bool runsAsInFile(const ConfigurationKey& key, const QString& inFile, const QString& running, const Reconfigure& edit)
{
    if (key.name == "Nodes") {
        const auto sorted = [](const QString& list) { return sortedNaturally(hostsNamedBy(list)); };
        const QStringList names =
            inFile.toUpper() == "ALL" ? sortedNaturally(edit.after.nodes().keys()) : sorted(inFile);
        return names == sorted(running) || !intersection(names, edit.after.nodeSets()).isEmpty();
    }
    if (key.name.startsWith("Deny") || key.name == "QoS" || key.name == "Alternate")
        return running.compare(inFile, Qt::CaseInsensitive) == 0;
    if (key.type == ConfigurationKey::Type::Memory)
        return inFile.toLongLong() == running.toLongLong();
    QString expected = inFile.isEmpty() ? key.usual : inFile;
    // A list of names may have characters that ClusterDeck would not write, as in hpc@example.org.
    if (!inFile.isEmpty() && !key.help.isEmpty() && !key.name.startsWith("Allow"))
        expected = key.normal(inFile).value_or(QString());
    return expected.isEmpty() || running.isEmpty() || running.compare(expected, Qt::CaseInsensitive) == 0 ||
           running.startsWith(expected + ':', Qt::CaseInsensitive);
}

/// Of a key whose value in the file differs from the running one.
Result<> checkMayChange(const QString& partition, const ConfigurationKey& key, const QString& running,
                        const QString& change, const Settings& settings)
{
    static const QStringList closing{"State",       "RootOnly", "ReqResv",      "AllocNodes", "AllowAccounts",
                                     "AllowGroups", "AllowQos", "DenyAccounts", "DenyQos"};
    const bool preempts =
        key.name == "PreemptMode" || (key.name == "PriorityTier" && settings["PreemptType"].endsWith("partition_prio"));
    if (preempts || key.name == "OverTimeLimit")
        return fail(ErrorKind::Refused, Tr::tr("A reconfigure could end jobs, because %1.").arg(change),
                    Tr::tr("Nothing was changed. First make the file and the running partition agree."));
    if (closing.contains(key.name) && !running.isEmpty() && running != key.usual)
        return fail(ErrorKind::Refused,
                    Tr::tr("Somebody has set %1=%2 on partition %3, and a reconfigure would take that back.")
                        .arg(key.name, running, partition),
                    Tr::tr("Nothing was changed. First make the file and the running partition agree."));
    return {};
}

Result<QStringList> changesOfPartition(const Record& partition, const Reconfigure& edit, bool keepsState)
{
    const QString name = partition.text(u"PartitionName");
    const ConfigurationText::Values before = edit.before.partitions().value(name);
    const ConfigurationText::Values after = edit.after.partitions().value(name);
    QStringList changes;
    for (const ConfigurationKey& key : comparedKeysOfPartitions(edit.running)) {
        const QString lower = key.name.toLower();
        // Priority is the old name of both.
        const QString inFile = after.value(lower, lower.startsWith("priority") ? after["priority"] : QString());
        const QString running = partition.text(key.name);
        if (after[lower] != before[lower] || (key.name == "State" && keepsState) ||
            runsAsInFile(key, inFile, running, edit))
            continue;
        changes << wordsForChange(key.name, name, running, inFile);
        DECK_TRY(checkMayChange(name, key, running, changes.last(), edit.running));
    }
    return changes;
}

Result<QStringList> changesOfPartitions(const Reconfigure& edit)
{
    const auto keeps = [&](const char* flag) {
        return edit.running["ReconfigFlags"].contains(flag) &&
               edit.after.clusterValues()["reconfigflags"].contains(flag, Qt::CaseInsensitive);
    };
    if (keeps("KeepPartInfo"))
        return QStringList();
    QStringList unlisted = edit.after.partitions().keys();
    QStringList changes;
    for (const Record& partition : oneLineRecords(edit.partitions, u"PartitionName=")) {
        const QString name = partition.text(u"PartitionName");
        const auto isInIt = [&](const Job& job) { return job.queues().contains(name); };
        if (unlisted.removeOne(name)) {
            DECK_LET(own, changesOfPartition(partition, edit, keeps("KeepPartState")));
            changes += own;
        } else if (edit.lists.blindSpot.isEmpty() && std::ranges::none_of(edit.lists.jobs, isInIt)) {
            changes << Tr::tr("partition %1 is removed").arg(name);
        } else {
            return fail(ErrorKind::Refused,
                        Tr::tr("Partition %1 is not in slurm.conf, so a reconfigure would remove it and end its jobs.")
                            .arg(name),
                        Tr::tr("Nothing was changed. Add its line to the file, or wait until it has no jobs."));
        }
    }
    for (const QString& name : std::as_const(unlisted))
        changes << Tr::tr("partition %1 is added").arg(name);
    return changes;
}

/// Each reconfigure gives nodes the state that the file has for them, also after somebody has resumed them.
Result<QStringList> changesOfNodeStates(const Reconfigure& edit)
{
    const QMap<QString, QString> states = edit.after.nodeStates();
    QStringList down;
    QStringList drained;
    for (const Node& node : edit.nodesInUse()) {
        const QString state = states[node.name].toUpper();
        if (state.contains("DOWN"))
            down << node.name;
        else if (!node.offline && (state.contains("DRAIN") || state.contains("FAIL")))
            drained << node.name;
    }
    if (!down.isEmpty())
        return fail(
            ErrorKind::Refused,
            Tr::tr("slurm.conf marks %1 as DOWN, so a reconfigure would end the jobs there.").arg(briefList(down)),
            Tr::tr("Nothing was changed. Remove the DOWN state from the file, or drain those nodes and wait until they "
                   "are empty."));
    return drained.isEmpty() ? QStringList()
                             : QStringList{Tr::tr("%1 is drained, as the file says").arg(briefList(drained))};
}

Result<QStringList> changesOfNodeValues(const Reconfigure& edit, FactSet& facts)
{
    DECK_LET(text, ask(facts, {"slurm/node-lines", query({"scontrol", "--all", "--oneliner", "show", "node"})}));
    const QMap<QString, ConfigurationText::Values> before = edit.before.nodes();
    const QMap<QString, ConfigurationText::Values> after = edit.after.nodes();
    const auto valuesOfLine = [](const ConfigurationText::Values& line) {
        const QString features = line["features"];
        return QMap<QString, QString>{{"AvailableFeatures", sortedNaturally(features.split(',')).join(',')},
                                      {"Weight", line.value("weight", "1")}};
    };
    std::map<std::array<QString, 3>, QStringList> nodesByChange;
    for (const Record& node : oneLineRecords(text, u"NodeName=")) {
        const QString name = node.text(u"NodeName");
        const QMap<QString, QString> unedited = valuesOfLine(before[name]);
        const QMap<QString, QString> wanted = valuesOfLine(after[name]);
        for (const auto& [key, value] : wanted.asKeyValueRange()) {
            const QString running = sortedNaturally(node.list(key)).join(',');
            if (after.contains(name) && value == unedited[key] && value != running)
                nodesByChange[{key, running, value}] << name;
        }
    }
    QStringList changes;
    for (const auto& [change, names] : nodesByChange)
        changes << wordsForChange(change[0], briefList(names), change[1], change[2]);
    return changes;
}

} // namespace

Result<> weighRunTimeChanges(const Reconfigure& edit, Cautions& cautions, FactSet& facts)
{
    DECK_LET(ofPartitions, changesOfPartitions(edit));
    DECK_LET(ofStates, changesOfNodeStates(edit));
    DECK_LET(ofNodes, changesOfNodeValues(edit, facts));
    QStringList changes = ofPartitions + ofStates + ofNodes;
    const QString inFile = edit.after.clusterValues()["suspendexcnodes"];
    const QString running = edit.running["SuspendExcNodes"];
    if (inFile == edit.before.clusterValues()["suspendexcnodes"] && inFile != running &&
        !edit.running["ReconfigFlags"].contains("KeepPowerSave"))
        changes << wordsForChange("SuspendExcNodes", edit.running["ClusterName"], running, inFile);
    if (!changes.isEmpty())
        cautions.warnings << Tr::tr("Some of the controller's running values differ from the file. The reconfigure "
                                    "changes them too, and an undo does not bring them back: %1.")
                                 .arg(changes.join("; "));
    return {};
}

} // namespace deck::slurm
