#include "scaling/Shrinking.h"

#include "base/HostList.h"
#include "base/Text.h"

namespace deck {
namespace {

bool isOffline(const Member& member)
{
    return member.node && member.node->offline;
}

Result<> checkMember(const ScalingGroup& group, const Member& member)
{
    const auto refuse = [&](const QString& message, const QString& advice = {}) {
        return fail(ErrorKind::Refused, message.arg(member.name()), advice);
    };
    if (!member.isLive())
        return refuse(Tr::tr("%1 is not running."));
    if (member.busy && member.node)
        return refuse(Tr::tr("%1 has jobs, and retiring the node would kill the jobs."),
                      Tr::tr("Take the node offline, and retire it when its jobs have finished."));
    if (member.busy)
        return refuse(
            Tr::tr("Instance %1 cannot be matched to a node, so it could be a node that has jobs."),
            Tr::tr("Make the node's name resolve on the head node, or give the instance that name as its Name tag."));
    if (member.isProtected)
        return refuse(group.kind == GroupKind::Cloud ? Tr::tr("%1 is protected from scale-in.")
                                                     : Tr::tr("%1 is excluded from power saving."),
                      Tr::tr("Somebody wanted this node to keep running. Remove that protection first."));
    if (!group.needsDrain && isOffline(member))
        return refuse(Tr::tr("%1 is offline, and powering it down would clear the offline state."));
    return {};
}

QHash<QString, int> countByZone(const ScalingGroup& group, const QList<Member>& leaving)
{
    QHash<QString, int> counts;
    for (const QString& zone : group.zones)
        counts[zone] = 0;
    for (const Member& member : group.liveMembers())
        ++counts[member.zone];
    for (const Member& member : leaving)
        --counts[member.zone];
    return counts;
}

int imbalance(const QHash<QString, int>& counts)
{
    return counts.isEmpty() ? 0 : std::ranges::max(counts.values()) - std::ranges::min(counts.values());
}

/// AWS evens out zones that differ by more than one, by ending instances of its own choice in the fuller ones.
Result<> checkZones(const ScalingGroup& group, const QList<Member>& leaving)
{
    const QHash<QString, int> after = countByZone(group, leaving);
    const bool worsens = imbalance(after) > std::max(1, imbalance(countByZone(group, {})));
    if (!worsens || group.suspendedProcesses.contains("AZRebalance"))
        return {};
    return fail(ErrorKind::Refused,
                Tr::tr("This would leave the zones of %1 unbalanced, and AWS would then replace nodes of its own "
                       "choice, busy or not.")
                    .arg(group.name),
                Tr::tr("Retire nodes of the fullest zone, or suspend the group's AZRebalance process first."));
}

} // namespace

Result<> checkRetirable(const ScalingGroup& group, const QList<Member>& leaving)
{
    for (const Member& member : leaving)
        DECK_TRY(checkMember(group, member));
    return checkZones(group, leaving);
}

Result<QList<Member>> chooseLeavers(const ScalingGroup& group, int desired, const QDateTime& ownedSince)
{
    // Capacity that was asked for but never launched goes without a victim.
    const int count = std::min(group.size.desired, group.liveCount()) - desired;
    QList<Member> candidates = group.members;
    candidates.removeIf([&](const Member& member) {
        const bool isOurs = ownedSince.isValid() && member.launched.toSecsSinceEpoch() >= ownedSince.toSecsSinceEpoch();
        return !checkMember(group, member) || isOffline(member) || (!member.node && !isOurs);
    });
    if (count > candidates.size()) {
        const QStringList staying = without(namesOf(group.liveMembers()), namesOf(candidates));
        return fail(ErrorKind::Refused,
                    Tr::tr("%1 would have to shrink by %2, but only %3 can be retired. These are busy, protected, "
                           "offline or not matched to a node: %4.")
                        .arg(group.name, nodeCount(count), QString::number(candidates.size()), briefList(staying)),
                    Tr::tr("Take nodes offline and retire them by name when their jobs have finished."));
    }

    QList<Member> leaving;
    for (QHash<QString, int> zones = countByZone(group, {}); leaving.size() < count; --zones[leaving.last().zone]) {
        const auto rank = [&](const Member& member) { return std::pair(zones[member.zone], member.launched); };
        leaving << candidates.takeAt(std::ranges::max_element(candidates, {}, rank) - candidates.begin());
    }
    DECK_TRY(checkZones(group, leaving));
    return leaving;
}

} // namespace deck
