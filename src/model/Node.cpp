#include "model/Node.h"
#include "base/Text.h"
#include "model/Ids.h"

namespace deck {
namespace {

constexpr auto noteOpening = " [was: ";

/// That of the instance that is best off.
NodeState stateOfInstances(const Node& node)
{
    const auto any = [&](const auto& test) { return std::ranges::any_of(node.instances, test); };
    if (node.down)
        return NodeState::Down;
    if (node.offline)
        return node.coresInUse > 0 ? NodeState::Draining : NodeState::Offline;
    if (any([](const QueueInstance& instance) { return instance.letters.isEmpty(); }))
        return stateByUse(node);
    if (any([](const QueueInstance& instance) { return instance.otherLetters().isEmpty(); }))
        return NodeState::Alarm;
    return any(&QueueInstance::isInError) ? NodeState::Error : NodeState::Other;
}

} // namespace

void Node::setInstances(const QList<QueueInstance>& all)
{
    instances = all;
    if (all.isEmpty()) {
        queueless = true;
        schedulerState = Tr::tr("in no queue");
        return;
    }
    QStringList letters;
    QStringList conditions;
    // The queues of one host share its processors, so the largest says how many jobs it takes.
    cores = std::ranges::max(all, {}, &QueueInstance::slotCount).slotCount;
    for (const QueueInstance& instance : all) {
        queues << instance.queue;
        coresInUse += instance.slotsInUse;
        const QString prefix = all.size() > 1 ? instance.queue + ' ' : QString();
        if (!instance.letters.isEmpty()) {
            letters << prefix + instance.letters;
            conditions << prefix + instance.conditions().join("; ");
        }
    }
    cores = std::max(cores, coresInUse);
    schedulerState = letters.join(", ");
    reason = conditions.join('\n');
    offline = std::ranges::all_of(all, &QueueInstance::isDisabled);
    down = std::ranges::all_of(all, &QueueInstance::isUnreachable);
    responding = !down;
    state = stateOfInstances(*this);
}

QStringList namesOf(const QList<Node>& nodes)
{
    QStringList names;
    for (const Node& node : nodes)
        names << node.name;
    return names;
}

QString processorText(const Node& node)
{
    if (node.threadsPerCore <= 1)
        return coreCount(node.cores);
    return Tr::tr("%1, %L2 threads").arg(coreCount(node.physicalCores())).arg(node.cores);
}

NodeState stateByUse(const Node& node)
{
    if (node.coresInUse == 0)
        return NodeState::Idle;
    return node.coresInUse < node.cores ? NodeState::Mixed : NodeState::Busy;
}

QString reasonFor(const Node& node, const QString& reason)
{
    if (node.keepsNoReason)
        return "";
    const QString note = node.note.isEmpty() ? QString() : noteOpening + node.note + ']';
    const std::optional<OperationId> id = OperationId::taggedIn(reason);
    QString whole = reason + note;
    QString words = id ? reason.left(reason.lastIndexOf(id->tag())).trimmed() : QString();
    while (node.longestReason && whole.toUtf8().size() > *node.longestReason && !words.isEmpty()) {
        words.chop(words.back().isLowSurrogate() ? 2 : 1);
        whole = id->tagged(words + "...") + note;
    }
    return whole;
}

QString standingNoteIn(const QString& reason)
{
    const bool hasNote = OperationId::taggedIn(reason) && reason.contains(noteOpening) && reason.endsWith(']');
    return hasNote ? reason.section(noteOpening, 1).chopped(1) : QString();
}

Health healthOf(const Node& node)
{
    if (node.state == NodeState::PoweredDown && !node.down)
        return Health::Good;
    if (node.down || node.failing || !node.responding || node.state == NodeState::Error)
        return Health::Error;
    return node.takesJobs() ? Health::Good : Health::Warning;
}

QString label(Health health)
{
    if (health == Health::Good)
        return Tr::tr("OK");
    return health == Health::Warning ? Tr::tr("Warning") : Tr::tr("Error");
}

QString label(NodeState state)
{
    switch (state) {
    case NodeState::Idle: return Tr::tr("Idle");
    case NodeState::Mixed: return Tr::tr("Partly busy");
    case NodeState::Busy: return Tr::tr("Busy");
    case NodeState::Draining: return Tr::tr("Draining");
    case NodeState::Offline: return Tr::tr("Offline");
    case NodeState::Down: return Tr::tr("Down");
    case NodeState::Alarm: return Tr::tr("Load alarm");
    case NodeState::Error: return Tr::tr("Queue error");
    case NodeState::Maintenance: return Tr::tr("Maintenance");
    case NodeState::PoweredDown: return Tr::tr("Powered down");
    case NodeState::Other: break;
    }
    return Tr::tr("Other");
}

QString stateText(const Node& node)
{
    if (node.state == NodeState::Other)
        return node.schedulerState;
    if (!node.responding && node.state != NodeState::Down && node.state != NodeState::PoweredDown)
        return Tr::tr("%1, not responding").arg(label(node.state));
    return label(node.state);
}

} // namespace deck
