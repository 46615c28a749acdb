#include "backends/slurm/SlurmConfiguration.h"
#include "backends/slurm/SlurmDevices.h"
#include "backends/slurm/SlurmNodes.h"
#include "backends/slurm/SlurmPrivacy.h"
#include "backends/slurm/SlurmQueries.h"
#include "backends/slurm/config/ConfigurationKeys.h"
#include "backends/slurm/config/Reconfigure.h"
#include "backends/slurm/config/RemovedKeys.h"
#include "base/HostList.h"
#include "facts/Facts.h"

namespace deck::slurm {
namespace {

tl::unexpected<Error> harmOfPendingEdit(const QString& harm)
{
    return fail(ErrorKind::Refused,
                Tr::tr("slurm.conf has an earlier edit that the controller has not applied, and a reconfigure could "
                       "end jobs or stop the controller: %1")
                    .arg(harm),
                Tr::tr("Nothing was changed. First restart slurmctld to apply that edit, or take it back."));
}

/// Describes the harmless removals, and fails on a harmful one.
Result<QStringList> pendingRemovals(const Reconfigure& edit, FactSet& facts)
{
    DECK_LET(running, facts.get(runningConfiguration));
    ConfigurationText::Values inEither = edit.before.clusterValues();
    inEither.insert(edit.after.clusterValues());
    QStringList pending;
    for (const QString& name : keysRemovedFrom(inEither, running)) {
        const Result<ConfigurationKey> known = configurationKey(ConfigurationScope::Type::Cluster, name);
        if (!known || known->effect == ConfigurationKey::Effect::AtRestart)
            return harmOfPendingEdit(
                Tr::tr("the file has no %1, but the running controller has that setting.").arg(name));
        pending << Tr::tr("%1 goes back to its default.").arg(name);
    }
    return pending;
}

Result<QStringList> pendingSettings(const Reconfigure& edit)
{
    const ConfigurationText::Values before = edit.before.clusterValues();
    const ConfigurationText::Values after = edit.after.clusterValues();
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

bool hasShapeOfLine(const Node& node, const ConfigurationText::Values& line)
{
    const auto number = [&](const char* key, int otherwise) {
        return line.contains(key) ? line[key].toInt() : otherwise;
    };
    const int threads = number("threadspercore", 1);
    const int cpusPerSocket = std::max(number("corespersocket", 1) * threads, 1);
    const int givenCpus = number("cpus", number("procs", 0));
    const int givenSockets = number("sockets", number("socketsperboard", 0) * number("boards", 1));
    const int sockets = givenSockets > 0 ? givenSockets : std::max(givenCpus / cpusPerSocket, 1);
    // Where a line gives only the CPUs, the controller may take the sockets from the node's report.
    const bool givesLayout = givenSockets > 0 || line.contains("corespersocket") || line.contains("threadspercore");
    // With as many CPUs as cores, the threads are not handed out.
    const bool hasOtherThreads =
        givenCpus != sockets * cpusPerSocket / std::max(threads, 1) && threads != node.threadsPerCore;
    return node.cores == (givenCpus > 0 ? givenCpus : sockets * cpusPerSocket) && !hasOtherThreads &&
           (!givesLayout || sockets == node.sockets) && Device{"gpu"}.countIn(parseDevices(line["gres"])) == node.gpus;
}

Result<> checkPendingNodes(const Reconfigure& edit, FactSet& facts)
{
    const Result<QString> text = ask(facts, queries::nodesWithFuture());
    DECK_LET(nodes, text ? parseNodes(*text) : edit.lists.nodes);
    const QMap<QString, ConfigurationText::Values> lines = edit.after.nodes();
    QStringList added = without(lines.keys(), namesOf(nodes));
    // Before 23.11, Slurm hides cloud nodes that are powered down, and lists them only in their partitions.
    for (const Queue& queue : edit.lists.queues)
        added = without(added, hostsNamedBy(queue.nodes));
    QStringList removed;
    for (const Node& node : nodes) {
        if (!lines.contains(node.name) && !node.schedulerState.contains("DYNAMIC"))
            removed << node.name;
    }
    const QMap<QString, ConfigurationText::Values> unedited = edit.before.nodes();
    for (const Node& node : edit.nodesInUse()) {
        if (unedited.contains(node.name) && !hasShapeOfLine(node, unedited[node.name]))
            return harmOfPendingEdit(Tr::tr("the file changes the CPUs or devices of %1.").arg(node.name));
    }
    if (!added.isEmpty() || !removed.isEmpty())
        return harmOfPendingEdit(Tr::tr("the file adds or removes the nodes %1.").arg(briefList(added + removed)));
    const QStringList known = lines.keys() + edit.after.nodeSets() + QStringList{"ALL"};
    for (const ConfigurationText::Values& partition : edit.after.partitions()) {
        const QStringList unknown = without(hostsNamedBy(partition["nodes"]), known);
        if (!unknown.isEmpty())
            return harmOfPendingEdit(Tr::tr("a partition has the unknown nodes %1.").arg(briefList(unknown)));
        if (!partition["qos"].isEmpty() &&
            !edit.partitions.contains(" QoS=" + partition["qos"] + ' ', Qt::CaseInsensitive))
            return harmOfPendingEdit(Tr::tr("the file has %1.").arg("QOS=" + partition["qos"]));
    }
    return {};
}

} // namespace

Result<> weighPendingEdit(const Reconfigure& edit, Cautions& cautions, FactSet& facts)
{
    if (!edit.running["HASH_VAL"].startsWith("Different"))
        return {};
    DECK_LET(pending, pendingSettings(edit));
    DECK_LET(removals, pendingRemovals(edit, facts));
    pending += removals;
    DECK_TRY(checkPendingNodes(edit, facts));
    const QString keys = pending.isEmpty() ? Tr::tr("No general setting in the file has a new value. The edit may be "
                                                    "in a comment, or in a node or partition line.")
                                           : pending.join(' ');
    cautions.warnings << Tr::tr("slurm.conf has an earlier edit that the controller has not applied. The reconfigure "
                                "also applies that pending edit, and an undo does not take it back.") +
                             ' ' + keys;
    return {};
}

} // namespace deck::slurm
