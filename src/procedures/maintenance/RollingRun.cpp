#include "procedures/maintenance/RollingRun.h"

#include "base/HostList.h"
#include "base/Text.h"
#include "changes/NodeChanges.h"
#include "changes/Operation.h"
#include "changes/Reversal.h"
#include "procedures/NodeRun.h"
#include "procedures/maintenance/HealthProblems.h"

#include <QRegularExpression>

namespace deck::rolling {
namespace {

// A boot time is worked out from the uptime, and so wavers.
constexpr qint64 bootTimeJitter = 3;

/// The connection may end with the machine, so only a clear refusal counts.
bool refusesReboot(const fanout::Answer& answer)
{
    static const QRegularExpression notEntered(
        "Permission denied|Connection refused|No route|Could not resolve|Host key|Connection timed out");
    constexpr int sshFailed = 255;
    constexpr int timedOut = 124;
    constexpr int firstSignal = 129;
    const int status = answer.exitStatus.value_or(0);
    return status == sshFailed ? answer.output.contains(notEntered)
                               : status != 0 && status != timedOut && status < firstSignal;
}

class RollingRun {
public:
    RollingRun(Operation& operation, Progress progress, std::function<void(const Progress&)> show, Stop stop)
        : m_operation(operation), m_cluster(operation.cluster()), m_progress(std::move(progress)),
          m_show(std::move(show)), m_stop(std::move(stop))
    {
    }

    const Progress& progress() const { return m_progress; }

    Result<> roll()
    {
        for (NodeProgress* one : nodesIn(Phase::Updating))
            DECK_TRY(markFailed(
                *one, Tr::tr("It is not known whether the command finished. The node stays out of service.")));
        for (Backoff pause(1s, 30s);;) {
            const QJsonObject before = toJson(m_progress);
            DECK_TRY(takeTurn());
            DECK_TRY(save());
            if (std::ranges::none_of(m_progress.nodes, &NodeProgress::isUnderWay) &&
                (m_progress.hasTooManyFailures() || nodesIn(Phase::Waiting).isEmpty()))
                return {};
            if (toJson(m_progress) != before)
                pause = Backoff(1s, nodesIn(Phase::Draining).size() == m_progress.settings.batch ? 30s : 5s);
            DECK_TRY(m_cluster.clock.sleep(pause.next(), m_stop));
        }
    }

    /// Nodes that only wait for their jobs go back into service.
    Result<> giveBackDraining()
    {
        if (nodesIn(Phase::Draining).isEmpty())
            return {};
        DECK_TRY(restore(m_operation));
        for (NodeProgress* one : nodesIn(Phase::Draining))
            *one = {.node = one->node, .foreignReason = one->foreignReason};
        return save();
    }

private:
    using Group = QList<NodeProgress*>;

    Result<> takeTurn()
    {
        DECK_TRY(checkStillWritable(m_cluster));
        DECK_TRY(look());
        DECK_TRY(followBoots());
        DECK_TRY(checkAndReturn());
        if (m_progress.hasTooManyFailures())
            DECK_TRY(giveBackDraining());
        DECK_TRY(workOnEmptyNodes());
        DECK_TRY(reboot(nodesIn(Phase::Updated)));
        return m_progress.hasTooManyFailures() ? Result<>() : drainNext();
    }

    Result<> look()
    {
        DECK_LET(nodes, patiently(m_cluster, m_stop, [&] { return m_cluster.scheduler->nodes(m_stop); }));
        m_nodes.clear();
        for (const Node& node : std::as_const(nodes))
            m_nodes.insert(node.name, node);
        return {};
    }

    Group nodesIn(Phase phase)
    {
        Group group;
        for (NodeProgress& one : m_progress.nodes) {
            if (one.phase == phase)
                group << &one;
        }
        return group;
    }

    QList<Node> listed(const Group& group) const
    {
        QList<Node> nodes;
        for (const NodeProgress* one : group)
            nodes << m_nodes.value(one->node, {.name = one->node});
        return nodes;
    }

    void enter(NodeProgress& one, Phase phase, const QString& detail = {})
    {
        one.phase = phase;
        one.detail = detail;
        one.since = QDateTime::currentDateTimeUtc();
        m_entered[one.node] = m_cluster.clock.elapsed();
    }

    /// After a resume, the time starts anew.
    bool hasWaited(const NodeProgress& one, Seconds patience)
    {
        const Milliseconds now = m_cluster.clock.elapsed();
        return now - m_entered.try_emplace(one.node, now).first->second > patience;
    }

    Result<> save()
    {
        const QJsonObject json = toJson(m_progress);
        if (json == m_saved)
            return {};
        DECK_TRY(m_cluster.journal().saveProgress(m_operation.id(), json));
        m_saved = json;
        m_show(m_progress);
        return {};
    }

    /// Whether the node is still out of service as it was when this operation began on it.
    bool isStillHeld(const NodeProgress& one, const Node& node) const
    {
        if (node.hasInstances() || node.keepsNoReason)
            return node.offline;
        return node.offline && (one.held.isEmpty() ? node.reason.startsWith(one.foreignReason) || node.reason.isEmpty()
                                                   : node.reason.contains(m_operation.id().tag()));
    }

    /// From now on, neither a restore nor an undo touches the node.
    Result<> letGo(const NodeProgress& one)
    {
        DECK_LET(changes, m_cluster.journal().outstandingChanges(m_operation.id()));
        QList<Setting> own = settingsOf(changes);
        own.removeIf([&](const Setting& setting) { return setting.object.section('@', -1) != one.node; });
        return m_cluster.journal().release(m_operation.id(), own);
    }

    Result<> drainNext()
    {
        auto room = m_progress.settings.batch - std::ranges::count_if(m_progress.nodes, &NodeProgress::isUnderWay);
        for (NodeProgress* one : nodesIn(Phase::Waiting)) {
            if (room <= 0)
                break;
            DECK_TRY(converge(
                m_operation, [&] { return planDrain(*one); }, m_stop));
            room -= one->isUnderWay() ? 1 : 0;
        }
        return {};
    }

    Result<Plan> planDrain(NodeProgress& one)
    {
        DECK_TRY(look());
        const Node node = m_nodes.value(one.node, {.name = one.node, .queueless = true});
        if (one.phase == Phase::Draining && isStillHeld(one, node))
            return makePlan(m_cluster, {});
        QString reason = reasonToSkip(node);
        if (reason.isEmpty() && node.offline && one.foreignReason.isEmpty())
            reason = Tr::tr("Somebody has taken the node offline since the plan was made.");
        const QList<Change> changes = node.offline || !reason.isEmpty()
                                          ? QList<Change>()
                                          : takeOffline(node, drainReason(m_operation.id(), m_progress.settings));
        one.held = objectsOf(changes);
        one.held.removeDuplicates();
        if (!node.offline)
            one.foreignReason.clear();
        enter(one, reason.isEmpty() ? Phase::Draining : Phase::Skipped, reason);
        DECK_TRY(save());
        return makePlan(m_cluster, changes);
    }

    /// Of the group, those that are out of service as before, and that no job runs on. Others may be skipped.
    Result<Group> emptyAmong(Group group)
    {
        for (NodeProgress* one : std::as_const(group)) {
            const Node node = m_nodes.value(one->node);
            if (!isStillHeld(*one, node)) {
                DECK_TRY(letGo(*one));
                enter(*one, Phase::Skipped,
                      Tr::tr("Somebody has brought the node online, or changed its offline reason."));
            } else if (node.down && one->phase == Phase::Draining) {
                DECK_TRY(markFailed(
                    *one, Tr::tr("The node went down while its jobs were finishing, and stays out of service.")));
            } else if (node.coresInUse > 0 || node.completing) {
                one->detail = Tr::tr("Jobs are still running on the node.");
            }
        }
        group.removeIf([&](const NodeProgress* one) {
            return one->isOver() || m_nodes[one->node].coresInUse > 0 || m_nodes[one->node].completing;
        });
        // A suspended job holds no cores.
        DECK_LET(jobs, group.isEmpty() ? QList<Job>() : patiently(m_cluster, m_stop, [&] {
                     return m_cluster.scheduler->jobs(m_stop);
                 }));
        const QHash<QString, QStringList> work = workByNode(listed(group), jobs);
        for (NodeProgress* one : std::as_const(group))
            one->detail = work.contains(one->node)
                              ? Tr::tr("Job %1 is still on the node.").arg(briefList(work[one->node]))
                              : QString();
        group.removeIf([&](const NodeProgress* one) { return work.contains(one->node); });
        return group;
    }

    Result<> workOnEmptyNodes()
    {
        DECK_LET(group, emptyAmong(nodesIn(Phase::Draining)));
        if (group.isEmpty())
            return {};
        DECK_TRY(noteFormerState(group));
        group.removeIf([](const NodeProgress* one) { return one->isOver(); });
        return m_progress.settings.updateLine.isEmpty() ? reboot(group) : update(group);
    }

    /// A node whose return could not be verified is not touched.
    Result<> noteFormerState(const Group& group)
    {
        const Settings& settings = m_progress.settings;
        DECK_LET(problems, settings.checksHealth ? healthProblemsOf(m_cluster, namesOf(listed(group)), m_stop)
                                                 : HealthProblems());
        DECK_LET(boots, settings.reboots ? bootTimesOf(group) : QHash<QString, QDateTime>());
        for (NodeProgress* one : group) {
            one->formerProblems = problems.value(one->node).keys();
            one->formerBoot = boots.value(one->node);
            if (settings.checksHealth && !problems.contains(one->node))
                DECK_TRY(giveUp(*one, Tr::tr("The node's health cannot be checked, so the node was left as it was.")));
            else if (settings.reboots && !one->formerBoot.isValid())
                DECK_TRY(giveUp(*one, Tr::tr("The node's boot time cannot be read, so the node was left as it was.")));
        }
        return {};
    }

    Result<QHash<QString, QDateTime>> bootTimesOf(const Group& group) const
    {
        return patiently(m_cluster, m_stop,
                         [&] { return m_cluster.scheduler->read(fact::bootTimes, listed(group), m_stop); });
    }

    /// Looks once more, and saves the phase. It returns the nodes that may get the command.
    Result<Group> prepareCommand(const Group& wanted, Phase phase)
    {
        if (wanted.isEmpty())
            return Group();
        DECK_TRY(look());
        DECK_LET(group, emptyAmong(wanted));
        if (m_stop.stop_requested())
            return cancelled();
        for (NodeProgress* one : std::as_const(group))
            enter(*one, phase);
        DECK_TRY(save());
        for (const NodeProgress* one : std::as_const(group))
            DECK_TRY(letGo(*one));
        return group;
    }

    Result<> update(const Group& wanted)
    {
        const Settings& settings = m_progress.settings;
        DECK_LET(group, prepareCommand(wanted, Phase::Updating));
        if (group.isEmpty())
            return {};
        DECK_LET(command,
                 m_cluster.scheduler->commandToRun(listed(group), settings.updateLine, settings.updateTimeout));
        // An update that is cut off halfway can break a node, so it is seen through.
        DECK_LET(output, m_operation.run(command, {}, Operation::Keep::StatusOnly));
        DECK_LET(answers, m_cluster.scheduler->answersIn(output.out, namesOf(listed(group))));
        for (qsizetype index = 0; index < group.size(); ++index) {
            if (answers[index].exitStatus == 0)
                enter(*group[index], settings.reboots ? Phase::Updated : Phase::Checking);
            else
                DECK_TRY(markFailed(*group[index], Tr::tr("The command ended with: %1. The node stays out of service.")
                                                       .arg(exitText(answers[index]))));
        }
        return save();
    }

    Result<> reboot(const Group& wanted)
    {
        DECK_LET(group, prepareCommand(wanted, Phase::Rebooting));
        if (group.isEmpty())
            return {};
        DECK_LET(command, rebootCommand(m_cluster, m_progress.settings, listed(group), {}));
        const Result<CommandOutput> output = m_operation.run(command, {});
        // Without an answer, only the boot time can tell.
        if (!output)
            return output.error().mayPass() ? Result<>() : fail(output.error());
        QList<fanout::Answer> answers(group.size(),
                                      {.exitStatus = std::min(output->exitStatus, 1), .output = output->complaint()});
        if (!m_progress.settings.rebootLine.isEmpty())
            answers = m_cluster.scheduler->answersIn(output->out, namesOf(listed(group))).value_or(answers);
        else if (output->exitStatus != 0 && m_cluster.scheduler->explainFailure(command, *output).mayPass())
            return {};
        for (qsizetype index = 0; index < group.size(); ++index) {
            if (refusesReboot(answers[index]))
                DECK_TRY(
                    giveUp(*group[index],
                           Tr::tr("The reboot was refused: %1").arg(answers[index].output.simplified().right(200))));
        }
        return {};
    }

    Result<> followBoots()
    {
        const Group group = nodesIn(Phase::Rebooting);
        DECK_LET(boots, group.isEmpty() ? QHash<QString, QDateTime>() : bootTimesOf(group));
        for (NodeProgress* one : group) {
            const Node node = m_nodes.value(one->node);
            const bool hasBooted = one->formerBoot.secsTo(boots.value(one->node)) > bootTimeJitter;
            if (hasBooted && node.responding && !node.starting && (!node.down || node.isHeldDown()))
                enter(*one, Phase::Checking);
            else if (hasWaited(*one, m_progress.settings.bootTimeout))
                DECK_TRY(markFailed(
                    *one,
                    (hasBooted
                         ? Tr::tr("The node has booted, but the scheduler has not heard from it within %1. The node "
                                  "stays out of service.")
                         : Tr::tr(
                               "The node has not come back with a new boot time within %1, and stays out of service."))
                        .arg(formatDuration(m_progress.settings.bootTimeout))));
        }
        return {};
    }

    Result<> checkAndReturn()
    {
        const Group group = nodesIn(Phase::Checking);
        const bool checksHealth = m_progress.settings.checksHealth && !group.isEmpty();
        DECK_LET(found, checksHealth ? healthProblemsOf(m_cluster, namesOf(listed(group)), m_stop) : HealthProblems());
        for (NodeProgress* one : group) {
            const Node node = m_nodes.value(one->node);
            QMap<QString, QString> problems = found.value(one->node);
            problems.removeIf([&](const auto& problem) { return one->formerProblems.contains(problem.key()); });
            QStringList faults = problems.values().mid(0, 3);
            if (checksHealth && !found.contains(one->node))
                faults << Tr::tr("The node's health cannot be checked.");
            if (!node.responding || (node.isInvalid && !one->held.isEmpty()))
                faults << Tr::tr("The scheduler shows the state %1.").arg(node.schedulerState);
            one->detail = faults.join(' ');
            if (faults.isEmpty())
                DECK_TRY(putBack(*one, Phase::Done, {}));
            else if (hasWaited(*one, m_progress.settings.settlingTime))
                DECK_TRY(
                    markFailed(*one, Tr::tr("The node is not healthy, and stays out of service. %1").arg(one->detail)));
        }
        return {};
    }

    /// The scheduler appends its own words to the reason of a node that it reboots, and may drop the drain after a slow
    /// boot.
    static QList<Change> changesToRestoreForeignDrain(const NodeProgress& one, const Node& node)
    {
        if (!(node.offline || node.down) || !node.reason.startsWith(one.foreignReason + " : "))
            return {};
        return {{{kinds::nodeOffline, node.name},
                 node.offline ? SettingValue(node.reason) : std::nullopt,
                 one.foreignReason}};
    }

    /// What ends this operation's own hold on the node, and no other.
    QList<Change> changesToReturn(const NodeProgress& one, const Node& node) const
    {
        if (one.held.isEmpty())
            return changesToRestoreForeignDrain(one, node);
        if (!isStillHeld(one, node) && !node.hasInstances() &&
            !(node.down && node.reason.contains(m_operation.id().tag())))
            return {};
        QList<Change> changes = bringOnline(node);
        changes.removeIf([&](const Change& change) { return !one.held.contains(change.setting.object); });
        return changes;
    }

    /// Where the scheduler keeps no reason, only the journal shows that the user has since taken the node offline too.
    Result<QList<Change>> withoutTakenOver(QList<Change> changes) const
    {
        if (changes.isEmpty())
            return changes;
        DECK_LET(lasts, m_cluster.journal().lastChanges(m_cluster.profile.id, changes.first().setting.kind));
        changes.removeIf([&](const Change& change) {
            const LastChange last = lasts.value(change.setting);
            return !change.after && last.value && last.operation != m_operation.id();
        });
        return changes;
    }

    Result<> putBack(NodeProgress& one, Phase phase, QString detail)
    {
        const auto replan = [&]() -> Result<Plan> {
            DECK_TRY(look());
            DECK_LET(changes, withoutTakenOver(changesToReturn(one, m_nodes.value(one.node))));
            return makePlan(m_cluster, changes);
        };
        DECK_TRY(converge(m_operation, replan, m_stop));
        DECK_TRY(letGo(one));
        DECK_TRY(look());
        if (const Node node = m_nodes.value(one.node); phase == Phase::Done && (node.offline || node.down)) {
            detail = Tr::tr("The node stays out of service: %1")
                         .arg(node.reason.isEmpty() ? node.schedulerState : node.reason);
            // As when the site's own health check has drained it.
            phase = one.held.isEmpty() ? phase : Phase::Failed;
        } else if (phase == Phase::Done && one.held.isEmpty()) {
            phase = Phase::Failed;
            detail =
                Tr::tr("The node was offline with the reason “%1”, and somebody or something has brought it online.")
                    .arg(one.foreignReason);
        }
        enter(one, phase, detail);
        return save();
    }

    /// For a node that is as it was, unless it has got the user's command.
    Result<> giveUp(NodeProgress& one, const QString& detail)
    {
        const bool wasUpdated = one.phase == Phase::Rebooting && !m_progress.settings.updateLine.isEmpty();
        return wasUpdated ? markFailed(one, detail) : putBack(one, Phase::Failed, detail);
    }

    Result<> markFailed(NodeProgress& one, const QString& detail)
    {
        DECK_TRY(letGo(one));
        enter(one, Phase::Failed, detail);
        DECK_TRY(save());
        const Node node = m_nodes.value(one.node);
        if (node.hasInstances() || node.keepsNoReason ||
            (!one.held.isEmpty() && (node.down || !isStillHeld(one, node))))
            return {};
        // The node is out of service either way, so the run goes on without the new reason.
        Node noted = node;
        noted.note = standingNoteIn(node.reason);
        const Change marking{{kinds::nodeOffline, node.name},
                             node.reason,
                             reasonFor(noted, "failed " + drainReason(m_operation.id(), m_progress.settings))};
        DECK_LET(plan,
                 makePlan(m_cluster, one.held.isEmpty() ? changesToRestoreForeignDrain(one, node) : QList{marking}));
        std::ignore = m_operation.apply(plan, m_stop);
        return letGo(one);
    }

    Operation& m_operation;
    const Cluster& m_cluster;
    Progress m_progress;
    std::function<void(const Progress&)> m_show;
    Stop m_stop;
    QHash<QString, Node> m_nodes;
    std::map<QString, Milliseconds> m_entered;
    QJsonObject m_saved;
};

} // namespace

Result<Progress> run(const Cluster& cluster, const Proposal& proposal, const std::function<void(const Progress&)>& show,
                     const Stop& stop)
{
    const Plan& plan = proposal.plan;
    DECK_TRY(checkViewIsComplete(cluster, plan, stop));
    DECK_LET(operation, proposal.resumes ? Operation::reopen(cluster, plan.id)
                                         : Operation::begin(cluster, plan, toJson(proposal.progress)));
    // Another process may have resumed it since the plan was made.
    DECK_LET(stored, cluster.journal().progress(plan.id));
    if (proposal.resumes && stored != proposal.basis) {
        DECK_TRY(operation.finish(OperationStatus::Cancelled, progressFrom(stored).summary()));
        return fail(ErrorKind::Stale,
                    Tr::tr("Another process has worked on operation %1 in the meantime.").arg(plan.id.text));
    }
    RollingRun rolling(operation, proposal.progress, show, stop);
    Result<> rolled = rolling.roll();
    const Progress& progress = rolling.progress();
    if (!rolled) {
        // If that fails too, the operation stays in the journal as interrupted.
        DECK_TRY(rolling.giveBackDraining());
        DECK_TRY(operation.finish(statusAfter(rolled.error()), progress.summary() + '\n' + rolled.error().message));
        rolled.error().advice = (rolled.error().advice + '\n' + progress.summary()).trimmed();
        return fail(rolled.error());
    }
    DECK_TRY(
        operation.finish(progress.namesIn(Phase::Failed).isEmpty() ? OperationStatus::Done : OperationStatus::Failed,
                         progress.summary()));
    return progress;
}

} // namespace deck::rolling
