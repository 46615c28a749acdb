#include "diagnosis/Evidence.h"
#include "diagnosis/PriorityRules.h"
#include "diagnosis/rules/NodeRules.h"
#include "diagnosis/rules/Rules.h"

namespace deck {
namespace {

QList<Finding> findInScalingGroups(const FactSet& facts)
{
    // These are settings at work, and faults only for somebody who asks why nothing scales.
    const QList<RuleId> settings{rule::atMaximum, rule::scaleInProtection, rule::excludedFromPowerSaving};
    QList<Finding> findings = facts[fact::scalingFindings];
    for (Finding& finding : findings) {
        finding.next = {Tool::Scaling, finding.subjects + QStringList{finding.rule.text}};
        if (settings.contains(finding.rule))
            finding.severity = Severity::Info;
    }
    return findings;
}

QList<Finding> findInDeferrals(const FactSet& facts)
{
    QList<Finding> findings = facts[fact::deferralFindings];
    for (Finding& finding : findings) {
        finding.next = {Tool::Deferral, finding.subjects.mid(0, 1)};
        finding.jobsAffected = 1;
        if (finding.rule != rule::busyNodeDelay || !facts.find(fact::completeView))
            continue;
        // Where a single node has load and no job, that is the one.
        if (const QList<Node> loaded = nodesWithStrayLoad(facts); loaded.size() == 1)
            finding.subjects << loaded.first().name;
    }
    return findings;
}

QList<Finding> findInPriorities(const FactSet& facts)
{
    return priorityFindings(facts[fact::leadingPriorities], {});
}

Rule scalingRule(const RuleId& id, const QString& description)
{
    return {.id = id, .description = description, .needs = {fact::scalingFindings}, .check = findInScalingGroups};
}

Rule deferralRule(const RuleId& id, const QString& description)
{
    return {.id = id,
            .description = description,
            .needs = {fact::poll, fact::deferralFindings},
            .helps = {fact::completeView, fact::recentJobs, fact::clock},
            .check = findInDeferrals};
}

} // namespace

QList<Rule> wizardRules()
{
    return {
        scalingRule(rule::waitingForBillingHour, Tr::tr("Idle nodes wait for the end of their billing hour")),
        scalingRule(rule::waitingForIdleTime, Tr::tr("Idle nodes wait for their idle timeout")),
        scalingRule(rule::stuckPastWindow, Tr::tr("Idle nodes are still up after they should have been shut down")),
        scalingRule(rule::atMinimum, Tr::tr("Idle nodes stay because their group is at its minimum")),
        scalingRule(rule::atMaximum, Tr::tr("Jobs wait because their group is at its maximum")),
        scalingRule(rule::growsTooSlowly, Tr::tr("A group adds nodes too slowly for a job that needs many at once")),
        scalingRule(rule::scaleInProtection, Tr::tr("Idle instances are protected from scale-in")),
        scalingRule(rule::excludedFromPowerSaving, Tr::tr("Idle nodes are excluded from power saving")),
        scalingRule(rule::suspendedProcesses, Tr::tr("A group's launching or terminating is suspended")),
        scalingRule(rule::failedLaunches, Tr::tr("A group fails to launch instances")),
        scalingRule(rule::powerSavingFailed, Tr::tr("Nodes failed to power up")),
        scalingRule(rule::cannotGrowFromZero, Tr::tr("An empty group cannot grow again")),
        scalingRule(rule::terminationRefused, Tr::tr("The autoscaler failed to retire a node")),
        scalingRule(rule::notRunning, Tr::tr("The autoscaler is disabled or silent")),
        scalingRule(rule::notInAGroup, Tr::tr("The autoscaler knows of no group for an empty node")),
        scalingRule(rule::unmatchedInstances,
                    Tr::tr("Instances are running, but the scheduler does not list them as nodes")),
        scalingRule(rule::leftOffline, Tr::tr("Nodes of a group were left offline")),
        scalingRule(rule::idle, Tr::tr("Nodes are idle, and no active autoscaler was found")),
        deferralRule(rule::busyNodeDelay, Tr::tr("A job was deferred because a node had load without a job")),
        deferralRule(rule::trueOverrun, Tr::tr("A job was deferred because another job ran past its time limit")),
        deferralRule(rule::reservationConflict, Tr::tr("A job was deferred because two reservations conflicted")),
        deferralRule(rule::deferred, Tr::tr("A job was deferred for another reason")),
        {.id = rule::explicitNodeCount,
         .description = Tr::tr("A job overtakes an equal job only because it specifies a node count"),
         .needs = {fact::leadingPriorities},
         .check = findInPriorities},
        {.id = rule::factors,
         .description = Tr::tr("The priority factor that puts one job ahead of another"),
         .needs = {fact::priorities}},
        {.id = rule::sizeDisagrees,
         .description = Tr::tr("A job's points for size differ from what the configuration gives"),
         .needs = {fact::priorities}},
    };
}

} // namespace deck
