#include "procedures/NodeActions.h"

#include "base/HostList.h"
#include "base/Text.h"
#include "changes/DisabledInstances.h"
#include "procedures/bisect/BisectPlan.h"
#include "procedures/maintenance/RollingPlan.h"

namespace deck {
namespace {

constexpr qsizetype maxReasonLength = 500;

void addNote(Plan& plan, const QString& sentence, const QStringList& names)
{
    if (!names.isEmpty())
        plan.notes << sentence.arg(foldHostList(names));
}

/// Makes it the user's own that a node is offline, if that is only so for a bisection or a roll, until a timer runs
/// out, or because its queue is closed. Otherwise the node would return when that ends.
class Takeover {
public:
    explicit Takeover(QHash<Setting, LastChange> lastChanges) : m_lastChanges(std::move(lastChanges)) {}

    static Result<Takeover> of(const Cluster& cluster)
    {
        DECK_LET(ofNodes, cluster.journal().lastChanges(cluster.profile.id, kinds::nodeOffline));
        DECK_LET(ofInstances, cluster.journal().lastChanges(cluster.profile.id, kinds::queueDisabled));
        ofNodes.insert(ofInstances);
        return Takeover(ofNodes);
    }

    /// Tells whether there was anything to take over.
    bool add(const Node& node, const QString& reason, Plan& plan, QList<Change>& changes)
    {
        const qsizetype earlier = changes.size();
        for (const Change& release : bringOnline(node)) {
            const LastChange last = m_lastChanges.value(release.setting);
            const bool isRecorded = last.value == release.before;
            const bool hasReason = release.setting.kind == kinds::nodeOffline && !node.keepsNoReason;
            const Change kept = Change::holding(release.setting, release.before);
            const bool isOwn = isRecorded && last.isUnfinished;
            const bool isOfSearch =
                (isOwn && last.kind == OperationKind::Bisect) || (hasReason && bisect::isReasonOfSearch(node.reason));
            const bool isOfRoll = (isOwn && last.kind == OperationKind::Reboot && !hasReason) ||
                                  (hasReason && rolling::isReasonOfRoll(node.reason));
            // A bisection or a roll, also of another workstation, leaves a node alone once it has another reason.
            if (isOfSearch || isOfRoll) {
                Node noted = node;
                noted.note = standingNoteIn(node.reason);
                plan.handovers.append({last.operation, release.inverse()});
                changes << (hasReason ? Change{release.setting, release.before, reasonFor(noted, reason)} : kept);
                m_temporary << release.setting;
                (isOfSearch ? m_searched : m_rolled) << node.name;
            } else if (release.setting.resumeTime().isValid()) {
                changes << Change{Setting::timerOf(node.name, node.resumeTime), node.reason, std::nullopt};
                m_timed << node.name;
            } else if (release.setting.kind == kinds::queueDisabled &&
                       !(isRecorded && last.kind == OperationKind::NodeOffline)) {
                // An undo must not enable what somebody else disabled, so that is recorded as no change.
                const bool isOfQueue = isRecorded && last.kind == OperationKind::QueueSwitch;
                plan.handovers << (isOfQueue ? Handover{last.operation, release.inverse()} : Handover{{}, kept});
                changes << kept;
                m_disabled << release.setting.object;
            }
        }
        return changes.size() > earlier;
    }

    void addNotes(Plan& plan) const
    {
        addNote(
            plan,
            Tr::tr("A bisection has taken these nodes offline. They will now stay offline when the bisection ends: %1"),
            m_searched);
        addNote(plan,
                Tr::tr("A rolling reboot has taken these nodes offline. They will now stay offline afterwards: %1"),
                m_rolled);
        addNote(plan,
                Tr::tr("These nodes are offline, with a timer to bring them back. The timer is cancelled, and the "
                       "current reason is kept: %1"),
                m_timed);
        addNote(plan,
                Tr::tr("These queue instances are already disabled. They will now stay disabled when ClusterDeck opens "
                       "their queue: %1"),
                m_disabled);
    }

    /// The way back from taking over a bisection's node is to bring the node online.
    Result<QList<Step>> inverseOf(const Cluster& cluster, QList<Change> changes) const
    {
        for (Change& change : changes) {
            if (m_temporary.contains(change.setting))
                change.before.reset();
        }
        DECK_LET(plan, makePlan(cluster, changes));
        return plan.inverse;
    }

private:
    QHash<Setting, LastChange> m_lastChanges;
    QSet<Setting> m_temporary;
    QStringList m_searched;
    QStringList m_rolled;
    QStringList m_timed;
    QStringList m_disabled;
};

/// The reason stays after an undo, so it gets no tag. Slurm drains no node without one.
QList<Change> drainWhileDown(const Node& node, const QString& words, Plan& plan)
{
    QString reason = node.reason.isEmpty() ? words : node.reason;
    if (reason.isEmpty())
        reason = "down";
    if (node.resumeTime.isValid())
        plan.warnings << Tr::tr("%1 is down, with a timer to bring it back. This change cancels the timer, and an undo "
                                "does not set the timer again.")
                             .arg(node.name);
    return {{{kinds::nodeOffline, node.name}, std::nullopt, reason},
            {{kinds::nodeDown, node.name}, node.reason, node.reason}};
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

    Plan plan{.kind = OperationKind::NodeOffline,
              .title = cluster.scheduler->traits().words.takeNodesOffline.arg(foldHostList(names))};
    const QString words = oneLine(reason.simplified());
    // Without the full stop, it would pass for the reason that a search gives.
    const QString tagged = plan.id.tagged(bisect::isReasonOfSearch(plan.id.tagged(words)) ? words + '.' : words);
    DECK_LET(takeover, Takeover::of(cluster));

    QList<Change> changes;
    QStringList already;
    QStringList down;
    QStringList occupied;
    for (const Node& node : nodes) {
        const bool isTakenOver = takeover.add(node, tagged, plan, changes);

        if (node.offline || node.failing || node.queueless) {
            if (!isTakenOver)
                already << node.name;
        } else if (node.isHeldDown()) {
            if (!node.reason.isEmpty())
                down << node.name;
            changes += drainWhileDown(node, words, plan);
        } else {
            changes += takeOffline(node, tagged);
            if (node.coresInUse > 0)
                occupied << node.name;
        }
    }
    if (const QString lack = cluster.scheduler->lacks(Feature::OfflineReasons); !lack.isEmpty() && !reason.isEmpty()) {
        plan.title += " (" + words + ')';
        plan.notes << lack;
    }
    addNote(plan, Tr::tr("These nodes are already out of service, and keep their current reason: %1"), already);
    takeover.addNotes(plan);
    addNote(plan, Tr::tr("These nodes are down, so they keep their current reason: %1"), down);
    addNote(plan, Tr::tr("Jobs that are running on %1 will finish undisturbed."), occupied);
    if (const QString lack = cluster.scheduler->lacks(Feature::OnlineWhileDraining);
        !lack.isEmpty() && !occupied.isEmpty())
        plan.warnings << lack;
    DECK_LET(complete, makePlan(cluster, changes, plan));
    DECK_LET(inverse, takeover.inverseOf(cluster, changes));
    complete.inverse = inverse;
    return complete;
}

Result<Plan> planOnline(const Cluster& cluster, const QStringList& names, const Stop& stop)
{
    DECK_LET(all, cluster.scheduler->nodes(stop));
    DECK_LET(nodes, pickNodes(all, names));

    Plan plan{.kind = OperationKind::NodeOnline,
              .title = cluster.scheduler->traits().words.bringNodesOnline.arg(foldHostList(names))};
    QList<Change> changes;
    QStringList already;
    QStringList foreign;
    const bool hasInstances = std::ranges::any_of(nodes, &Node::hasInstances);
    DECK_LET(disabled, hasInstances ? DisabledInstances::read(cluster, stop) : DisabledInstances());
    const auto isOfQueue = [&](const Change& change) { return disabled.isDisabledWithQueue(change.setting); };
    QList<Change> exceptions;
    for (const Node& node : nodes) {
        QList<Change> own = bringOnline(node);
        disabled.leaveWhatOthersDisabled(own, plan);
        // Whoever names a host that nothing but its queues' closing keeps offline wants it to be an exception.
        (std::ranges::all_of(own, isOfQueue) ? exceptions : changes) += own;
        if (own.isEmpty())
            already << node.name;
        else if (!node.hasInstances() && !node.keepsNoReason && !OperationId::taggedIn(node.reason))
            foreign << node.name;
    }
    addNote(plan, Tr::tr("These nodes are skipped, because they are not offline: %1"), already);
    disabled.leaveToClosedQueues(changes, plan);
    changes += exceptions;
    addNote(plan,
            Tr::tr("These nodes were taken out of service outside ClusterDeck, so check that the reason no longer "
                   "applies: %1"),
            foreign);
    // Clearing "down" may clear "offline" with it, so it comes second.
    std::stable_partition(changes.begin(), changes.end(),
                          [](const Change& change) { return change.setting.kind != kinds::nodeDown; });
    return makePlan(cluster, changes, plan);
}

} // namespace deck
