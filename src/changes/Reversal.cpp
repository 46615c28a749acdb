#include "changes/Reversal.h"

#include "base/HostList.h"
#include "changes/DisabledInstances.h"
#include "changes/Resizing.h"

namespace deck {
namespace {

constexpr Seconds requestLifetime = 1h;

/// An operation's outstanding changes, sorted by what the cluster shows now.
struct Holdings {
    QString notResponding; ///< The scheduler appends it to a reason, and revives only nodes that have it alone.
    QDateTime time;
    QList<Change> sizes;     ///< Reversals that need a plan of their own.
    QList<Change> reversals; ///< With the assumptions that they rest on.
    QList<Change> takenOver; ///< From the value that we left to the one that is there.
    QList<Change> permanent;
    QList<Setting> lapsed; ///< Back at their old value, or gone.
    QStringList awaited;   ///< At their old value, but a request to change them has been accepted.
    QStringList wentDown;
    QStringList started;
    QStringList unlisted;
    QStringList rescaled;
    QStringList retired;
    QStringList expired; ///< Nodes whose timer would have brought them online by now.

    void add(const Change& change, const Observations& seen, const OperationId& id)
    {
        const SettingValue now = seen.value(change.setting, {change.before}).value;
        const bool isSwitch = !change.setting.node().isEmpty() || change.setting.kind == kinds::queueSwitch;
        const bool isOurs = now == change.after || (change.after && now == *change.after + " : " + notResponding);
        const bool isEditOfJob = change.setting.kind == kinds::jobField || change.setting.kind == kinds::jobTimeLimit;
        const bool isTooLate = !seen.contains(change.setting) || seen[change.setting].isFrozen;
        if ((change.setting.isOfJob() || isEditOfJob) && change.canBeUndone() && isTooLate)
            started << change.setting.object;
        else if (isSwitch && !seen.contains(change.setting))
            unlisted << change.setting.object;
        else if (now == change.before && !change.endsOccurrence())
            lapsed << change.setting;
        else if (!isOurs && change.setting.attribute == desiredSize)
            rescaled << change.setting.object;
        else if (!isOurs && !change.endsOccurrence())
            takenOver << Change{change.setting, change.after, now};
        else if (!change.canBeUndone())
            permanent << change;
        else if (const QDateTime end = change.setting.resumeTime(); change.before && end.isValid() && end < time)
            addExpired(change);
        else if (change.setting.kind == kinds::nodeOffline)
            addNode({change.setting, now, change.before}, seen, id);
        else
            (change.setting.kind == kinds::groupSize ? sizes : reversals) << Change{change.setting, now, change.before};
    }

    void addExpired(const Change& change)
    {
        expired << change.setting.object;
        if (change.setting.kind == kinds::nodeTimer)
            reversals << Change{{kinds::nodeOffline, change.setting.object}, change.before, std::nullopt};
    }

    void addNode(const Change& reversal, const Observations& seen, const OperationId& id)
    {
        const Setting down{kinds::nodeDown, reversal.setting.object};
        const SettingValue whyDown = seen.value(down).value;
        const Setting note{kinds::nodeNote, down.object};
        const SettingValue written = seen.value(note).value;
        if (reversal.after && written && !reversal.after->contains(*written)) {
            takenOver << Change{note, std::nullopt, written};
        } else if (reversal.after && whyDown) {
            // Draining it again would overwrite the reason why it went down.
            takenOver << Change{down, std::nullopt, whyDown};
        } else if (whyDown && whyDown->contains(id.tag())) {
            // It went down under our reason, which would keep it down for good.
            reversals << reversal << Change{down, whyDown, notResponding};
            wentDown << down.object;
        } else {
            reversals << reversal << Change{down, whyDown, whyDown};
        }
    }

    Result<> checkNothingAwaited() const
    {
        if (awaited.isEmpty())
            return {};
        return fail(
            ErrorKind::Undecided,
            Tr::tr("A request to change %1 was accepted, and may still be carried out.").arg(briefList(awaited)),
            Tr::tr("Try again after the request has been carried out. After %1, the request counts as lost.")
                .arg(formatDuration(requestLifetime)));
    }

    QStringList notes() const
    {
        QStringList lines;
        for (const QString& line : describe(takenOver))
            lines << Tr::tr("Left alone, because somebody else has changed it: %1").arg(line);
        for (const QString& line : describe(permanent))
            lines << Tr::tr("Cannot be undone: %1").arg(line);
        if (!started.isEmpty())
            lines << Tr::tr("No longer waiting, so left alone: %1").arg(briefList(started));
        if (!unlisted.isEmpty())
            lines << Tr::tr("The scheduler no longer lists %1. If it only hides them while they are powered down, they "
                            "may still be offline.")
                         .arg(briefList(unlisted));
        if (!rescaled.isEmpty())
            lines << Tr::tr("The desired capacity is left alone, because it has changed since the operation, as is "
                            "normal with an autoscaler: %1")
                         .arg(rescaled.join(", "));
        if (!retired.isEmpty())
            lines << Tr::tr("Retired, so not brought online: %1").arg(briefList(retired));
        if (!expired.isEmpty())
            lines << Tr::tr("The drain's timer would have run out by now, so these nodes end up online: %1")
                         .arg(briefList(expired));
        if (!wentDown.isEmpty())
            lines << Tr::tr("These nodes stopped responding while offline, so they stay down, as the scheduler would "
                            "leave them: %1")
                         .arg(foldHostList(wentDown));
        return lines;
    }
};

int orderOfReversal(const Change& change)
{
    const SettingKind::Order order = change.setting.kind->undoOrder;
    return change.after ? order.whenSet : order.whenRemoved;
}

/// What an accepted request, whose outcome was not seen, may still change.
Result<QSet<Setting>> queuedSettings(const Cluster& cluster, const QList<StepRecord>& steps)
{
    QSet<Setting> queued;
    for (const StepRecord& step : steps) {
        if (step.outcome != StepOutcome::Unknown || Seconds(step.started.secsTo(cluster.clock.now())) > requestLifetime)
            continue;
        for (const Change& change : step.changes) {
            DECK_LET(controller, cluster.controllerOf(change.setting));
            if (controller->actsLaterOn(change.setting))
                queued << change.setting;
        }
    }
    return queued;
}

/// Retiring lowers the size once for each machine, so a run that stopped halfway has left a size between the two.
void adoptSizesOnTheWay(QList<Change>& outstanding, const QList<StepRecord>& steps, const Observations& seen)
{
    for (const StepRecord& step : steps) {
        if (step.outcome != StepOutcome::Unknown)
            continue;
        for (const Change& tried : step.changes) {
            const auto net = std::ranges::find(outstanding, tried.setting, &Change::setting);
            if (tried.setting.kind == kinds::groupSize && net != outstanding.end() &&
                seen.value(tried.setting).value == tried.before)
                net->after = tried.before;
        }
    }
}

Result<Holdings> inspect(const Cluster& cluster, const OperationId& id, const QSet<QString>& keptNodes,
                         const Stop& stop)
{
    Holdings holdings{cluster.scheduler->traits().silenceReason, cluster.clock.now()};
    DECK_LET(outstanding, cluster.journal().outstandingChanges(id));
    outstanding.removeIf([&](const Change& change) {
        const bool handedBack = change.setting.kind == kinds::nodeDown && change.after == holdings.notResponding;
        return handedBack || keptNodes.contains(change.setting.node());
    });
    QList<Setting> watched = settingsOf(outstanding);
    for (const Change& change : outstanding) {
        if (change.setting.kind == kinds::nodeOffline)
            watched << Setting{kinds::nodeDown, change.setting.object};
    }
    DECK_LET(seen, watched.isEmpty() ? Observations() : cluster.observe(watched, stop));

    // The scheduler would send jobs to a node whose machine is gone.
    for (const Change& change : outstanding) {
        if (change.setting.kind == kinds::instance && !seen.value(change.setting).value &&
            !change.setting.attribute.isEmpty())
            holdings.retired << change.setting.attribute;
    }
    DECK_LET(steps, cluster.journal().steps(id));
    DECK_LET(queued, queuedSettings(cluster, steps));
    for (const Change& change : outstanding) {
        if (queued.contains(change.setting) && seen.value(change.setting).value == change.before) {
            holdings.awaited << change.setting.object;
            // Nor may a node get jobs while its machine's end is on the way.
            holdings.awaited << change.setting.attribute;
        }
    }
    holdings.awaited.removeAll(QString());
    holdings.awaited.removeDuplicates();
    if (holdings.awaited.isEmpty())
        adoptSizesOnTheWay(outstanding, steps, seen);
    for (const Change& change : outstanding) {
        if (!holdings.retired.contains(change.setting.node()) && !holdings.awaited.contains(change.setting.object) &&
            !holdings.awaited.contains(change.setting.node()))
            holdings.add(change, seen, id);
    }
    std::ranges::stable_sort(holdings.reversals, {}, orderOfReversal);
    return holdings;
}

/// Old thresholds meet today's load, and may suspend or block jobs that they did not before.
Result<Plan> planReversal(const Cluster& cluster, const Holdings& holdings, const QDateTime& began, Plan outline,
                          const Stop& stop)
{
    outline.notes = holdings.notes();
    QList<Change> reversals = holdings.reversals;
    for (const auto& [kind, area] :
         {std::pair{Kind(kinds::queueSetting), &fact::tuning}, {kinds::limit, &fact::limits}}) {
        QList<Change> tuned = holdings.reversals;
        tuned.removeIf([wanted = kind](const Change& change) { return change.setting.kind != wanted; });
        if (tuned.isEmpty())
            continue;
        DECK_LET(tuning, cluster.scheduler->read(*area, stop));
        const Forecast forecast = tuning->forecastOf(tuned);
        outline.notes.prepend(forecast.summary);
        outline.warnings += forecast.warnings;
        if (tuned.size() == reversals.size())
            reversals = tuning->inSafeOrder(tuned);
    }
    if (hasKind(settingsOf(reversals), kinds::queueDisabled) && outline.undoes) {
        DECK_LET(disabled, DisabledInstances::read(cluster, stop));
        disabled.leaveToClosedQueues(reversals, outline);
        for (const Change& change : std::as_const(reversals)) {
            if (disabled.isDisabledWithQueue(change.setting) && !change.after &&
                disabled.looksOffline(change.setting.node()))
                outline.warnings << Tr::tr("This enables %1, although that host is disabled in its other queues.")
                                        .arg(change.setting.object);
        }
    }
    for (const Change& change : std::as_const(reversals)) {
        if (change.setting.isOfJob())
            outline.mayStart << change.setting.object;
    }
    DECK_LET(plan, makeWeighedPlan(cluster, reversals, outline, stop));
    if (!holdings.sizes.isEmpty())
        DECK_TRY(addSizeReversal(cluster, holdings.sizes, began, plan, stop));
    return plan;
}

} // namespace

Result<Plan> planUndo(const Cluster& cluster, const OperationId& id, const Stop& stop)
{
    DECK_LET(record, cluster.journal().find(id));
    if (record.cluster != cluster.profile.id)
        return fail(ErrorKind::Refused, Tr::tr("Operation %1 was made on another cluster.").arg(id.text));
    if (record.isUnfinished())
        return fail(ErrorKind::Refused, Tr::tr("Operation %1 has not finished.").arg(id.text),
                    Tr::tr("Cancel it if it is running, or recover it if it was interrupted."));
    if (record.undoneBy)
        return fail(
            ErrorKind::Refused,
            Tr::tr("Operation %1 has already been undone, by operation %2.").arg(id.text, record.undoneBy->text));

    DECK_LET(holdings, inspect(cluster, id, {}, stop));
    DECK_TRY(holdings.checkNothingAwaited());
    if (!holdings.takenOver.isEmpty())
        return fail(ErrorKind::Refused,
                    Tr::tr("Operation %1 is not undone, because the cluster has changed since:\n%2")
                        .arg(id.text, describe(holdings.takenOver).join('\n')),
                    Tr::tr("Undo the later change first, or set what you want directly."));
    if (record.status == OperationStatus::Lost && !holdings.reversals.isEmpty())
        return fail(
            ErrorKind::Refused,
            Tr::tr("Operation %1 is not undone: its change was lost, and somebody has set the same value since.")
                .arg(id.text),
            Tr::tr("Undo the later change first, or set what you want directly."));
    if (holdings.reversals.isEmpty() && !holdings.unlisted.isEmpty())
        return fail(ErrorKind::Refused,
                    Tr::tr("Operation %1 is not undone, because the scheduler does not list %2.")
                        .arg(id.text, briefList(holdings.unlisted)),
                    Tr::tr("Check the cluster's connection settings. A node that is only hidden while it is powered "
                           "down may still be offline."));
    Plan outline{.kind = OperationKind::Undo, .title = Tr::tr("Undo “%1”").arg(record.title), .undoes = id};
    if (record.kind == OperationKind::NodeOnline && hasKind(holdings.lapsed, kinds::queueDisabled)) {
        DECK_LET(disabled, DisabledInstances::read(cluster, stop));
        outline.handovers = disabled.takeFromClosedQueues(holdings.lapsed);
    }
    return planReversal(cluster, holdings, record.started, outline, stop);
}

Result<Plan> planRecovery(const Cluster& cluster, const OperationId& id, const Stop& stop)
{
    DECK_LET(record, cluster.journal().find(id));
    if (record.status != OperationStatus::Interrupted)
        return fail(ErrorKind::Refused, Tr::tr("Operation %1 is not in the state “interrupted”.").arg(id.text));
    DECK_LET(holdings, inspect(cluster, id, {}, stop));
    DECK_LET(plan, planReversal(
                       cluster, holdings, record.started,
                       {.id = id, .kind = record.kind, .title = Tr::tr("Restore after “%1”").arg(record.title)}, stop));
    plan.inverse.clear();
    return plan;
}

Result<> applyRecovery(const Cluster& cluster, const Plan& plan, const Stop& stop)
{
    // Another process may have recovered it since the plan was made.
    DECK_LET(record, cluster.journal().find(plan.id));
    if (!record.isUnfinished())
        return fail(ErrorKind::Stale,
                    Tr::tr("Another process has worked on operation %1 in the meantime.").arg(plan.id.text));
    DECK_LET(operation, Operation::reopen(cluster, plan.id));
    DECK_TRY(operation.apply(plan, stop));
    // A command that was on its way when the process died may have landed after the plan was made.
    DECK_LET(left, patiently(cluster, {}, [&] { return inspect(cluster, plan.id, {}, {}); }));
    if (!(left.reversals + left.sizes).isEmpty())
        return fail(ErrorKind::Stale,
                    Tr::tr("A command of operation %1 took effect after the plan was made.").arg(plan.id.text),
                    Tr::tr("Recover the operation again, to reverse that command too."));
    DECK_TRY(left.checkNothingAwaited());
    DECK_TRY(cluster.journal().release(plan.id, left.lapsed + settingsOf(left.takenOver)));
    return operation.finish(OperationStatus::Restored,
                            (QStringList{Tr::tr("Interrupted, and restored afterwards.")} + left.notes()).join('\n'));
}

Result<Plan> planUndraining(const Cluster& cluster, const QMap<QString, OperationId>& holders, Plan outline,
                            const Stop& stop)
{
    QList<Setting> watched;
    for (const QString& node : holders.keys())
        watched << Setting{kinds::nodeOffline, node} << Setting{kinds::nodeDown, node};
    DECK_LET(seen, watched.isEmpty() ? Observations() : cluster.observe(watched, stop));
    Holdings holdings{cluster.scheduler->traits().silenceReason, cluster.clock.now()};
    for (const auto& [node, id] : holders.asKeyValueRange()) {
        const Setting offline{kinds::nodeOffline, node};
        if (const SettingValue reason = seen.value(offline).value; reason && reason->contains(id.tag()))
            holdings.addNode({offline, reason, std::nullopt}, seen, id);
    }
    std::ranges::stable_sort(holdings.reversals, {}, orderOfReversal);
    return planReversal(cluster, holdings, {}, std::move(outline), stop);
}

Result<QStringList> restore(Operation& operation, const QSet<QString>& keptNodes)
{
    const Cluster& cluster = operation.cluster();
    QStringList notes;
    Result<> settled;
    const auto replan = [&]() -> Result<Plan> {
        DECK_LET(holdings, inspect(cluster, operation.id(), keptNodes, {}));
        DECK_TRY(cluster.journal().release(operation.id(), holdings.lapsed + settingsOf(holdings.takenOver)));
        notes += holdings.notes();
        settled = holdings.checkNothingAwaited();
        return makePlan(cluster, holdings.reversals);
    };
    DECK_TRY(converge(operation, replan, {}));
    DECK_TRY(settled);
    notes.removeDuplicates();
    return notes;
}

Result<> converge(Operation& operation, const std::function<Result<Plan>()>& replan, const Stop& stop)
{
    const auto attempt = [&]() -> Result<> {
        DECK_LET(plan, replan());
        return operation.apply(plan, stop);
    };
    // A failure gets a second look too: one node that somebody took over fails the command for all.
    constexpr int attempts = 3;
    for (int count = 1;; ++count) {
        Result<> result = patiently(operation.cluster(), stop, attempt);
        if (count == attempts || !(result.failedWith(ErrorKind::Stale) || result.failedWith(ErrorKind::Failed)))
            return result;
    }
}

} // namespace deck
