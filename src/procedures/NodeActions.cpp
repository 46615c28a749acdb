#include "procedures/NodeActions.h"

#include "core/HostList.h"
#include "core/Text.h"

namespace deck {
namespace {

constexpr qsizetype maxReasonLength = 500;

void addNote(Plan& plan, const QString& sentence, const QStringList& names)
{
    if (!names.isEmpty())
        plan.notes << sentence.arg(foldHostList(names));
}

} // namespace

Result<QList<Node>> pickNodes(const QList<Node>& all, const QStringList& names)
{
    if (names.isEmpty())
        return fail(ErrorKind::BadInput, Tr::tr("No nodes were named."));
    QHash<QString, const Node*> byName;
    for (const Node& node : all)
        byName[node.name] = &node;
    if (const QStringList unknown = without(names, byName.keys()); !unknown.isEmpty())
        return fail(ErrorKind::BadInput, Tr::tr("The cluster has no node named %1.").arg(foldHostList(unknown)),
                    Tr::tr("Its nodes are %1.").arg(briefList(byName.keys())));
    QList<Node> picked;
    for (const QString& name : sortedNaturally(names))
        picked << *byName[name];
    return picked;
}

Result<Plan> planOffline(const Cluster& cluster, const QStringList& names, const QString& reason, const Stop& stop)
{
    if (reason.size() > maxReasonLength)
        return fail(ErrorKind::BadInput, Tr::tr("A reason may have at most %1 characters.").arg(maxReasonLength));
    DECK_LET(all, cluster.scheduler->nodes(stop));
    DECK_LET(nodes, pickNodes(all, names));

    Plan plan{.kind = OperationKind::NodeOffline, .title = Tr::tr("Take %1 offline").arg(foldHostList(names))};
    const QString tagged = (plan.id.tag() + ' ' + oneLine(reason.simplified())).trimmed();
    QList<Change> changes;
    QStringList already;
    QStringList down;
    QStringList occupied;
    for (const Node& node : nodes) {
        if (node.offline || node.failing || node.queueless) {
            already << node.name;
        } else if (node.down && node.instances.isEmpty() && !node.recoversByItself) {
            down << node.name;
            changes << Change{{Aspect::NodeOffline, node.name}, std::nullopt, node.reason}
                    << Change{{Aspect::NodeDown, node.name}, node.reason, node.reason};
        } else {
            changes += takeOffline(node, tagged);
            if (node.coresInUse > 0)
                occupied << node.name;
        }
    }
    if (const QString lack = cluster.scheduler->lacks(Feature::OfflineReasons); !lack.isEmpty() && !reason.isEmpty()) {
        plan.title += " (" + oneLine(reason.simplified()) + ')';
        plan.notes << lack;
    }
    addNote(plan, Tr::tr("Already out of service, and left with the present reason: %1"), already);
    addNote(plan, Tr::tr("Down, so the present reason is kept: %1"), down);
    addNote(plan, Tr::tr("Jobs that are running on %1 will finish undisturbed."), occupied);
    if (const QString lack = cluster.scheduler->lacks(Feature::OnlineWhileDraining);
        !lack.isEmpty() && !occupied.isEmpty())
        plan.warnings << lack;
    return makePlan(cluster, changes, plan);
}

Result<Plan> planOnline(const Cluster& cluster, const QStringList& names, const Stop& stop)
{
    DECK_LET(all, cluster.scheduler->nodes(stop));
    DECK_LET(nodes, pickNodes(all, names));

    Plan plan{.kind = OperationKind::NodeOnline, .title = Tr::tr("Bring %1 online").arg(foldHostList(names))};
    QList<Change> changes;
    QStringList already;
    QStringList foreign;
    for (const Node& node : nodes) {
        const QList<Change> own = bringOnline(node);
        changes += own;
        if (own.isEmpty())
            already << node.name;
        else if (node.instances.isEmpty() && !node.keepsNoReason && !node.reason.startsWith(OperationId().tag()))
            foreign << node.name;
    }
    addNote(plan, Tr::tr("Not offline, so left alone: %1"), already);
    addNote(plan, Tr::tr("Taken out of service outside ClusterDeck; check that the reason no longer holds: %1"),
            foreign);
    // Clearing "down" may clear "offline" with it, so it comes second.
    std::ranges::stable_sort(changes, {}, [](const Change& change) { return change.setting.aspect; });
    return makePlan(cluster, changes, plan);
}

} // namespace deck
