#include "changes/DisabledInstances.h"

#include "base/HostList.h"

namespace deck {
namespace {

bool isDisabledEverywhere(const Queue& queue)
{
    return std::ranges::all_of(queue.instances, &QueueInstance::isDisabled);
}

} // namespace

Result<DisabledInstances> DisabledInstances::read(const Cluster& cluster, const Stop& stop)
{
    DECK_LET(queues, cluster.scheduler->read(fact::queues, stop));
    DECK_LET(lastChanges, cluster.journal().lastChanges(cluster.profile.id, kinds::queueDisabled));
    DECK_LET(closings, cluster.journal().queueClosings(cluster.profile.id));
    DisabledInstances instances;
    instances.m_queues = queues;
    instances.m_lastChanges = lastChanges;
    instances.m_closings = closings;
    return instances;
}

Enabling DisabledInstances::spareOfflineHosts(const QList<Change>& enablings) const
{
    Enabling enabling;
    QStringList spared;
    QStringList unrecorded;
    for (const Change& change : enablings) {
        const Queue queue = queueOf(change.setting);
        // Whoever disables every instance means the queue, and whoever disables some means their hosts.
        const bool wasClosedElsewhere =
            isDisabledEverywhere(queue) && !m_closings.contains(queue.name) && !isDisabledWithHost(change.setting);
        const bool isOffline = looksOffline(change.setting.node());
        if (isDisabledWithQueue(change.setting) && !wasOpenedElsewhere(queue) && !isOffline) {
            enabling.changes << change;
        } else if (wasClosedElsewhere && !isOffline) {
            enabling.changes << change;
            unrecorded << change.setting.object;
        } else {
            spared << change.setting.object;
        }
    }
    if (!spared.isEmpty())
        enabling.warnings << Tr::tr("These queue instances stay disabled, because their hosts were taken offline one "
                                    "by one: %1. To enable them, bring those hosts online.")
                                 .arg(briefList(spared));
    if (!unrecorded.isEmpty())
        enabling.warnings << Tr::tr("Somebody else disabled these queue instances, and Grid Engine does not store a "
                                    "reason: %1. Check that none of their hosts is meant to stay offline.")
                                 .arg(briefList(unrecorded));
    return enabling;
}

void DisabledInstances::leaveToClosedQueues(QList<Change>& changes, Plan& plan) const
{
    QStringList left;
    changes.removeIf([&](const Change& change) {
        if (change.setting.kind != kinds::queueDisabled || change.after)
            return false;
        const Queue queue = queueOf(change.setting);
        const auto closing = m_closings.constFind(queue.name);
        const bool isOwn = isDisabledWithQueue(change.setting);
        const bool isClosed = isOwn ? !wasOpenedElsewhere(queue) : isDisabledEverywhere(queue);
        if (closing == m_closings.cend() || !isClosed || *closing == plan.undoes)
            return false;
        if (!isOwn) {
            plan.handovers.append({m_lastChanges.value(change.setting).operation, change.inverse(), *closing});
            plan.assumptions << Change::holding(change.setting, change.before);
        }
        left << change.setting.object;
        return true;
    });
    if (!left.isEmpty())
        plan.notes << Tr::tr("These queue instances stay disabled until their closed queue is opened: %1")
                          .arg(briefList(left));
}

void DisabledInstances::leaveWhatOthersDisabled(QList<Change>& changes, Plan& plan) const
{
    const auto isOfOthers = [this](const Change& change) {
        if (change.setting.kind != kinds::queueDisabled)
            return false;
        const LastChange last = m_lastChanges.value(change.setting);
        return last.value ? last.wasSoAlready : looksClosed(queueOf(change.setting));
    };
    // Whoever names a host that has no other disabled instance means these.
    if (std::ranges::all_of(
            changes, [&](const Change& change) { return isOfOthers(change) || isDisabledWithQueue(change.setting); }))
        return;
    QStringList left;
    for (const Change& change : std::as_const(changes)) {
        if (!isOfOthers(change))
            continue;
        left << change.setting.object;
        plan.handovers.append(
            {m_lastChanges.value(change.setting).operation, Change::holding(change.setting, change.before)});
    }
    changes.removeIf(isOfOthers);
    if (!left.isEmpty())
        plan.notes << Tr::tr("These queue instances stay disabled, because somebody else disabled them: %1. To enable "
                             "them too, bring the host online once more.")
                          .arg(briefList(left));
}

QList<Handover> DisabledInstances::noteSwitch(const Queue& queue, bool open) const
{
    const bool hasOfflineHost = std::ranges::any_of(queue.instances, [this](const QueueInstance& instance) {
        return isDisabledWithHost({kinds::queueDisabled, instance.name()});
    });
    if (!hasOfflineHost || m_closings.contains(queue.name) != open)
        return {};
    return {{.change = Change::holding({kinds::queueDisabled, queue.name + "@*"}, open ? SettingValue() : "")}};
}

QList<Handover> DisabledInstances::takeFromClosedQueues(const QList<Setting>& instances) const
{
    QList<Handover> handovers;
    for (const Setting& instance : instances) {
        if (isDisabledWithQueue(instance))
            handovers.append({m_lastChanges.value(instance).operation, {instance, std::nullopt, ""}});
    }
    return handovers;
}

QList<Handover> DisabledInstances::heldTemporarily(const Queue& queue) const
{
    QList<Handover> handovers;
    for (const QueueInstance& instance : queue.instances) {
        const Setting setting{kinds::queueDisabled, instance.name()};
        const LastChange last = m_lastChanges.value(setting);
        const bool isPassing = last.kind == OperationKind::Bisect || last.kind == OperationKind::Reboot;
        if (instance.isDisabled() && last.value && isPassing && last.isUnfinished)
            handovers.append({last.operation, {setting, std::nullopt, last.value}});
    }
    return handovers;
}

bool DisabledInstances::isDisabledWithQueue(const Setting& instance) const
{
    const LastChange last = m_lastChanges.value(instance);
    return last.value && (last.kind == OperationKind::QueueSwitch || last.kind == OperationKind::Thresholds);
}

bool DisabledInstances::wasOpenedElsewhere(const Queue& queue) const
{
    return std::ranges::any_of(queue.instances, [this](const QueueInstance& instance) {
        return !instance.isDisabled() && isDisabledWithQueue({kinds::queueDisabled, instance.name()});
    });
}

bool DisabledInstances::isDisabledWithHost(const Setting& instance) const
{
    const LastChange last = m_lastChanges.value(instance);
    const bool wasLeftToOthers = last.kind == OperationKind::NodeOnline && last.wasSoAlready;
    return last.value && !isDisabledWithQueue(instance) && !wasLeftToOthers;
}

bool DisabledInstances::looksClosed(const Queue& queue) const
{
    return isDisabledEverywhere(queue) && std::ranges::any_of(queue.instances, [this](const QueueInstance& instance) {
               return isOpenInSomeQueue(instance.host);
           });
}

bool DisabledInstances::isOpenInSomeQueue(const QString& host) const
{
    return std::ranges::any_of(m_queues, [&](const Queue& queue) {
        const auto instance = std::ranges::find(queue.instances, host, &QueueInstance::host);
        return instance != queue.instances.end() && !instance->isDisabled();
    });
}

bool DisabledInstances::looksOffline(const QString& host) const
{
    return !isOpenInSomeQueue(host) && std::ranges::any_of(m_queues, [&](const Queue& queue) {
        const auto instance = std::ranges::find(queue.instances, host, &QueueInstance::host);
        return instance != queue.instances.end() && instance->isDisabled() && !isDisabledEverywhere(queue);
    });
}

Queue DisabledInstances::queueOf(const Setting& instance) const
{
    const auto queue = std::ranges::find(m_queues, instance.object.section('@', 0, 0), &Queue::name);
    return queue == m_queues.end() ? Queue() : *queue;
}

} // namespace deck
