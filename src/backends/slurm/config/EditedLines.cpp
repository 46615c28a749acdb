#include "backends/slurm/config/ConfigurationKeys.h"
#include "backends/slurm/config/Reconfigure.h"
#include "backends/slurm/hosts/NodeLook.h"
#include "backends/slurm/limits/LimitTable.h"
#include "base/HostList.h"
#include "facts/Facts.h"
#include "model/Tuning.h"

namespace deck::slurm {
namespace {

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
        cautions.warnings << Tr::tr("The hardware of %1 could not be read. If a node has less than its line in "
                                    "slurm.conf says, Slurm takes the node out of service.")
                                 .arg(node.name);
    return {};
}

Result<> checkMemoryOfNode(const Node& node, Mebibytes wanted)
{
    if (wanted.count == 0)
        return fail(ErrorKind::Refused,
                    Tr::tr("Without RealMemory, Slurm assumes only 1 MiB of memory for %1.").arg(node.name),
                    Tr::tr("Set the value that you want explicitly."));
    if (wanted < node.memoryInUse)
        return fail(ErrorKind::Refused,
                    Tr::tr("The jobs on %1 hold %2, which is more than RealMemory=%3.")
                        .arg(node.name, formatSize(node.memoryInUse))
                        .arg(wanted.count),
                    Tr::tr("Drain those nodes, and try again when they are empty."));
    return {};
}

Result<> weighNodeLines(const Reconfigure& edit, bool isUndo, Cautions& cautions, FactSet& facts)
{
    const QMap<QString, ConfigurationText::Values> before = edit.before.nodes();
    const QMap<QString, ConfigurationText::Values> after = edit.after.nodes();
    const QList<ConfigurationKey> keys = configurationKeys(ConfigurationScope::Type::Nodes);
    // As in a diagnosis, a few nodes stand for the others.
    int looksLeft = isUndo || edit.running["SlurmdParameters"].contains("config_overrides") ? 0 : 3;
    QStringList reshaped;
    QStringList halved;
    for (const Node& node : edit.lists.nodes) {
        const ConfigurationText::Values old = before.value(node.name);
        const ConfigurationText::Values wanted = after.value(node.name);
        const auto reshapes = [&](const ConfigurationKey& key) {
            return key.shapesNode && old[key.name.toLower()] != wanted[key.name.toLower()];
        };
        const auto rises = [&](const char* key) { return wanted[key].toLongLong() > old[key].toLongLong(); };
        if (old == wanted)
            continue;
        if (std::ranges::any_of(keys, reshapes))
            reshaped << node.name;
        if (const Mebibytes memory{wanted["realmemory"].toLongLong()}; memory.count < old["realmemory"].toLongLong()) {
            // An undo may go back to a line without the key.
            DECK_TRY(checkMemoryOfNode(node, isUndo ? std::max(memory, Mebibytes{1}) : memory));
            if (memory.count * 2 < node.memory.count)
                halved << node.name;
        }
        if ((rises("realmemory") || rises("cpus")) && node.isPoweredUp() && looksLeft-- > 0)
            DECK_TRY(checkAgainstHardware(node, wanted, cautions, facts));
    }
    if (!halved.isEmpty())
        cautions.warnings << Tr::tr("Jobs will get less than half of the memory that they can have on %1 now.")
                                 .arg(briefList(halved));
    const QStringList inUse = intersection(reshaped, namesOf(edit.nodesInUse()));
    if (inUse.isEmpty())
        return {};
    return fail(ErrorKind::Refused,
                Tr::tr("Jobs may be running on %1. Slurm ends a node's jobs when its CPUs or devices change.")
                    .arg(briefList(inUse)),
                Tr::tr("Drain those nodes, and try again when they are empty."));
}

/// Slurm takes any name, and a mistyped one shuts users out.
Result<> checkAllowedExist(const Edit& allowed, FactSet& facts)
{
    QStringList unknown = without(allowed.value.split(',', Qt::SkipEmptyParts), {"ALL", "all"});
    if (allowed.name == "AllowGroups") {
        constexpr auto printUnknown = R"(for group; do getent group "$group" >/dev/null || echo "$group"; done)";
        DECK_LET(text, facts.text({"slurm/unknown-groups", {QStringList{"sh", "-c", printUnknown, "sh"} + unknown}}));
        unknown = text.split('\n', Qt::SkipEmptyParts);
    } else if (const Result<LimitTable>& table = facts.get(limitTable)) {
        const QString prefix = allowed.name == "AllowQos" ? "qos=" : "account=";
        unknown.removeIf([&](const QString& name) { return table->own.contains(prefix + name.toLower()); });
    } else if (!table.failedWith(ErrorKind::BadInput)) {
        return fail(table.error());
    } else {
        // Without accounting, a job may name any account.
        unknown.clear();
    }
    if (unknown.isEmpty())
        return {};
    return fail(ErrorKind::BadInput,
                Tr::tr("%1 names something that the cluster does not have: %2.").arg(allowed.name, unknown.join(", ")));
}

/// As the threshold wizard tells it, for the keys that the wizard has.
void addForecastOfPartition(const QString& name, QList<Edit> edits, Cautions& cautions, FactSet& facts)
{
    const Result<std::shared_ptr<const Tuning>>& tuning = facts.get(fact::tuning);
    edits.removeIf([&](const Edit& edit) { return !tuning || !(*tuning)->forecast(name, {edit}); });
    if (edits.isEmpty())
        return;
    if (const Result<Forecast> forecast = (*tuning)->forecast(name, edits)) {
        cautions.notes << forecast->summary;
        cautions.warnings += forecast->warnings;
    }
}

Result<> weighPartitionLine(const QString& name, const Reconfigure& edit, bool isUndo, Cautions& cautions,
                            FactSet& facts)
{
    const ConfigurationText::Values old = edit.before.partitions().value(name);
    const ConfigurationText::Values wanted = edit.after.partitions().value(name);
    QList<Edit> edits;
    for (const ConfigurationKey& key : configurationKeys(ConfigurationScope::Type::Partition)) {
        const QString value = wanted[key.name.toLower()];
        if (value == old[key.name.toLower()])
            continue;
        const Edit& made = edits.emplace_back(Edit{key.name, value.isEmpty() ? key.usual : value});
        if (!key.name.startsWith("Allow") || made.value.toUpper() == "ALL")
            continue;
        DECK_TRY(isUndo ? Result<>() : checkAllowedExist(made, facts));
        cautions.warnings << Tr::tr("With %1, jobs outside that list can no longer be submitted to %2. If such jobs "
                                    "already wait there, they may never start.")
                                 .arg(made.text(), name);
    }
    if (!edits.isEmpty())
        addForecastOfPartition(name, edits, cautions, facts);
    return {};
}

} // namespace

Result<> weighEditedLines(const Reconfigure& edit, bool isUndo, Cautions& cautions, FactSet& facts)
{
    for (const QString& name : edit.after.partitions().keys())
        DECK_TRY(weighPartitionLine(name, edit, isUndo, cautions, facts));
    return weighNodeLines(edit, isUndo, cautions, facts);
}

} // namespace deck::slurm
