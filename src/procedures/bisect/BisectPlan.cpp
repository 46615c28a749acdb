#include "procedures/bisect/BisectPlan.h"

#include "base/HostList.h"
#include "base/Text.h"
#include "procedures/ForeignDrains.h"
#include "procedures/NodeActions.h"
#include "procedures/bisect/Probe.h"

#include <QRegularExpression>

namespace deck::bisect {
namespace {

tl::unexpected<Error> badSetting(const QString& message, const QString& advice = {})
{
    return fail(ErrorKind::BadInput, message, advice);
}

/// The partitions, and the reservations of the next day, that have suspects.
Result<QList<NodeGroup>> groupsOf(const Cluster& cluster, const QList<Node>& all, const QStringList& suspects,
                                  const Stop& stop)
{
    QMap<QString, QStringList> members;
    QStringList outOfService;
    for (const Node& node : all) {
        if (!node.inService())
            outOfService << node.name;
        for (const QString& queue : node.queues)
            members[queue] << node.name;
    }
    DECK_LET(reservations, cluster.scheduler->read(fact::reservations, stop));
    const QDateTime now = cluster.clock.now();
    for (const Reservation& reservation : reservations) {
        if (reservation.start < now.addDays(1) && reservation.end > now)
            members[Tr::tr("reservation %1").arg(reservation.name)] = hostsNamedBy(reservation.nodes);
    }
    QList<NodeGroup> groups;
    for (const auto& [name, nodes] : members.asKeyValueRange()) {
        const QStringList inService = without(nodes, outOfService);
        // One that has a node beyond the suspects is never all offline, but should keep half where it can.
        if (without(inService, suspects) != inService)
            groups.append({name, inService});
    }
    return groups;
}

/// Names the groups that a step may leave without any node.
QStringList warningsOfGroups(const SearchLimits& limits)
{
    QStringList ofOneNode;
    QStringList small;
    for (const NodeGroup& group : limits.groups) {
        if (group.nodes.size() <= limits.largestExclusion() && without(group.nodes, limits.suspects).isEmpty())
            (group.nodes.size() == 1 ? ofOneNode : small)
                << QString("%1 (%2)").arg(group.name, foldHostList(group.nodes));
    }
    QStringList warnings;
    if (!ofOneNode.isEmpty())
        warnings << Tr::tr("These groups of nodes have only one node in service, so during some steps they cannot "
                           "start any job: %1.")
                        .arg(ofOneNode.join(", "));
    if (!small.isEmpty())
        warnings << Tr::tr("Each of these groups normally keeps some nodes in service during the search: %1. But if no "
                           "single node explains the symptom, the search looks for several bad nodes. It may then take "
                           "a whole group offline.")
                        .arg(small.join(", "));
    return warnings;
}

QString probeBudget(const SearchLimits& limits)
{
    const QString forSteady = probeCount(probesForSteadySymptom(limits));
    if (limits.repeat)
        return Tr::tr("The search first reproduces the symptom, and at the end confirms the result with and without "
                      "the culprit. For one culprit, this takes up to %1.")
            .arg(forSteady);
    return Tr::tr("The search names a node only when it is at least 99% sure. A steady symptom takes about %1. A "
                  "symptom that comes and goes, or has several culprits, takes more: at most %2.")
        .arg(forSteady, probeCount(mostProbes(limits)));
}

QStringList rules(const Settings& settings)
{
    const SearchLimits limits = settings.limits();
    QStringList notes{
        Tr::tr("Suspects: %1 (%2).").arg(foldHostList(limits.suspects), nodeCount(limits.suspects.size())),
        describe(settings.probe), probeBudget(limits)};
    if (settings.probe.isJob() && settings.probe.mayPreempt)
        notes << Tr::tr("The probe job may preempt running jobs. That CANNOT BE UNDONE.");
    if (settings.repeat > 1)
        notes
            << Tr::tr("A step counts as healthy only after %1 without the symptom.").arg(probeCount(*settings.repeat));
    if (settings.gentle) {
        notes << Tr::tr("No node goes offline during the search. The probe runs on subsets of the suspects.");
    } else {
        notes << Tr::tr("Each step takes some suspects offline, at most %1 at once. The plan shows only the first "
                        "command of each kind.")
                     .arg(nodeCount(limits.maxExcluded))
              << (settings.waitForEmpty
                      ? Tr::tr("Going offline kills no job. Each step waits up to %1 for its nodes to empty.")
                            .arg(formatDuration(*settings.waitForEmpty))
                      : Tr::tr("Going offline kills no job, and no step waits for jobs to finish."));
    }
    notes << (settings.keepCulpritsOffline ? Tr::tr("At the end the culprits stay offline, and all else is put back.")
                                           : Tr::tr("At the end, or if you cancel, every node is put back as it was."));
    return notes;
}

/// Gives the plan the commands of the next step, and assumes that the suspects in service stay so until it starts.
Result<Plan> withNextStep(const Cluster& cluster, const Record& record, const QList<Node>& suspects, Plan plan)
{
    const Settings& settings = record.settings;
    QList<Reading> readings;
    for (const Evidence& evidence : record.evidence)
        readings << evidence.reading;
    const QStringList next = settings.gentle ? QStringList() : nextExclusion(settings.limits(), readings);
    const QSet<QString> goingOffline(next.begin(), next.end());

    QList<Change> changes;
    QStringList full;
    QStringList occupied;
    QStringList scaled;
    for (const Node& node : suspects) {
        if (node.inService() && goingOffline.contains(node.name))
            changes += takeOffline(node, offlineReason(plan.id));
        else if (node.inService())
            changes += leaveAlone(node);
        if (node.inService() && node.freeCores() == 0)
            full << node.name;
        if (node.isAutoscaled)
            scaled << node.name;
        if (node.coresInUse > 0)
            occupied << node.name;
    }
    if (const QString lack = cluster.scheduler->lacks(Feature::OnlineWhileDraining);
        !lack.isEmpty() && !settings.gentle && !occupied.isEmpty())
        plan.warnings << Tr::tr("%1 The search waits for those jobs to end, and until then such a node starts no new "
                                "job. These nodes have jobs now: %2")
                             .arg(lack, briefList(occupied));
    if (!settings.gentle) {
        plan.warnings += warningsOfGroups(settings.limits());
        if (!cluster.scheduler->lacks(Feature::OfflineReasons).isEmpty())
            plan.notes << Tr::tr("This scheduler does not record why a node is offline. If a node that the search has "
                                 "taken offline should stay offline, take it offline in ClusterDeck. If you use the "
                                 "scheduler's own command, the search cannot tell, and brings the node back online.");
        if (!scaled.isEmpty())
            plan.warnings << Tr::tr("An autoscaler may bring these nodes online, or stop them, while the search keeps "
                                    "them offline: %1. Pause the autoscaler, or leave these nodes out.")
                                 .arg(foldHostList(scaled));
    }
    if (settings.probe.runsOnSuspects() && !full.isEmpty())
        plan.notes << Tr::tr("The probe job needs a core on every suspect, and waits up to %1 for the cores. Leave out "
                             "any of these nodes that will stay busy or reserved for longer: %2")
                          .arg(formatDuration(settings.probe.timeout), foldHostList(full));

    DECK_LET(complete, makePlan(cluster, changes, plan));
    if (settings.probe.isJob()) {
        const Step submission = submitStep(cluster, makeProbeJob(plan.id, settings.probe, settings.suspects));
        DECK_LET(cancellation, cluster.scheduler->commandFor({submission.changes.first().inverse()}));
        complete.steps.prepend(submission);
        complete.inverse.prepend({cancellation});
    }
    return complete;
}

} // namespace

Result<> chooseQueue(const Cluster& cluster, ProbeSettings& probe, const QList<Node>& suspects, const Stop& stop)
{
    DECK_LET(queues, cluster.scheduler->read(fact::queues, stop));
    DECK_LET(preempting, cluster.scheduler->read(fact::preemptingQueues, stop));
    const auto isNamed = [&](const Queue& queue) { return probe.queue.isEmpty() || queue.name == probe.queue; };
    if (!probe.queue.isEmpty())
        DECK_TRY(checkQueuesExist({probe.queue}, queues));

    std::ranges::stable_sort(
        queues, {}, [&](const Queue& queue) { return std::pair(preempting.contains(queue.name), !queue.isDefault); });
    const auto chosen = std::ranges::find_if(queues, [&](const Queue& queue) {
        const auto holds = [&](const Node& node) { return node.queues.contains(queue.name); };
        return isNamed(queue) && queue.state == QueueState::Open &&
               (probe.runsOnSuspects() ? std::ranges::all_of(suspects, holds) : queue.cores > 0);
    });
    if (chosen == queues.end())
        return badSetting(Tr::tr("The probe job needs an open queue that contains all the suspects."),
                          Tr::tr("Choose another queue, or search the nodes of one queue at a time."));
    if (preempting.contains(chosen->name) && !probe.mayPreempt)
        return fail(ErrorKind::Refused,
                    Tr::tr("A probe job in %1 could preempt running jobs, which may end them.").arg(chosen->name),
                    Tr::tr("Choose another queue or another kind of probe, or allow preemption."));
    probe.queue = chosen->name;
    probe.mayPreempt = preempting.contains(chosen->name);
    probe.timeout = std::min(probe.timeout, chosen->timeLimit.value_or(probe.timeout));
    return {};
}

Result<QString> queueOrDefault(const Cluster& cluster, const QString& queue, const Stop& stop)
{
    DECK_LET(queues, cluster.scheduler->read(fact::queues, stop));
    if (!queue.isEmpty())
        DECK_TRY(checkQueuesExist({queue}, queues));
    const auto usual = std::ranges::find(queues, true, &Queue::isDefault);
    return queue.isEmpty() && usual != queues.end() ? usual->name : queue;
}

Result<> validate(const Settings& settings)
{
    const ProbeSettings& probe = settings.probe;
    if (probe.kind != ProbeKind::Person && probe.kind != ProbeKind::JobCores && probe.commandLine.trimmed().isEmpty())
        return badSetting(Tr::tr("The probe needs a command."));
    if (settings.repeat && (*settings.repeat < 1 || *settings.repeat > maxRepeat))
        return badSetting(Tr::tr("A probe can be repeated from 1 to %1 times.").arg(maxRepeat));
    if (settings.maxOffline && *settings.maxOffline < 1)
        return badSetting(Tr::tr("The search must be allowed to take at least one node offline."),
                          Tr::tr("To take no node offline, use the gentle mode."));
    if (probe.kind == ProbeKind::JobCores && probe.cores < 1)
        return badSetting(Tr::tr("The sweep must ask for at least one core."));
    if (probe.kind == ProbeKind::JobRunTime && probe.slowAfter >= probe.timeout)
        return badSetting(Tr::tr("The run time that counts as slow must be below the probe's time limit of %1.")
                              .arg(formatDuration(probe.timeout)));
    if (settings.gentle && probe.isJob() && !probe.runsOnSuspects())
        return badSetting(Tr::tr("The gentle mode needs a probe that runs on the suspects."),
                          Tr::tr("Use a job that runs on the suspects and is judged by its exit status or run time, or "
                                 "let nodes go offline."));
    return {};
}

Result<Proposal> propose(const Cluster& cluster, Settings settings, const Stop& stop)
{
    DECK_TRY(validate(settings));
    Plan plan{.kind = OperationKind::Bisect};
    DECK_TRY(checkNoOtherBisection(cluster, plan.id));
    DECK_LET(all, cluster.scheduler->nodes(stop));
    for (const ForeignDrain& drain : findForeignDrains(cluster, all)) {
        if (drain.isOfBisection())
            return refuseBeside(drain);
    }
    DECK_LET(nodes, settings.suspects.isEmpty() ? all : pickNodes(all, settings.suspects));

    QStringList skipped;
    settings.suspects.clear();
    for (const Node& node : nodes)
        (node.inService() ? settings.suspects : skipped) << node.name;
    nodes.removeIf([](const Node& node) { return !node.inService(); });
    settings.suspects = sortedNaturally(settings.suspects);
    if (settings.suspects.isEmpty())
        return badSetting(Tr::tr("None of the suspects is in service."));
    if (settings.limits().probeNeedsSuspects && settings.suspects.size() < 2)
        return badSetting(Tr::tr("A probe that runs on the suspects needs at least two suspects that are in service."));
    if (const QString lack = cluster.scheduler->lacks(Feature::JobAcrossNodes);
        !lack.isEmpty() && settings.probe.runsOnSuspects() && settings.probe.placement == Placement::OnceAcrossSuspects)
        return badSetting(
            lack, Tr::tr("Run the command on each suspect, or submit your own job from a probe on the head node."));
    if (settings.probe.isJob()) {
        DECK_TRY(chooseQueue(cluster, settings.probe, nodes, stop));
        DECK_TRY(validate(settings));
        DECK_LET(objection, cluster.scheduler->read(fact::objection,
                                                    makeProbeJob(plan.id, settings.probe, settings.suspects), stop));
        if (!objection.isEmpty())
            return badSetting(
                objection,
                Tr::tr("Run the command on each suspect, or submit your own job from a probe on the head node."));
    }
    DECK_LET(groups, settings.gentle ? QList<NodeGroup>() : groupsOf(cluster, all, settings.suspects, stop));
    settings.groups = groups;

    plan.title = Tr::tr("Find a bad node among %1").arg(foldHostList(settings.suspects));
    plan.notes = rules(settings);
    if (!skipped.isEmpty())
        plan.notes << Tr::tr("Nodes that are out of service are skipped: %1").arg(foldHostList(skipped));
    DECK_LET(complete, withNextStep(cluster, {settings}, nodes, plan));
    return Proposal{complete, {settings}};
}

Result<Proposal> proposeResuming(const Cluster& cluster, const OperationId& id, const Stop& stop)
{
    DECK_LET(operation, cluster.journal().find(id));
    if (!canResume(operation) || operation.cluster != cluster.profile.id)
        return fail(ErrorKind::Refused,
                    Tr::tr("Operation %1 is not a bisection of this cluster that stopped early.").arg(id.text));
    DECK_TRY(checkNoOtherBisection(cluster, id));
    DECK_LET(progress, cluster.journal().progress(id));
    DECK_LET(record, Record::fromJson(progress));
    DECK_LET(all, cluster.scheduler->nodes(stop));
    DECK_LET(suspects, pickNodes(all, record.settings.suspects));

    // The cluster may have changed since, so a verdict is always confirmed afresh.
    const auto isOpen = [](const Evidence& last) {
        return last.purpose == Purpose::ConfirmWithout || last.purpose == Purpose::ConfirmWith ||
               last.reading == Reading::CannotTell;
    };
    while (!record.evidence.isEmpty() && isOpen(record.evidence.last()))
        record.evidence.removeLast();
    const QString resumption =
        Tr::tr("The search continues after the %1 already done.").arg(probeCount(record.evidence.size()));
    DECK_LET(plan, withNextStep(cluster, record, suspects,
                                {.id = id,
                                 .kind = OperationKind::Bisect,
                                 .title = Tr::tr("Resume “%1”").arg(operation.title),
                                 .notes = QStringList{resumption} + rules(record.settings)}));
    return Proposal{plan, record, true};
}

bool canResume(const OperationRecord& record)
{
    return record.kind == OperationKind::Bisect && record.status != OperationStatus::Running &&
           record.status != OperationStatus::Done;
}

Result<> checkNoOtherBisection(const Cluster& cluster, const OperationId& own)
{
    DECK_LET(unfinished, cluster.journal().unfinished(cluster.profile.id));
    for (const OperationRecord& other : unfinished) {
        if ((other.kind == OperationKind::Bisect || other.kind == OperationKind::Pairs) && other.id != own)
            return fail(ErrorKind::Refused,
                        Tr::tr("Bisection %1 on %2 has not finished.").arg(other.id.text, cluster.profile.name),
                        other.status == OperationStatus::Running
                            ? Tr::tr("Wait for it, or cancel it.")
                            : Tr::tr("The bisection was interrupted. Recover it first."));
    }
    return {};
}

tl::unexpected<Error> refuseBeside(const ForeignDrain& drain)
{
    return fail(
        ErrorKind::Refused, Tr::tr("A bisection of another workstation has not finished.") + '\n' + drain.text(),
        Tr::tr(
            "Wait for the bisection to finish. If that workstation is gone, use Diagnostics, or “recover --foreign”."));
}

QString offlineReason(const OperationId& id)
{
    return id.tagged("bisection");
}

bool isReasonOfSearch(const QString& reason)
{
    // The scheduler may have added to it, and it may carry a note.
    static const QRegularExpression words(R"(\Abisection( :| \[|\z))");
    const std::optional<OperationId> id = OperationId::taggedIn(reason);
    return id && words.match(QString(reason).remove(id->tag()).simplified()).hasMatch();
}

} // namespace deck::bisect
