#include "base/HostList.h"
#include "base/Text.h"
#include "diagnosis/RuleIds.h"
#include "diagnosis/autoscale/Explanation.h"

namespace deck::autoscale {
namespace {

Finding maximumTooLow(const ScalingGroup& group, const Job& job, int needed)
{
    return {.rule = rule::atMaximum,
            .severity = Severity::Warning,
            .summary = Tr::tr("Job %1 needs %2 of group %3 at once, and the group's maximum is %4.")
                           .arg(job.id.text, nodeCount(needed), group.name, QString::number(group.size.maximum)),
            .advice = Tr::tr("Raise the maximum to %1, or have the owner ask for fewer nodes.").arg(needed),
            .figures = {{"maximum", group.size.maximum}},
            .forOwner = Tr::tr("The cluster may not grow to the size that job %1 needs. You can ask for fewer nodes, "
                               "or ask an administrator.")
                            .arg(job.id.text)};
}

/// Nothing if the policy gets there in one step.
std::optional<Finding> growthTooSlow(const ScalingGroup& group, const GrowthRate& rate, const Evidence& evidence,
                                     const Job& job, int needed)
{
    const int steps = (needed - group.size.desired + rate.step - 1) / rate.step;
    if (steps <= 1)
        return std::nullopt;
    Finding finding{
        .rule = rule::growsTooSlowly,
        .severity = Severity::Warning,
        .summary = Tr::tr("Group %1 takes %2 to grow to the %3 that job %4 needs at once.")
                       .arg(group.name, formatDuration(steps * rate.cooldown), nodeCount(needed), job.id.text),
        .evidence = {Tr::tr("Its policy %1 adds %2 every %3.")
                         .arg(rate.policy, nodeCount(rate.step), formatDuration(rate.cooldown))},
        .advice =
            Tr::tr("Give the group that capacity in one step, with “autoscale set --desired %1”. For the future, let "
                   "the policy add more nodes at a time.")
                .arg(needed),
        .figures = {{"step_nodes", rate.step}, {"cooldown_seconds", rate.cooldown.count()}},
        .forOwner = Tr::tr("The cluster adds nodes too slowly for job %1. An administrator can add them all at once.")
                        .arg(job.id.text),
        .remedies = {{Remedy::Action::SetCapacity, {group.name}, {{"desired", QString::number(needed)}}}}};
    // The nodes stay idle until the last has come.
    const std::optional<Seconds> life = autoscalerIsRunning(evidence) ? Seconds(1h) : group.idleTime;
    if (!life) {
        finding.evidence << Tr::tr("If idle nodes are retired meanwhile, the group may never reach that size.");
        return finding;
    }
    const qint64 kept =
        std::max<qint64>(rate.step * ((*life + rate.cooldown - 1s) / rate.cooldown), group.size.minimum);
    if (kept >= needed)
        return finding;
    finding.severity = Severity::Error;
    finding.summary = Tr::tr("Group %1 grows so slowly that it will never have the %2 that job %3 needs at once.")
                          .arg(group.name, nodeCount(needed), job.id.text);
    finding.evidence << Tr::tr("An idle node is retired within %1, so the group stays at about %2.")
                            .arg(formatDuration(*life), nodeCount(kept));
    return finding;
}

void adviseToKeep(const ScalingGroup& group, const Job& job, Explanation& explanation)
{
    const QList<RuleId> ofIdleNodes{rule::waitingForBillingHour, rule::waitingForIdleTime, rule::idle};
    const QStringList members = namesOf(group.members);
    for (Finding& finding : explanation.findings) {
        if (ofIdleNodes.contains(finding.rule) && !intersection(finding.subjects, members).isEmpty())
            finding.advice =
                Tr::tr(
                    "Keep these idle nodes if you can: job %1 needs them, together with nodes that have yet to start.")
                    .arg(job.id.text);
    }
    explanation.retirable = without(explanation.retirable, members);
}

} // namespace

void applyWideJobRules(const Evidence& evidence, Explanation& explanation)
{
    for (const ScalingGroup& group : evidence.groups) {
        const std::optional<WideJob> wide = evidence.widestJobOf(group);
        if (!wide)
            continue;
        const int needed = static_cast<int>(std::ranges::count_if(
                               group.members, [](const Member& member) { return member.isLive() && member.node; })) +
                           wide->missingNodes;
        std::optional<Finding> finding;
        if (needed > group.size.maximum) {
            finding = maximumTooLow(group, wide->job, needed);
        } else {
            adviseToKeep(group, wide->job, explanation);
            if (evidence.rates.contains(group.name))
                finding = growthTooSlow(group, evidence.rates[group.name], evidence, wide->job, needed);
        }
        if (!finding)
            continue;
        finding->subjects = {wide->job.id.text};
        finding->evidence.prepend(Tr::tr("%1 has %2.").arg(group.name, describe(group.size)));
        finding->jobsAffected = wide->job.taskCount();
        finding->figures["needed_nodes"] = needed;
        explanation.findings << *finding;
    }
}

std::optional<WideJob> Evidence::widestJobOf(const ScalingGroup& group) const
{
    QList<WideJob> own = wideJobs;
    // Where several groups serve a queue, each may give a part of the nodes.
    own.removeIf([&](const WideJob& wide) {
        const auto serves = [&](const ScalingGroup& other) { return other.serves(wide.job.queue); };
        return !serves(group) || std::ranges::count_if(groups, serves) > 1;
    });
    if (own.isEmpty() || group.kind != GroupKind::Cloud || group.isWeighted || group.queues.isEmpty())
        return std::nullopt;
    return std::ranges::max(own, {}, &WideJob::missingNodes);
}

} // namespace deck::autoscale
