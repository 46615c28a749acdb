#include "procedures/ForeignDrains.h"

#include "base/HostList.h"
#include "base/Text.h"
#include "changes/Reversal.h"
#include "procedures/bisect/BisectPlan.h"

#include <QRegularExpression>

namespace deck {
namespace {

/// Not so if the cluster has been removed and added again, or if damage has taken the operation's changes.
bool isInJournal(const Cluster& cluster, const ForeignDrain& drain)
{
    const Result<OperationRecord> record = cluster.journal().find(drain.id);
    const Result<QList<StepRecord>> steps = cluster.journal().steps(drain.id);
    if (!record || !steps)
        return !record.failedWith(ErrorKind::BadInput);
    return record->cluster == cluster.profile.id && std::ranges::any_of(*steps, [](const StepRecord& step) {
               return hasKind(settingsOf(step.changes), kinds::nodeOffline);
           });
}

} // namespace

bool ForeignDrain::isOfBisection() const
{
    return bisect::isReasonOfSearch(reason);
}

QString ForeignDrain::text() const
{
    QStringList facts{reason};
    if (since.isValid())
        facts << Tr::tr("since %1").arg(formatTime(since));
    if (!author.isEmpty())
        facts << Tr::tr("set by %1").arg(author);
    if (!runsOn.isEmpty())
        facts << Tr::tr("still running on this computer, for the cluster named %1").arg(runsOn);
    return Tr::tr("%1: %2").arg(briefList(nodes), facts.join(", "));
}

QList<ForeignDrain> findForeignDrains(const Cluster& cluster, const QList<Node>& nodes)
{
    QMap<QString, ForeignDrain> byId;
    for (const Node& node : nodes) {
        const QString id = node.offline ? OperationId::taggedIn(node.reason).value_or(OperationId()).text : QString();
        if (id.isEmpty())
            continue;
        if (!byId.contains(id))
            byId[id] = {{id}, node.reason, node.reasonAuthor, node.reasonTime};
        byId[id].nodes << node.name;
    }
    QList<ForeignDrain> drains = byId.values();
    drains.removeIf([&](const ForeignDrain& drain) { return isInJournal(cluster, drain); });
    for (ForeignDrain& drain : drains) {
        const Result<OperationRecord> record = cluster.journal().find(drain.id);
        if (record && record->status == OperationStatus::Running)
            drain.runsOn = record->clusterName;
    }
    return drains;
}

Result<Plan> planForeignRecovery(const Cluster& cluster, QList<ForeignDrain> drains, const QStringList& ids,
                                 const Stop& stop)
{
    drains.removeIf([&](const ForeignDrain& drain) {
        return ids.isEmpty() ? !drain.isOfBisection() : !ids.contains(drain.id.text);
    });
    QMap<QString, OperationId> holders;
    QStringList missing = ids;
    for (const ForeignDrain& drain : drains) {
        if (!drain.runsOn.isEmpty())
            return fail(ErrorKind::Refused, drain.text(), Tr::tr("Wait for it, or cancel it."));
        missing.removeAll(drain.id.text);
        for (const QString& node : drain.nodes)
            holders[node] = drain.id;
    }
    if (!missing.isEmpty())
        return fail(ErrorKind::BadInput,
                    Tr::tr("No node is held by an operation “%1” of another workstation.").arg(missing.first()));
    Plan plan{.kind = OperationKind::NodeOnline, .title = Tr::tr("Restore what another workstation left")};
    if (!holders.isEmpty())
        plan.warnings << Tr::tr(
            "ClusterDeck cannot tell whether the operation is still running on that workstation. Ask its user first.");
    return planUndraining(cluster, holders, plan, stop);
}

} // namespace deck
