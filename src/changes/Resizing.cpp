#include "changes/Resizing.h"

#include "base/HostList.h"
#include "changes/NodeChanges.h"
#include "scaling/Shrinking.h"

namespace deck {
namespace {

/// Writes the steps from one size to another, in an order that keeps minimum <= desired <= maximum after each.
class SizeSteps {
public:
    SizeSteps(const Cluster& cluster, const ScalingGroup& group, const GroupSize& from)
        : m_cluster(cluster), m_group(group), m_size(from), m_live(group.liveCount())
    {
    }

    Result<> widen(const GroupSize& wanted)
    {
        DECK_TRY(set(minimumSize, m_size.minimum, std::min(m_size.minimum, wanted.minimum)));
        return set(maximumSize, m_size.maximum, std::max(m_size.maximum, wanted.maximum));
    }

    Result<> retire(const Setting& member, const QList<Change>& conditions, int count = 1)
    {
        QList<Change> changes{{member, idleMember, std::nullopt}};
        if (m_group.kind == GroupKind::Cloud)
            changes << change(desiredSize, m_size.desired, m_size.desired - count);
        m_size.desired -= count;
        m_live -= count;
        DECK_LET(step, makeStep(m_cluster, changes, conditions));
        steps << step;
        return {};
    }

    /// The conditions keep the cloud from finding more instances than it may have.
    Result<> narrow(const GroupSize& wanted)
    {
        const bool lowers = wanted.desired < m_size.desired;
        DECK_TRY(set(desiredSize, m_size.desired, wanted.desired,
                     lowers ? QList{change(liveSize, m_live, m_live)} : QList<Change>()));
        DECK_TRY(set(minimumSize, m_size.minimum, wanted.minimum));
        return set(maximumSize, m_size.maximum, wanted.maximum, {change(desiredSize, m_size.desired, m_size.desired)});
    }

    QList<Step> steps;

private:
    Change change(const char* attribute, int before, int after) const
    {
        return {m_group.sizeSetting(attribute), QString::number(before), QString::number(after)};
    }

    Result<> set(const char* attribute, int& value, int wanted, const QList<Change>& conditions = {})
    {
        if (value == wanted)
            return {};
        DECK_LET(step, makeStep(m_cluster, {change(attribute, value, wanted)}, conditions));
        value = wanted;
        steps << step;
        return {};
    }

    const Cluster& m_cluster;
    const ScalingGroup& m_group;
    GroupSize m_size;
    int m_live;
};

QList<Change> drainOf(const ScalingGroup& group, const Member& member, const OperationId& id)
{
    if (!group.needsDrain || !member.node || member.node->offline || member.node->queueless ||
        (member.node->down && !member.node->hasInstances()))
        return {};
    return takeOffline(*member.node, id.tag() + " retired");
}

/// That the member's node is still out of service, by our drain or as it was before.
QList<Change> stillClosed(const ScalingGroup& group, const Member& member, const OperationId& id)
{
    QList<Change> conditions;
    for (const Change& change : drainOf(group, member, id))
        conditions << Change::holding(change.setting, change.after);
    if (member.node) {
        for (const Change& change : bringOnline(*member.node))
            conditions << Change::holding(change.setting, change.before);
    }
    return conditions;
}

/// What an undo would send. Which instances it would retire is not known yet.
Result<QList<Step>> wayBack(const Cluster& cluster, const ScalingGroup& group, const GroupSize& from)
{
    SizeSteps back(cluster, group, from);
    DECK_TRY(back.widen(group.size));
    if (from.desired > group.size.desired)
        DECK_TRY(back.retire(group.settingOf({.id = "AN-IDLE-INSTANCE"}), {}, from.desired - group.size.desired));
    DECK_TRY(back.narrow(group.size));
    return back.steps;
}

void explainRetirement(const ScalingGroup& group, const QList<Member>& leaving, Plan& plan)
{
    QStringList nodes;
    QStringList unmatched;
    for (const Member& member : leaving) {
        (member.node ? nodes : unmatched) << member.name();
        if (member.node && member.node->offline)
            plan.warnings << Tr::tr("%1 is offline, perhaps because somebody wants to keep it as it is: %2")
                                 .arg(member.name(), member.node->reason);
    }
    if (!nodes.isEmpty())
        plan.notes << (group.needsDrain
                           ? Tr::tr("Each node is checked again once it is drained. If a job has landed on it, it is "
                                    "not retired, and returns to service.")
                           : Tr::tr(
                                 "The scheduler powers a node down only while it has no job, so no drain is needed."))
                   << (group.kind == GroupKind::Cloud
                           ? Tr::tr("These nodes stay offline afterwards, so that no job is sent to a machine that is "
                                    "gone: %1. If a new instance takes the name of such a node, bring the node online.")
                           : Tr::tr("The scheduler starts %1 again when jobs need it."))
                          .arg(briefList(nodes));
    if (!unmatched.isEmpty())
        plan.warnings << Tr::tr("No node matches %1, so nothing can be drained. The scheduler runs no job there, but "
                                "any other work there will be ended.")
                             .arg(briefList(unmatched));
    if (!leaving.isEmpty() && group.kind == GroupKind::Cloud)
        plan.notes << Tr::tr(
            "Undo restores the group's capacity with new instances. Data on the retired instances is lost.");
}

} // namespace

Result<> addResize(const Cluster& cluster, const ScalingGroup& group, const GroupSize& wanted,
                   const QList<Member>& leaving, Plan& plan)
{
    if (group.isWeighted && wanted.desired < group.size.desired)
        return fail(ErrorKind::Refused, Tr::tr("Group %1 uses weighted capacity, so ClusterDeck cannot predict which "
                                               "instances a smaller size would terminate.")
                                            .arg(group.name));
    QList<Change> drains;
    for (const Member& member : leaving)
        drains += drainOf(group, member, plan.id);
    DECK_LET(draining, makePlan(cluster, drains));

    const bool hasSize = group.kind == GroupKind::Cloud;
    SizeSteps sizing(cluster, group, group.size);
    DECK_TRY(hasSize ? sizing.widen(wanted) : Result<>());
    for (const Member& member : leaving)
        DECK_TRY(sizing.retire(group.settingOf(member), stillClosed(group, member, plan.id)));
    DECK_TRY(hasSize ? sizing.narrow(wanted) : Result<>());
    DECK_LET(inverse, hasSize ? wayBack(cluster, group, wanted) : QList<Step>());

    plan.cluster = cluster.profile;
    plan.steps += draining.steps + sizing.steps;
    plan.assumptions += draining.assumptions;
    plan.inverse += inverse;
    explainRetirement(group, leaving, plan);
    if (wanted.desired > group.size.desired)
        plan.notes << Tr::tr(
            "New instances are launched, and cost money from then on. Undo retires the same number of idle instances.");
    return {};
}

Result<> addSizeReversal(const Cluster& cluster, const QList<Change>& reversals, const QDateTime& began, Plan& plan,
                         const Stop& stop)
{
    DECK_LET(groups, cluster.scalingGroups(stop));
    groups.removeIf([&](const ScalingGroup& group) { return group.providerId != reversals.first().setting.provider; });
    DECK_LET(group, pickGroup(groups, reversals.first().setting.object));
    GroupSize wanted = group.size;
    const QMap<QString, int*> fields{
        {minimumSize, &wanted.minimum}, {desiredSize, &wanted.desired}, {maximumSize, &wanted.maximum}};
    for (const Change& reversal : reversals)
        *fields[reversal.setting.attribute] = reversal.after->toInt();
    wanted.desired = std::max(wanted.desired, wanted.minimum);
    if (!validate(wanted))
        return fail(
            ErrorKind::Refused,
            Tr::tr("Group %1 has changed since the operation. Reversing the operation would leave the group with %2.")
                .arg(group.name, describe(wanted)),
            Tr::tr("Retire nodes first, or set the size that you want directly."));
    DECK_LET(leaving, chooseLeavers(group, wanted.desired, began));
    return addResize(cluster, group, wanted, leaving, plan);
}

} // namespace deck
