#include "base/HostList.h"
#include "base/Text.h"
#include "diagnosis/RuleIds.h"
#include "diagnosis/autoscale/Explanation.h"

namespace deck::autoscale {
namespace {

// Longer than an autoscaler needs to notice a job, or an instance to join.
constexpr Seconds reactionTime = 10min;

using GroupRule = std::optional<Finding> (*)(const ScalingGroup&, const Evidence&);

QList<Job> jobsWaitingFor(const ScalingGroup& group, const Evidence& evidence)
{
    QList<Job> waiting;
    std::ranges::remove_copy_if(evidence.jobs, std::back_inserter(waiting),
                                [&](const Job& job) { return !job.waitsForNodes || !group.serves(job.queue); });
    return waiting;
}

QString waitingText(const QList<Job>& jobs)
{
    return Tr::tr("%Ln job(s) wait(s) only for nodes.", nullptr, taskCountOf(jobs));
}

QString sizeText(const ScalingGroup& group)
{
    return Tr::tr("%1 has %2.").arg(group.name, describe(group.size));
}

Finding atMaximumFinding(const QString& group, int maximum, const QStringList& subjects, const QStringList& evidence)
{
    return {rule::atMaximum,
            Severity::Warning,
            Tr::tr("%1 is at its maximum of %2, and more nodes are needed.").arg(group, nodeCount(maximum)),
            subjects,
            evidence,
            Tr::tr("The sizing wizard shows what a higher maximum would cost, and how much waiting it would save."),
            {},
            0,
            0,
            {{"maximum", maximum}}};
}

Finding fromZeroFinding(const QString& summary, const QStringList& subjects, const QStringList& evidence)
{
    return {rule::cannotGrowFromZero,
            Severity::Error,
            summary,
            subjects,
            evidence,
            Tr::tr("An autoscaler that finds a group through its nodes forgets the group when the last node is gone. "
                   "Set the desired capacity to 1 to start the group again, and the minimum to 1 to prevent this.")};
}

std::optional<Finding> switchedOff(const ScalingGroup& group, const Evidence&)
{
    if (!group.isDisabled)
        return std::nullopt;
    return Finding{rule::notRunning,
                   Severity::Warning,
                   Tr::tr("%1 is switched off, so no node is started or stopped.").arg(group.provider),
                   {},
                   {sizeText(group)},
                   Tr::tr("The threshold wizard can switch it on.")};
}

std::optional<Finding> atMaximum(const ScalingGroup& group, const Evidence& evidence)
{
    const QList<Job> waiting = jobsWaitingFor(group, evidence);
    if (waiting.isEmpty() || group.liveCount() < group.size.maximum || group.queues.isEmpty() ||
        evidence.widestJobOf(group))
        return std::nullopt;
    return atMaximumFinding(group.name, group.size.maximum, idsOfJobs(waiting),
                            {sizeText(group), waitingText(waiting)});
}

std::optional<Finding> cannotGrowFromZero(const ScalingGroup& group, const Evidence& evidence)
{
    if (group.kind != GroupKind::Cloud || group.size.desired > 0 || group.size.maximum == 0)
        return std::nullopt;
    const bool isForgotten = evidence.log && evidence.log->noGroups;
    QList<Job> waiting = jobsWaitingFor(group, evidence);
    waiting.removeIf(
        [&](const Job& job) { return !isForgotten && job.submitted.secsTo(evidence.now) < reactionTime.count(); });
    if (waiting.isEmpty() && !isForgotten)
        return std::nullopt;
    Finding finding = fromZeroFinding(Tr::tr("%1 has no nodes, and is not growing.").arg(group.name),
                                      idsOfJobs(waiting), {sizeText(group), waitingText(waiting)});
    if (isForgotten)
        finding.evidence << evidence.log->noGroups->text;
    else if (group.queues.isEmpty())
        finding.evidence << Tr::tr(
            "The group has no node, so ClusterDeck cannot tell whether these jobs would run in this group.");
    if (waiting.isEmpty() || (!isForgotten && group.queues.isEmpty()))
        finding.severity = Severity::Warning;
    return finding;
}

std::optional<Finding> suspendedProcesses(const ScalingGroup& group, const Evidence&)
{
    const QList<std::pair<QString, QString>> effects{
        {"Launch", Tr::tr("Launch: no instance is started.")},
        {"Terminate", Tr::tr("Terminate: the group ends no instance when its capacity is lowered.")},
        {"AlarmNotification", Tr::tr("AlarmNotification: its scaling policies do not run.")},
        {"ScheduledActions", Tr::tr("ScheduledActions: the group's scheduled actions do not run.")}};
    QStringList evidence;
    for (const auto& [process, effect] : effects) {
        if (group.suspendedProcesses.contains(process))
            evidence << effect;
    }
    if (evidence.isEmpty())
        return std::nullopt;
    return Finding{rule::suspendedProcesses,
                   Severity::Warning,
                   Tr::tr("%1 has suspended processes: %2.").arg(group.name, group.suspendedProcesses.join(", ")),
                   {},
                   evidence,
                   Tr::tr("AWS suspends Launch by itself after a day of failed launches. Once the cause is gone, use "
                          "“aws autoscaling resume-processes”.")};
}

std::optional<Finding> failedLaunches(const ScalingGroup& group, const Evidence& evidence)
{
    constexpr qsizetype mostLines = 10;
    const QList<LaunchFailure> failures = evidence.failures.value(group.name);
    if (failures.isEmpty())
        return std::nullopt;
    QStringList nodes;
    QStringList lines;
    for (const LaunchFailure& failure : failures) {
        if (!failure.node.isEmpty())
            nodes << failure.node;
        if (lines.size() < mostLines)
            lines << (clockText(failure.time, evidence.now) + ' ' + failure.node).trimmed() + ": " + failure.message;
    }
    if (group.kind == GroupKind::PowerSaving)
        return Finding{rule::powerSavingFailed,
                       Severity::Error,
                       Tr::tr("These nodes are out of service, so the scheduler will not power them up again: %1.")
                           .arg(briefList(nodes)),
                       nodes,
                       lines,
                       group.hints.onFailure};
    return Finding{
        rule::failedLaunches,
        Severity::Error,
        Tr::tr("%1 has %2 of the %3 instances that it wants, because launches fail.")
            .arg(group.name)
            .arg(group.liveCount())
            .arg(group.size.desired),
        {},
        lines,
        Tr::tr("The messages name the cause, such as a quota, a lack of capacity, or a launch template that is gone.")};
}

std::optional<Finding> unmatchedInstances(const ScalingGroup& group, const Evidence& evidence)
{
    QStringList ids;
    QStringList lines;
    for (const Member& member : group.members) {
        if (member.state == MemberState::Running && !member.node &&
            member.launched.secsTo(evidence.now) > reactionTime.count()) {
            ids << member.id;
            lines << Tr::tr("%1 (%2) has run since %3.")
                         .arg(member.id, member.addresses.join(", "), clockText(member.launched, evidence.now));
        }
    }
    if (ids.isEmpty())
        return std::nullopt;
    return Finding{rule::unmatchedInstances,
                   Severity::Warning,
                   Tr::tr("Group %1 has instances that cost money but match no node of the scheduler: %2.")
                       .arg(group.name, briefList(ids)),
                   ids,
                   lines,
                   Tr::tr("The instances may have failed to join the cluster. If this group does not belong to the "
                          "cluster, leave it out in the autoscaling settings.")};
}

/// A node's name comes back with its address, and the scheduler still has the drain of its last owner.
std::optional<Finding> leftOffline(const ScalingGroup& group, const Evidence& evidence)
{
    QStringList nodes;
    QStringList lines;
    for (const Member& member : group.members) {
        if (member.isLive() && member.node && member.node->offline && member.node->reasonTime.isValid() &&
            member.node->reasonTime < member.launched) {
            nodes << member.name();
            lines << Tr::tr("%1 was taken offline at %2 (%3), and launched at %4.")
                         .arg(member.name(), clockText(member.node->reasonTime, evidence.now), member.node->reason,
                              clockText(member.launched, evidence.now));
        }
    }
    if (nodes.isEmpty())
        return std::nullopt;
    return Finding{
        rule::leftOffline,
        Severity::Warning,
        Tr::tr("These nodes were taken offline before their current machines were launched, and are still offline: %1.")
            .arg(briefList(nodes)),
        nodes,
        lines,
        Tr::tr("Bring them online, unless the reason still holds.")};
}

void judgeGrowthByLog(const AutoscalerLog& log, Explanation& explanation)
{
    for (const auto& [group, capped] : log.capped.asKeyValueRange())
        explanation.findings << atMaximumFinding(group, capped.maximum, {}, capped.lines);
    if (log.noGroups)
        explanation.findings << fromZeroFinding(Tr::tr("The autoscaler knows of no group, so it cannot add a node."),
                                                {}, {log.noGroups->text});
}

} // namespace

void applyGrowthRules(const Evidence& evidence, Explanation& explanation)
{
    const bool seesCloud = std::ranges::count(evidence.groups, GroupKind::Cloud, &ScalingGroup::kind) > 0;
    if (!seesCloud && autoscalerIsRunning(evidence))
        judgeGrowthByLog(*evidence.log, explanation);
    for (const ScalingGroup& group : evidence.groups) {
        for (const GroupRule rule : {switchedOff, failedLaunches, cannotGrowFromZero, suspendedProcesses, atMaximum,
                                     unmatchedInstances, leftOffline}) {
            if (const std::optional<Finding> finding = rule(group, evidence))
                explanation.findings << *finding;
        }
    }
}

} // namespace deck::autoscale
