#include "schedulers/pbsfamily/Queues.h"

#include "base/HostList.h"

namespace deck::pbsfamily {

QList<Queue> queuesOf(const QMap<QString, Values>& settings, const QString& defaultQueue, const QList<Node>& nodes)
{
    QList<Queue> queues;
    for (const auto& [name, values] : settings.asKeyValueRange()) {
        const bool isEnabled = values["enabled"] == "True";
        const bool isStarted = values["started"] == "True";
        const QueueState ifEnabled = isStarted ? QueueState::Open : QueueState::Stopped;
        const QueueState ifNot = isStarted ? QueueState::Closed : QueueState::Inactive;
        Queue queue{
            .name = name,
            .state = isEnabled ? ifEnabled : ifNot,
            .schedulerState =
                QString("%1, enabled=%2, started=%3").arg(values["queue_type"], values["enabled"], values["started"]),
            .isDefault = name == defaultQueue,
            .timeLimit = timeSpan(values["resources_max.walltime"])};
        QStringList members;
        for (const Node& node : nodes) {
            if (node.queues.contains(name)) {
                members << node.name;
                queue.cores += node.cores;
            }
        }
        queue.nodes = foldHostList(members);
        queue.nodeCount = static_cast<int>(members.size());
        queues << queue;
    }
    return queues;
}

QList<Change> queueSwitchChanges(const Queue& queue, bool open)
{
    QList<Change> changes;
    if (open == (queue.state == QueueState::Closed || queue.state == QueueState::Inactive))
        changes << Change{
            {kinds::queueSetting, queue.name, "enabled"}, open ? "False" : "True", open ? "True" : "False"};
    if (open && (queue.state == QueueState::Stopped || queue.state == QueueState::Inactive))
        changes << Change{{kinds::queueSetting, queue.name, "started"}, "False", "True"};
    return changes;
}

Finding schedulingIsOff(const RuleId& rule)
{
    return {.rule = rule,
            .severity = Severity::Warning,
            .summary = Tr::tr("No job starts, because the server's attribute “scheduling” is False."),
            .advice = Tr::tr("Somebody has paused the scheduling. Turn it on again if the reason no longer applies."),
            .forOwner = Tr::tr("No job starts on the cluster at present. That is no fault of your job.")};
}

Command qmgrCommand(const QString& object, const QString& attribute, const SettingValue& value)
{
    const QString line = value ? QString("set %1 %2 = %3").arg(object, attribute, *value)
                               : QString("unset %1 %2").arg(object, attribute);
    return {.words = {"qmgr", "-c", line}, .privileged = true};
}

} // namespace deck::pbsfamily
