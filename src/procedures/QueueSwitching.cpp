#include "procedures/QueueSwitching.h"

#include "changes/DisabledInstances.h"

namespace deck {
namespace {

/// Of the scheduler's `switches`, those to make. The plan gets what the user must know of them.
QList<Change> planOpening(const Queue& queue, const QList<Change>& switches, const DisabledInstances& disabled,
                          Plan& plan)
{
    if (switches.isEmpty())
        plan.notes << Tr::tr("%1 is open already.").arg(queue.name);
    if (switches.isEmpty() || !queue.hasInstances())
        return switches;
    const Enabling enabling = disabled.spareOfflineHosts(switches);
    plan.warnings += enabling.warnings;
    if (enabling.changes.isEmpty())
        plan.handovers += disabled.noteSwitch(queue, true);
    else
        plan.notes << Tr::tr("If somebody has also disabled one of these hosts with qmod while %1 was closed, "
                             "ClusterDeck cannot tell.")
                          .arg(queue.name);
    return enabling.changes;
}

/// The scheduler's `switches`, and what keeps a running search or rolling reboot from opening the queue again.
QList<Change> planClosing(const Queue& queue, QList<Change> switches, const DisabledInstances& disabled, Plan& plan)
{
    QList<Handover> handovers = disabled.heldTemporarily(queue);
    for (const Handover& handover : std::as_const(handovers))
        switches << Change::holding(handover.change.setting, handover.change.after);
    if (switches.isEmpty())
        handovers = disabled.noteSwitch(queue, false);
    plan.handovers += handovers;
    if (switches.isEmpty() && handovers.isEmpty())
        plan.notes << Tr::tr("%1 is not open, and is left as it is.").arg(queue.name);
    else if (!queue.hasInstances())
        plan.notes << Tr::tr("%1 will accept no new jobs. The jobs that are already in it stay there.").arg(queue.name);
    else
        plan.notes << Tr::tr("%1 will start no jobs. Running jobs continue.").arg(queue.name);
    return switches;
}

} // namespace

Result<Plan> planQueueSwitch(const Cluster& cluster, QStringList names, bool open, const Stop& stop)
{
    names.removeDuplicates();
    if (const QString lack = cluster.scheduler->lacks(Feature::QueueSwitch); !lack.isEmpty())
        return fail(ErrorKind::BadInput, lack);
    DECK_LET(queues, cluster.scheduler->read(fact::queues, stop));
    DECK_TRY(checkQueuesExist(names, queues));
    Plan plan{.kind = OperationKind::QueueSwitch,
              .title = (open ? Tr::tr("Open %1") : Tr::tr("Close %1")).arg(names.join(", "))};
    QList<Change> changes;
    for (const QString& name : std::as_const(names)) {
        const auto queue = std::ranges::find(queues, name, &Queue::name);
        const QList<Change> own = cluster.scheduler->changesToSwitch(*queue, open);
        DECK_LET(disabled, queue->hasInstances() ? DisabledInstances::read(cluster, stop) : DisabledInstances());
        changes += open ? planOpening(*queue, own, disabled, plan) : planClosing(*queue, own, disabled, plan);
    }
    return makePlan(cluster, changes, plan);
}

} // namespace deck
