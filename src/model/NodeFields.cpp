#include "model/NodeFields.h"

#include "base/Tr.h"

namespace deck {
namespace {

QString coresInUseText(const Node& node)
{
    const QString share = shareText(node.coresInUse, node.cores);
    return node.threadsPerCore > 1 ? Tr::tr("%1 threads").arg(share) : share;
}

QString healthKeyOf(const Node& node)
{
    static const EnumKeys<Health> keys{{Health::Good, "ok"}, {Health::Warning, "warning"}, {Health::Error, "error"}};
    return keys[healthOf(node)];
}

/// An offline node is also found by what each scheduler calls that, even while it is down too.
QString stateAliasesOfNode(const Node& node)
{
    return nodeStateKeys[node.state] + (node.offline ? ",drain,drained,disabled" : "");
}

QString gpuTypesOf(const Node& node)
{
    QStringList types;
    for (const Device& device : node.devices) {
        if (device.isGpu() && !device.type.isEmpty())
            types << device.type;
    }
    return types.join(',');
}

} // namespace

QString queuesText(const Node& node)
{
    return node.queues.join(',');
}

QString featuresText(const Node& node)
{
    return node.features.join(',');
}

QString shareText(int used, int total)
{
    return total > 0 ? QString("%L1 / %L2").arg(used).arg(total) : QString();
}

QList<Field<Node>> nodeFields(const QMap<QString, QString>& notes, const Vocabulary& words)
{
    return {
        {.key = "node", .title = Tr::tr("Node"), .width = 11, .text = &Node::name},
        {.key = "state",
         .title = Tr::tr("State"),
         .width = 13,
         .text = [](const Node& node) { return node.stateName.isEmpty() ? stateText(node) : node.stateName; },
         .aliases = stateAliasesOfNode},
        {.key = "health",
         .title = Tr::tr("Health"),
         .text = [](const Node& node) { return node.healthName.isEmpty() ? label(healthOf(node)) : node.healthName; },
         .aliases = healthKeyOf,
         .isOptional = true},
        {.key = "cores",
         .title = Tr::tr("Cores"),
         .width = 8,
         .text = coresInUseText,
         .number = &Node::coresInUse,
         .synonyms = {"cpus", "slots"}},
        {.key = "load",
         .title = Tr::tr("Load"),
         .width = 6,
         .text = [](const Node& node) { return node.load ? QLocale().toString(*node.load, 'f', 2) : QString(); },
         .number = [](const Node& node) { return node.load.value_or(noNumber); }},
        sizeField<Node>("memory", Tr::tr("Memory"), &Node::memory),
        optionalField(sizeField<Node>("used", Tr::tr("Memory in use"), &Node::memoryInUse)),
        {.key = "gpus",
         .title = Tr::tr("GPUs"),
         .width = 6,
         .text = [](const Node& node) { return shareText(node.gpusInUse, node.gpus); },
         .number = &Node::gpus},
        {.key = "gpu",
         .title = Tr::tr("GPU type"),
         .width = 6,
         .text = gpuTypesOf,
         .isList = true,
         .synonyms = {"gres"}},
        {.key = "queue",
         .title = words.queues,
         .width = 11,
         .text = queuesText,
         .isList = true,
         .synonyms = {"partition", "template", "class"}},
        {.key = "feature",
         .title = words.features,
         .width = 11,
         .text = featuresText,
         .isList = true,
         .synonyms = {"group"}},
        {.key = "raw",
         .title = Tr::tr("Scheduler's state"),
         .width = 16,
         .text = &Node::schedulerState,
         .isOptional = true},
        {.key = "version", .title = Tr::tr("Version"), .width = 9, .text = &Node::version, .isOptional = true},
        {.key = "system", .title = Tr::tr("System"), .width = 16, .text = &Node::system, .isOptional = true},
        optionalField(timeField<Node>("booted", Tr::tr("Booted"), &Node::bootTime)),
        optionalField(timeField<Node>("since", Tr::tr("Since"), &Node::reasonTime)),
        {.key = "note",
         .title = Tr::tr("Note"),
         .width = 16,
         .text = [notes](const Node& node) { return notes.value(node.name); },
         .isOptional = true},
        {.key = "reason", .title = Tr::tr("Reason"), .width = 16, .text = &Node::reason},
    };
}

} // namespace deck
