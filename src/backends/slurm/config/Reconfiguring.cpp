#include "backends/slurm/config/Reconfiguring.h"

#include "backends/slurm/SlurmConfiguration.h"
#include "backends/slurm/SlurmDevices.h"
#include "backends/slurm/SlurmFacts.h"
#include "backends/slurm/SlurmNodes.h"
#include "backends/slurm/SlurmPrivacy.h"
#include "backends/slurm/SlurmQueries.h"
#include "backends/slurm/SlurmText.h"
#include "backends/slurm/config/ConfigurationKeys.h"
#include "backends/slurm/config/ConfigurationPatch.h"
#include "backends/slurm/hosts/NodeLook.h"
#include "base/HostList.h"
#include "facts/Facts.h"

namespace deck::slurm {
namespace {

/// The files before and after an edit, and the controller that is to read them.
struct Reconfigure {
    ConfigurationText before;
    ConfigurationText after;
    Settings running;
    QString partitions;
    Snapshot lists;
};

tl::unexpected<Error> harmOfPendingEdit(const QString& harm)
{
    return fail(ErrorKind::Refused,
                Tr::tr("The controller does not run with slurm.conf as it is now, and a reconfigure could end jobs or "
                       "stop the controller: %1")
                    .arg(harm),
                Tr::tr("Nothing was changed. First restart slurmctld to apply that edit, or take it back."));
}

Result<> checkAgainstHardware(const Node& node, const ConfigurationText::Values& values, Cautions& cautions,
                              FactSet& facts)
{
    DECK_LET(look, lookAt(facts, node));
    for (const QString key : {"RealMemory", "CPUs"}) {
        if (look.hardware(key) > 0 && values[key.toLower()].toLongLong() > look.hardware(key))
            return fail(ErrorKind::Refused,
                        Tr::tr("“slurmd -C” finds only %1=%2 on %3, so Slurm would take that node out of service.")
                            .arg(key)
                            .arg(look.hardware(key))
                            .arg(node.name));
    }
    if (look.hardware("CPUs") == 0)
        cautions.warnings << Tr::tr("The hardware of %1 could not be read. If it has less than its line says, Slurm "
                                    "takes it out of service.")
                                 .arg(node.name);
    return {};
}

Result<> weighNodeLines(const Reconfigure& edit, bool isUndo, Cautions& cautions, FactSet& facts)
{
    const QMap<QString, ConfigurationText::Values> before = edit.before.nodes();
    const QMap<QString, ConfigurationText::Values> after = edit.after.nodes();
    const QHash<QString, QStringList> work = workByNode(edit.lists.nodes, edit.lists.jobs);
    const QList<ConfigurationKey> keys = configurationKeys(ConfigurationScope::Type::Nodes);
    // As in a diagnosis, a few nodes stand for the others.
    int looksLeft = isUndo || edit.running["SlurmdParameters"].contains("config_overrides") ? 0 : 3;
    QStringList inUse;
    for (const Node& node : edit.lists.nodes) {
        const ConfigurationText::Values old = before.value(node.name);
        const ConfigurationText::Values wanted = after.value(node.name);
        const auto reshapes = [&](const ConfigurationKey& key) {
            return key.shapesNode && old[key.name.toLower()] != wanted[key.name.toLower()];
        };
        const auto rises = [&](const char* key) { return wanted[key].toLongLong() > old[key].toLongLong(); };
        if (old == wanted)
            continue;
        if (std::ranges::any_of(keys, reshapes) && (!(node.offline || node.down) || work.contains(node.name)))
            inUse << node.name;
        else if ((rises("realmemory") || rises("cpus")) && node.isPoweredUp() && looksLeft-- > 0)
            DECK_TRY(checkAgainstHardware(node, wanted, cautions, facts));
    }
    if (inUse.isEmpty())
        return {};
    return fail(ErrorKind::Refused,
                Tr::tr("Slurm ends the jobs of a node whose CPUs or devices change, and %1 may have jobs.")
                    .arg(briefList(inUse)),
                Tr::tr("Take those nodes offline, and try again when they are empty."));
}

Result<QStringList> pendingSettings(const Reconfigure& edit)
{
    const ConfigurationText::Values before = edit.before.clusterValues();
    const ConfigurationText::Values after = edit.after.clusterValues();
    if (!after.contains("selecttype") &&
        edit.running["SelectType"] != (reconfiguresInPlace(edit.running) ? "select/linear" : "select/cons_tres"))
        return harmOfPendingEdit(Tr::tr("the file has no SelectType."));
    QStringList pending;
    for (const auto& [name, value] : edit.after.settings()) {
        const QString key = name.toLower();
        if (value != after[key] || value != before[key] || !edit.running.has(name) ||
            !differsFromRunning(name, value, edit.running[name]))
            continue;
        const QString shown = isSecretKey(name) ? name : name + '=' + value;
        const Result<ConfigurationKey> known = configurationKey(ConfigurationScope::Type::Cluster, name);
        if (!known || known->effect == ConfigurationKey::Effect::AtRestart || !known->normal(value))
            return harmOfPendingEdit(Tr::tr("the file has %1.").arg(shown));
        pending << shown;
    }
    return pending;
}

Result<> checkPendingNodes(const Reconfigure& edit, FactSet& facts)
{
    const Result<QString> text = ask(facts, queries::nodesWithFuture());
    DECK_LET(nodes, text ? parseNodes(*text) : edit.lists.nodes);
    const QMap<QString, ConfigurationText::Values> lines = edit.after.nodes();
    QStringList added = without(lines.keys(), namesOf(nodes));
    // Before 23.11, Slurm hides cloud nodes that are powered down, and lists them only in their partitions.
    for (const Queue& queue : edit.lists.queues)
        added = without(added, expandHostList(queue.nodes).value_or(QStringList()));
    QStringList removed;
    for (const Node& node : nodes) {
        const ConfigurationText::Values line = lines.value(node.name);
        if (!lines.contains(node.name) && !node.schedulerState.contains("DYNAMIC"))
            removed << node.name;
        const bool hasOtherCpus = line.contains("cpus") && line["cpus"].toInt() < node.cores;
        const bool hasOtherGpus = Device{"gpu"}.countIn(parseDevices(line["gres"])) != node.gpus;
        if (node.coresInUse > 0 && lines.contains(node.name) && (hasOtherCpus || hasOtherGpus))
            return harmOfPendingEdit(Tr::tr("the file gives %1 other CPUs or devices.").arg(node.name));
    }
    if (!added.isEmpty() || !removed.isEmpty())
        return harmOfPendingEdit(Tr::tr("the file adds or removes the nodes %1.").arg(briefList(added + removed)));
    const QStringList known = lines.keys() + edit.after.nodeSets() + QStringList{"ALL"};
    for (const ConfigurationText::Values& partition : edit.after.partitions()) {
        const QStringList unknown = without(expandHostList(partition["nodes"]).value_or(QStringList()), known);
        if (!unknown.isEmpty())
            return harmOfPendingEdit(Tr::tr("a partition has the unknown nodes %1.").arg(briefList(unknown)));
        if (!partition["qos"].isEmpty() &&
            !edit.partitions.contains(" QoS=" + partition["qos"] + ' ', Qt::CaseInsensitive))
            return harmOfPendingEdit(Tr::tr("the file has %1.").arg("QOS=" + partition["qos"]));
    }
    return {};
}

bool runsAsInFile(const ConfigurationKey& key, const QString& inFile, const QString& running, const Reconfigure& edit)
{
    if (key.name == "Nodes") {
        const auto sorted = [](const QString& list) {
            return sortedNaturally(expandHostList(list).value_or(QStringList()));
        };
        const QStringList names =
            inFile.toUpper() == "ALL" ? sortedNaturally(edit.after.nodes().keys()) : sorted(inFile);
        return names == sorted(running) || !intersection(names, edit.after.nodeSets()).isEmpty();
    }
    if (key.type == ConfigurationKey::Type::Memory)
        return inFile.toLongLong() == running.toLongLong();
    const QString expected = inFile.isEmpty() ? key.usual : key.normal(inFile).value_or(QString());
    return expected.isEmpty() || running.isEmpty() || running.compare(expected, Qt::CaseInsensitive) == 0 ||
           running.startsWith(expected + ':', Qt::CaseInsensitive);
}

/// What `scontrol update` and `scontrol create` have done to partitions, and a reconfigure would take back.
Result<QStringList> runTimeChanges(const Reconfigure& edit)
{
    const QMap<QString, ConfigurationText::Values> before = edit.before.partitions();
    const QMap<QString, ConfigurationText::Values> after = edit.after.partitions();
    const QString flags = edit.running["ReconfigFlags"];
    const bool keepsFlags = edit.after.clusterValues()["reconfigflags"].contains("KeepPart", Qt::CaseInsensitive);
    if (keepsFlags && flags.contains("KeepPartInfo"))
        return QStringList();
    QStringList lost;
    QStringList listed;
    for (const Record& partition : oneLineRecords(edit.partitions, u"PartitionName=")) {
        const QString name = listed.emplace_back(partition.text(u"PartitionName"));
        const auto isInIt = [&](const Job& job) { return job.queues().contains(name); };
        if (!after.contains(name) && (!edit.lists.blindSpot.isEmpty() || std::ranges::any_of(edit.lists.jobs, isInIt)))
            return fail(ErrorKind::Refused,
                        Tr::tr("Partition %1 is not in slurm.conf, so a reconfigure would remove it and end its jobs.")
                            .arg(name),
                        Tr::tr("Nothing was changed. Add its line to the file, or wait until it has no jobs."));
        if (!after.contains(name))
            lost << Tr::tr("partition %1 is removed").arg(name);
        for (const ConfigurationKey& key : after.contains(name) ? configurationKeys(ConfigurationScope::Type::Partition)
                                                                : QList<ConfigurationKey>()) {
            const QString inFile = after[name][key.name.toLower()];
            const QString running = partition.text(key.name);
            const bool isState = key.name == "State";
            if (inFile != before[name][key.name.toLower()] ||
                (isState && keepsFlags && flags.contains("KeepPartState")) || runsAsInFile(key, inFile, running, edit))
                continue;
            if (isState && running != "UP")
                return fail(
                    ErrorKind::Refused,
                    Tr::tr("Somebody has set partition %1 to %2, and a reconfigure would take that back.")
                        .arg(name, running),
                    Tr::tr(
                        "Nothing was changed. Open the partition first, or add PartitionName=%1 State=%2 to this edit.")
                        .arg(name, running));
            lost << Tr::tr("%1 of %2 goes from %3 to %4")
                        .arg(key.name, name, running.isEmpty() ? Tr::tr("not set") : running,
                             inFile.isEmpty() ? Tr::tr("not set") : inFile);
        }
    }
    for (const QString& name : without(after.keys(), listed))
        lost << Tr::tr("partition %1 is added").arg(name);
    return lost;
}

Result<> weighReconfigure(const Reconfigure& edit, Cautions& cautions, FactSet& facts)
{
    if (edit.running["HASH_VAL"].startsWith("Different")) {
        DECK_LET(pending, pendingSettings(edit));
        DECK_TRY(checkPendingNodes(edit, facts));
        cautions.warnings << (Tr::tr("The controller does not run with slurm.conf as it is now. The reconfigure also "
                                     "applies that pending edit, "
                                     "and an undo does not take it back.") +
                              ' ' + pending.join(' '))
                                 .trimmed();
    }
    DECK_LET(lost, runTimeChanges(edit));
    const QString kept = edit.after.clusterValues()["suspendexcnodes"];
    if (const QString now = edit.running["SuspendExcNodes"]; kept == edit.before.clusterValues()["suspendexcnodes"] &&
                                                             kept != now &&
                                                             !edit.running["ReconfigFlags"].contains("KeepPowerSave"))
        lost << Tr::tr("%1 of %2 goes from %3 to %4")
                    .arg("SuspendExcNodes", edit.running["ClusterName"], now,
                         kept.isEmpty() ? Tr::tr("not set") : kept);
    if (!lost.isEmpty())
        cautions.warnings << Tr::tr("The reconfigure drops run-time changes that are not in the file, and an undo does "
                                    "not bring them back: %1.")
                                 .arg(lost.join("; "));
    return {};
}

QString noteOnCopies(const Settings& running, const ConfigurationSources& sources)
{
    if (running["SlurmctldParameters"].contains("enable_configless"))
        return Tr::tr("The controller sends the new file to the nodes that run without a copy of their own.");
    if (sources.isOnShare)
        return Tr::tr("The file is on a shared file system, so the nodes that mount it get the edit too.");
    return Tr::tr("The file is on a local disk of the head node. If nodes hold their own copies, copy it to them and "
                  "reconfigure again. "
                  "Until then they keep the old values, and the controller logs that their slurm.conf differs.");
}

Result<Cautions> weighPatch(const Change& change, FactSet& facts)
{
    const ConfigurationPatch patch = ConfigurationPatch::of(change);
    DECK_LET(sources, readSources(facts, change.setting.object));
    if (checksumOf(sources.files) != change.before)
        return fail(ErrorKind::Stale,
                    Tr::tr("Somebody else is editing slurm.conf, or has just done so. Nothing was changed."));
    Cautions cautions{
        .notes =
            {Tr::tr(
                 "Slurm checks the new file before it replaces the old one. A copy of the old one stays in its folder, "
                 "under a hidden name that ends in “clusterdeck-before-%1”.")
                 .arg(change.before->left(8))},
        .diff = diffOf(sources.files, patch.splices)};
    const Result<QMap<QString, QString>>& configuration = facts.get(runningConfiguration);
    if (patch.isUndo && configuration.failedWith(ErrorKind::SchedulerDown)) {
        cautions.warnings << Tr::tr(
            "The controller does not answer, so only the file is put back. Start slurmctld afterwards.");
        return cautions;
    }
    DECK_TRY(configuration);
    DECK_LET(lists, facts.get(fact::poll));
    DECK_LET(partitions, facts.get(partitionText));
    const Reconfigure edit{ConfigurationText(sources.files), ConfigurationText(spliced(sources.files, patch.splices)),
                           Settings(*configuration), partitions, lists};
    DECK_TRY(weighNodeLines(edit, patch.isUndo, cautions, facts));
    if (patch.reconfigures) {
        DECK_TRY(weighReconfigure(edit, cautions, facts));
        cautions.notes << Tr::tr("Then “scontrol reconfigure” runs. If the controller does not show the new values, "
                                 "the old file is put back.");
    } else {
        cautions.warnings << Tr::tr(
            "This takes effect only after a restart of slurmctld, and for a node's line of its slurmd too. "
            "ClusterDeck only writes the file.");
    }
    cautions.notes << noteOnCopies(edit.running, sources);
    return cautions;
}

} // namespace

Result<Cautions> weighConfiguration(const QList<Change>& changes, FactSet& facts)
{
    const auto found =
        std::ranges::find_if(changes, [](const Change& change) { return change.setting.kind == configurationVersion; });
    return found == changes.end() ? Cautions() : weighPatch(*found, facts);
}

} // namespace deck::slurm
