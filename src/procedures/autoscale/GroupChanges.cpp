#include "procedures/autoscale/GroupChanges.h"

#include "base/HostList.h"
#include "changes/Resizing.h"
#include "scaling/Shrinking.h"

namespace deck::autoscale {
namespace {

Result<Plan> planPolicy(const Cluster& cluster, const ScalingGroup& group, const SizeRequest& request, const Stop& stop)
{
    if (request.desired)
        return fail(ErrorKind::BadInput,
                    Tr::tr("%1 has no desired capacity: the scheduler starts nodes as jobs need them.").arg(group.name),
                    Tr::tr("To power idle nodes down now, retire them."));
    const ScalingPolicy policy{request.minimum.value_or(group.size.minimum),
                               request.maximum.value_or(group.size.maximum),
                               request.idleTime ? request.idleTime : group.idleTime};
    if (policy.minimum > policy.maximum)
        return fail(ErrorKind::BadInput,
                    Tr::tr("The minimum of %1 is above the maximum of %2.").arg(policy.minimum).arg(policy.maximum));
    DECK_LET(edit, cluster.providerOf(group).editFor(group, policy, stop));
    return makePlan(cluster, edit.changes,
                    {.kind = OperationKind::Resize,
                     .title = Tr::tr("Set %1 to %2").arg(group.name, describe(policy)),
                     .notes = edit.notes,
                     .warnings = edit.warnings,
                     .fileLines = edit.fileLines});
}

QList<Member> membersNamed(const ScalingGroup& group, const QStringList& names)
{
    QList<Member> named = group.members;
    named.removeIf([&](const Member& member) { return !names.contains(member.id) && !names.contains(member.name()); });
    return named;
}

} // namespace

Result<Plan> planSize(const Cluster& cluster, const SizeRequest& request, const Stop& stop)
{
    DECK_LET(groups, cluster.scalingGroups(stop));
    DECK_LET(group, pickGroup(groups, request.group));
    if (group.kind == GroupKind::PowerSaving)
        return planPolicy(cluster, group, request, stop);

    const int minimum = request.minimum.value_or(group.size.minimum);
    const GroupSize wanted{minimum, request.desired.value_or(std::max(minimum, group.size.desired)),
                           request.maximum.value_or(group.size.maximum)};
    if (Result<> valid = validate(wanted); !valid) {
        if (!request.desired && wanted.minimum <= wanted.maximum)
            valid.error().advice = Tr::tr("Lower the desired capacity too, which retires idle nodes.");
        return fail(valid.error());
    }
    DECK_LET(leaving, chooseLeavers(group, wanted.desired));
    Plan plan{.kind = OperationKind::Resize, .title = Tr::tr("Set %1 to %2").arg(group.name, describe(wanted))};
    DECK_TRY(addResize(cluster, group, wanted, leaving, plan));
    if (request.idleTime)
        plan.warnings << Tr::tr("A cloud group has no idle timeout of its own. Set %1 in the autoscaler that controls "
                                "the group, if the autoscaler has such a setting.")
                             .arg(formatDuration(*request.idleTime));
    return plan;
}

Result<Plan> planRetirement(const Cluster& cluster, const QStringList& names, const Stop& stop)
{
    DECK_LET(groups, cluster.scalingGroups(stop));
    if (groups.isEmpty())
        return fail(pickGroup(groups, {}).error());
    const ScalingGroup group = std::ranges::max(
        groups, {}, [&](const ScalingGroup& candidate) { return membersNamed(candidate, names).size(); });
    const QList<Member> leaving = membersNamed(group, names);
    if (leaving.isEmpty())
        return fail(ErrorKind::BadInput,
                    Tr::tr("No scaling group has a node or instance named %1.").arg(briefList(names)));
    QStringList strangers = names;
    for (const Member& member : leaving)
        strangers = without(strangers, {member.id, member.name()});
    if (!strangers.isEmpty())
        return fail(ErrorKind::BadInput,
                    Tr::tr("%1 has no node or instance named %2.").arg(group.name, briefList(strangers)),
                    Tr::tr("Retire the nodes of one group at a time."));

    DECK_TRY(checkRetirable(group, leaving));
    DECK_TRY(cluster.providerOf(group).checkCanStop(leaving, stop));
    GroupSize wanted = group.size;
    wanted.desired -= static_cast<int>(leaving.size());
    if (wanted.desired < wanted.minimum)
        return fail(ErrorKind::Refused,
                    Tr::tr("%1 would fall below its minimum: it has %2.").arg(group.name, describe(group.size)),
                    Tr::tr("Lower the minimum first."));
    Plan plan{.kind = OperationKind::Retire,
              .title = Tr::tr("Retire %1 from %2").arg(briefList(namesOf(leaving)), group.name)};
    DECK_TRY(addResize(cluster, group, wanted, leaving, plan));
    return plan;
}

Result<> saveScalingSettings(History& history, const ClusterProfile& profile, const ScalingSettings& settings)
{
    if (profile.access == Access::Simulated && !settings.awsRegion.isEmpty())
        return fail(ErrorKind::BadInput, Tr::tr("The practice cluster has a simulated group, and cannot reach AWS."));
    return history.clusters.setScaling(profile.id, settings);
}

Result<Cluster> withScalingSettings(Cluster cluster, const ScalingSettings& settings)
{
    DECK_TRY(saveScalingSettings(*cluster.history, cluster.profile, settings));
    cluster.profile.scaling = settings;
    return cluster.rejoin(cluster.profile, nullptr);
}

} // namespace deck::autoscale
