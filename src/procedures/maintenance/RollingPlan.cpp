#include "procedures/maintenance/RollingPlan.h"

#include "base/HostList.h"
#include "base/Text.h"
#include "changes/NodeChanges.h"
#include "changes/Reversal.h"
#include "procedures/NodeActions.h"
#include "procedures/bisect/BisectPlan.h"
#include "procedures/bisect/BisectRecord.h"
#include "procedures/health/Sweeping.h"
#include "procedures/maintenance/Maintenance.h"

namespace deck::rolling {
namespace {

/// A command that reboots a machine takes all that runs on it along.
Result<> checkHaveOwnMachines(const QList<Node>& nodes, const QList<Node>& all, const Settings& settings,
                              FactSet& facts)
{
    const QString head = shortHostName(facts.get(fact::headNodeName).value_or(QString()));
    if (!settings.reboots)
        return {};
    const auto machineOf = [](const Node& node) { return node.address.isEmpty() ? node.name : node.address; };
    QHash<QString, int> sharers;
    for (const Node& node : all)
        ++sharers[machineOf(node)];
    const bool entersNodes = !settings.rebootLine.isEmpty();
    for (const Node& node : nodes) {
        if (shortHostName(node.name) == head || (entersNodes && shortHostName(machineOf(node)) == head))
            return fail(ErrorKind::Refused,
                        Tr::tr("%1 is the head node, which ClusterDeck does not reboot.").arg(node.name),
                        Tr::tr("Leave it out."));
        if (entersNodes && sharers[machineOf(node)] > 1)
            return fail(ErrorKind::Refused,
                        Tr::tr("%1 shares the machine %2 with other nodes, whose jobs a reboot would end.")
                            .arg(node.name, machineOf(node)));
    }
    return {};
}

Result<> addFirstSteps(const Cluster& cluster, const Settings& settings, const QList<Node>& first, Plan& plan,
                       const Stop& stop)
{
    QList<Change> drains;
    for (const Node& node : first)
        drains += node.offline ? QList<Change>() : takeOffline(node, drainReason(plan.id, settings));
    DECK_LET(draining, makePlan(cluster, drains));
    plan.steps = draining.steps;
    if (!settings.updateLine.isEmpty()) {
        DECK_LET(update, cluster.scheduler->commandToRun(first, settings.updateLine, settings.updateTimeout));
        plan.steps << Step{.command = update,
                           .purpose = Tr::tr("When empty, run the command on %1").arg(briefList(namesOf(first)))};
    }
    if (settings.reboots) {
        DECK_LET(reboot, rebootCommand(cluster, settings, first, stop));
        plan.steps << Step{.command = reboot,
                           .purpose = Tr::tr("When empty, reboot %1").arg(briefList(namesOf(first)))};
    }
    plan.steps += draining.inverse;
    return {};
}

void addMethod(const Settings& settings, Plan& plan)
{
    plan.notes << Tr::tr("%Ln node(s) at a time are taken out of service. Their jobs finish undisturbed. The commands "
                         "shown are those for the "
                         "first nodes.",
                         nullptr, settings.batch);
    if (settings.reboots)
        plan.notes
            << Tr::tr("A node has %1 to come back with a new boot time.").arg(formatDuration(settings.bootTimeout));
    if (settings.checksHealth)
        plan.notes << Tr::tr("A node returns to service only if the health check finds no new problem.");
    else
        plan.warnings << Tr::tr(
            "Health is not checked. A node returns to service as soon as the scheduler hears from it.");
    plan.notes << Tr::tr("After %Ln failed node(s), no further node is begun. A node that fails stays out of service.",
                         nullptr, settings.mostFailures);
    if (!settings.updateLine.isEmpty())
        plan.warnings << Tr::tr("ClusterDeck cannot tell what this command changes, and cannot undo it.");
}

Result<Proposal> proposeFrom(const Cluster& cluster, Progress progress, Plan plan, const Stop& stop)
{
    const Settings& settings = progress.settings;
    FactSet facts = cluster.scheduler->facts(stop);
    DECK_LET(lists, facts.get(fact::poll));
    QList<Node> left;
    QStringList foreign;
    QMap<QString, QStringList> skipped;
    for (NodeProgress& one : progress.nodes) {
        const auto node = std::ranges::find(lists.nodes, one.node, &Node::name);
        if (one.isOver() || node == lists.nodes.end())
            continue;
        if (const QString reason = one.phase == Phase::Waiting ? reasonToSkip(*node) : QString(); !reason.isEmpty()) {
            one = {.node = one.node, .phase = Phase::Skipped, .detail = reason};
            skipped[reason] << one.node;
            continue;
        }
        left << *node;
        // What the user agrees to here is all that may be done to a node that somebody else has drained.
        if (one.phase == Phase::Waiting && node->offline)
            one.foreignReason = node->reason.isEmpty() ? "offline" : node->reason;
        if (!one.foreignReason.isEmpty())
            foreign << one.node;
    }
    for (const auto& [reason, names] : skipped.asKeyValueRange())
        plan.warnings << Tr::tr("Skipped: %1. %2").arg(briefList(names), reason);
    if (left.isEmpty())
        return fail(ErrorKind::Refused, Tr::tr("No node is left to work on."), plan.warnings.join('\n'));
    DECK_TRY(checkHaveOwnMachines(left, lists.nodes, settings, facts));
    DECK_TRY(addFirstSteps(cluster, settings, left.mid(0, settings.batch), plan, stop));
    addMethod(settings, plan);
    if (!foreign.isEmpty())
        plan.notes
            << Tr::tr("Somebody has already taken %1 offline. These nodes are included, and stay offline afterwards.")
                   .arg(briefList(foreign));
    const maintenance::Outlook outlook = maintenance::outlookFor({namesOf(left), {lists.time, lists.time}}, lists);
    if (const QString busy = briefList(outlook.emptyAt.keys()); !outlook.earliestCleanStart.isValid())
        plan.notes << Tr::tr("Jobs run on %1 now, some without a time limit.").arg(busy);
    else if (!outlook.emptyAt.isEmpty())
        plan.notes
            << Tr::tr("Jobs run on %1 now, until %2 at the latest.").arg(busy, formatTime(outlook.earliestCleanStart));
    plan.cluster = cluster.profile;
    return Proposal{plan, progress};
}

QString titleOfRolling(const Settings& settings)
{
    const QString nodes = briefList(settings.nodes);
    if (settings.updateLine.isEmpty())
        return Tr::tr("Reboot %1").arg(nodes);
    return (settings.reboots ? Tr::tr("Run “%1” on %2, and reboot them")
                             : Tr::tr("Run “%1” on %2, each when it is empty"))
        .arg(settings.updateLine, nodes);
}

/// Whether a command of the user's, or a reboot, has been journalled since then.
bool wasSentSince(const QList<StepRecord>& steps, const QDateTime& time)
{
    return std::ranges::any_of(steps,
                               [&](const StepRecord& step) { return step.changes.isEmpty() && step.started >= time; });
}

} // namespace

Result<Proposal> propose(const Cluster& cluster, Settings settings, const Stop& stop)
{
    settings.updateLine = settings.updateLine.trimmed();
    settings.rebootLine = settings.rebootLine.trimmed();
    if (!settings.reboots && settings.updateLine.isEmpty())
        return fail(ErrorKind::BadInput, Tr::tr("Give a command to run, or choose to reboot the nodes."));
    DECK_LET(all, cluster.scheduler->nodes(stop));
    DECK_LET(nodes, pickNodes(all, settings.nodes));
    settings.nodes = namesOf(nodes);
    Progress progress{settings};
    for (const Node& node : nodes)
        progress.nodes.append({node.name});
    DECK_LET(proposal,
             proposeFrom(cluster, progress, {.kind = OperationKind::Reboot, .title = titleOfRolling(settings)}, stop));
    if (!settings.checksHealth)
        return proposal;
    constexpr qsizetype mostTried = 3;
    const Result<health::Overview> tried =
        health::sweep(cluster, {proposal.progress.namesIn(Phase::Waiting).mid(0, mostTried)}, stop);
    if (tried.failedWith(ErrorKind::Cancelled))
        return fail(tried.error());
    if (!tried || !tried->reachedANode()) {
        progress.settings.checksHealth = false;
        DECK_LET(unchecked, proposeFrom(cluster, progress,
                                        {.kind = OperationKind::Reboot, .title = titleOfRolling(settings)}, stop));
        unchecked.plan.warnings << Tr::tr("The health check is skipped, because the nodes cannot be read: %1")
                                       .arg(tried ? tried->notes.join(' ') : tried.error().message);
        return unchecked;
    }
    return proposal;
}

bool canResume(const OperationRecord& record)
{
    return record.kind == OperationKind::Reboot && record.status != OperationStatus::Running &&
           record.status != OperationStatus::Done;
}

Result<Proposal> proposeResuming(const Cluster& cluster, const OperationId& id, const Stop& stop)
{
    DECK_LET(record, cluster.journal().find(id));
    if (!canResume(record) || record.cluster != cluster.profile.id)
        return fail(ErrorKind::Refused,
                    Tr::tr("Operation %1 is not a rolling reboot of this cluster that stopped early.").arg(id.text));
    DECK_LET(json, cluster.journal().progress(id));
    DECK_LET(steps, cluster.journal().steps(id));
    DECK_LET(nodes, cluster.scheduler->nodes(stop));
    Progress progress = progressFrom(json);
    if (record.status != OperationStatus::Interrupted)
        progress.pardonedFailures = static_cast<int>(progress.namesIn(Phase::Failed).size());
    for (NodeProgress& one : progress.nodes) {
        const auto node = std::ranges::find(nodes, one.node, &Node::name);
        // Each phase is saved before its command is sent.
        if ((one.phase == Phase::Updating || one.phase == Phase::Rebooting) && !wasSentSince(steps, one.since))
            one.phase = one.phase == Phase::Rebooting && !progress.settings.updateLine.isEmpty() ? Phase::Updated
                                                                                                 : Phase::Draining;
        if (one.phase == Phase::Draining && node != nodes.end() && !node->offline)
            one = {one.node};
    }
    DECK_LET(proposal,
             proposeFrom(cluster, progress,
                         {.id = id, .kind = record.kind, .title = Tr::tr("Resume “%1”").arg(record.title)}, stop));
    proposal.plan.notes.prepend(progress.headline());
    proposal.plan.notes << Tr::tr("No node gets the command or the reboot a second time.");
    proposal.resumes = true;
    proposal.basis = json;
    return proposal;
}

Result<Plan> planRestoring(const Cluster& cluster, const OperationId& id, const Stop& stop)
{
    DECK_LET(plan, planRecovery(cluster, id, stop));
    DECK_LET(json, plan.kind == OperationKind::Reboot ? cluster.journal().progress(id) : QJsonObject());
    QStringList unchecked;
    for (const NodeProgress& one : progressFrom(json).nodes) {
        if (one.isUnderWay() && one.phase != Phase::Draining)
            unchecked << one.node;
    }
    if (!unchecked.isEmpty())
        plan.warnings << Tr::tr("%1 may have been updated or rebooted, and stay out of service because they have not "
                                "been checked. Resume the operation to finish these nodes.")
                             .arg(briefList(unchecked));
    return plan;
}

QString reasonToSkip(const Node& node)
{
    if (!node.isPoweredUp())
        return Tr::tr("The node is powered down or starting.");
    if (node.down || !node.responding)
        return Tr::tr("The node is down or does not answer, so ClusterDeck cannot tell whether it is empty.");
    if (node.queueless)
        return Tr::tr("The node cannot be taken offline.");
    if (node.resumeTime.isValid() || bisect::isReasonOfSearch(node.reason))
        return Tr::tr("A timer or a bisection keeps the node offline, and could bring it online at any moment.");
    return {};
}

bool isReasonOfRoll(const QString& reason)
{
    const std::optional<OperationId> id = OperationId::taggedIn(reason);
    return id && (reason.startsWith(drainReason(*id, {.reboots = true})) ||
                  reason.startsWith(drainReason(*id, {.reboots = false})));
}

QString drainReason(const OperationId& id, const Settings& settings)
{
    return id.tagged(settings.reboots ? "rolling reboot" : "rolling update");
}

Result<Command> rebootCommand(const Cluster& cluster, const Settings& settings, const QList<Node>& nodes,
                              const Stop& stop)
{
    if (!settings.rebootLine.isEmpty())
        return cluster.scheduler->commandToRun(nodes, settings.rebootLine, 1min);
    FactSet facts = cluster.scheduler->facts(stop);
    return cluster.scheduler->commandToReboot(namesOf(nodes), facts);
}

} // namespace deck::rolling
