#include "changes/Operation.h"

#include "base/HostList.h"
#include "base/Text.h"
#include "changes/Reversal.h"

namespace deck {
namespace {

// For a request that was only accepted, and is carried out in the scheduler's own time.
constexpr Seconds queuedSettlingTime = 2min;

bool tookEffect(const Change& change, const Observations& observations)
{
    const auto seen = observations.constFind(change.setting);
    return change.setting.kind->tookEffect(change, seen == observations.cend() ? nullptr : &seen->value);
}

bool hasStarted(const Change& change, const Plan& plan, const Observations& observations)
{
    return plan.mayStart.contains(change.setting.object) &&
           (!observations.contains(change.setting) || observations[change.setting].isFrozen);
}

bool isAchieved(const Cluster& cluster, const Step& step, const Stop& stop)
{
    const Result<Observations> seen = cluster.observe(settingsOf(step.changes), stop);
    return seen && std::ranges::all_of(step.changes, [&](const Change& change) { return tookEffect(change, *seen); });
}

/// Whether the command may have reached the scheduler although no answer came.
bool mayStillHappen(const Error& error)
{
    return error.mayPass() && error.kind != ErrorKind::CannotConnect && error.kind != ErrorKind::Throttled;
}

QString outputOrMessage(const Result<CommandOutput>& sent)
{
    return sent ? sent->excerpt() : sent.error().message;
}

Error didNotHappen(const QList<Change>& missing, const Observations& seen, const QString& transcript)
{
    QStringList obstacles;
    for (const Change& change : missing)
        obstacles << seen.value(change.setting).obstacle;
    obstacles.removeAll(QString());
    return {
        ErrorKind::Failed,
        Tr::tr("The command reported success, but this did not happen:\n%1").arg(describe(missing).join('\n')),
        obstacles.isEmpty()
            ? Tr::tr("Look at what the command said, and check whether something else is changing the same objects.")
            : firstOf(obstacles, 5).join('\n'),
        transcript};
}

Result<> settleFailure(Operation& operation, Error error)
{
    const QString id = operation.id().text;
    const Journal& journal = operation.cluster().journal();
    const auto advised = [&](const QString& sentence) {
        error.advice = (error.advice + ' ' + sentence).trimmed();
        return fail(error);
    };
    DECK_LET(changes, journal.outstandingChanges(operation.id()));
    if (changes.isEmpty() || error.kind == ErrorKind::Undecided) {
        DECK_TRY(operation.finish(statusAfter(error), error.message));
        return advised(std::ranges::any_of(changes, &Change::canBeUndone)
                           ? Tr::tr("Undo operation %1 to reverse the changes that can be reversed.").arg(id)
                           : QString());
    }

    // A reversal could overtake a command that is on its way. Resizing a group starts or ends machines, so the user
    // must confirm it.
    Result<QStringList> notes = mayStillHappen(error) ? Result<QStringList>(fail(error)) : restore(operation);
    if (!notes || hasKind(settingsOf(changes), kinds::groupSize))
        return advised(
            Tr::tr("%1 may have been changed. Recover operation %2 to check, and to put back what was changed.")
                .arg(briefList(objectsOf(changes)), id));
    if (std::ranges::any_of(changes, &Change::canBeUndone))
        notes->prepend(notes->isEmpty() ? Tr::tr("What had been changed was put back.")
                                        : Tr::tr("What had been changed was put back, except as follows."));
    DECK_TRY(operation.finish(statusAfter(error), error.message + '\n' + notes->join('\n')));
    return advised(notes->join('\n'));
}

} // namespace

Operation::Operation(Cluster cluster, OperationId id, Journal::Claim claim)
    : m_cluster(std::move(cluster)), m_id(std::move(id)), m_claim(std::move(claim))
{
}

Result<Operation> Operation::begin(const Cluster& cluster, const Plan& plan, const QJsonObject& progress)
{
    DECK_TRY(checkStillWritable(cluster));
    DECK_TRY(checkViewIsComplete(cluster, plan, {}));
    const bool isTemporary = plan.revertAfter && !plan.inverse.isEmpty();
    const OperationRecord record{.id = plan.id,
                                 .cluster = cluster.profile.id,
                                 .kind = plan.kind,
                                 .title = plan.title,
                                 .actor = localUser(),
                                 .undoes = plan.undoes,
                                 .revertAt = isTemporary ? cluster.clock.now().addSecs(plan.revertAfter->count())
                                                         : QDateTime()};
    DECK_LET(claim, cluster.journal().begin(record, progress));
    return Operation(cluster, plan.id, std::move(claim));
}

Result<Operation> Operation::reopen(const Cluster& cluster, const OperationId& id)
{
    DECK_TRY(checkStillWritable(cluster));
    DECK_LET(record, cluster.journal().find(id));
    if (record.cluster != cluster.profile.id)
        return fail(ErrorKind::Refused, Tr::tr("Operation %1 was made on another cluster.").arg(id.text));
    DECK_LET(claim, cluster.journal().reopen(id));
    return Operation(cluster, id, std::move(claim));
}

Result<> Operation::apply(const Plan& plan, const Stop& stop)
{
    if (plan.cluster.id != m_cluster.profile.id)
        return fail(ErrorKind::Refused, Tr::tr("This plan was made for another cluster."));
    if (!plan.handovers.isEmpty()) {
        DECK_TRY(checkUnchanged(m_cluster, plan.everyChange(), stop));
        DECK_TRY(m_cluster.journal().handOver(plan.handovers, m_id));
        // The other operation may have been putting the same things back in that instant.
        DECK_TRY(checkUnchanged(m_cluster, plan.everyChange(), stop));
    }
    for (const Step& step : plan.steps) {
        const bool isFirst = &step == &plan.steps.first();
        DECK_TRY(awaitConditions(step, stop));
        Result<> applied =
            checkAndApply(plan, step, (isFirst ? plan.everyChange() : step.changes) + step.conditions, stop);
        if (applied.failedWith(ErrorKind::Stale) && step.mayBeMoot && !isFirst && isAchieved(m_cluster, step, stop))
            continue;
        DECK_TRY(applied);
    }
    return {};
}

Result<> Operation::awaitConditions(const Step& step, const Stop& stop) const
{
    if (step.patience == 0s)
        return {};
    const Milliseconds deadline = m_cluster.clock.elapsed() + step.patience;
    for (Backoff pause(1s, 10s); checkUnchanged(m_cluster, step.conditions, stop).failedWith(ErrorKind::Stale);) {
        if (m_cluster.clock.elapsed() > deadline)
            return fail(ErrorKind::Undecided,
                        Tr::tr("%1 did not reach the required state within %2, so this was not done:\n%3")
                            .arg(briefList(objectsOf(step.conditions)), formatDuration(step.patience),
                                 describe(step.changes).join('\n')),
                        Tr::tr("The earlier steps remain in effect. Check what else is running there."));
        DECK_TRY(m_cluster.clock.sleep(pause.next(), stop));
    }
    return {};
}

Result<> Operation::checkAndApply(const Plan& plan, Step step, QList<Change> expected, const Stop& stop)
{
    const Milliseconds deadline = m_cluster.clock.elapsed() + outagePatience;
    for (Backoff pause(2s, 16s);;) {
        DECK_LET(seen, m_cluster.observe(settingsOf(expected), stop));
        const auto isTooLate = [&](const Change& change) { return hasStarted(change, plan, seen); };
        if (!std::ranges::all_of(plan.everyChange(), isTooLate))
            expected.removeIf(isTooLate);
        DECK_TRY(checkUnchanged(expected, seen));
        if (step.changes.removeIf(isTooLate) > 0) {
            if (step.changes.isEmpty())
                return {};
            DECK_LET(narrower, m_cluster.scheduler->commandFor(step.changes));
            step.command = narrower;
        }
        DECK_TRY(m_cluster.weigh(step.changes, stop));
        if (stop.stop_requested())
            return cancelled();
        Result<> applied = applyStep(plan, step);
        if (!applied.failedWith(ErrorKind::Throttled) || m_inDoubt || m_cluster.clock.elapsed() > deadline)
            return applied;
        DECK_TRY(m_cluster.clock.sleep(pause.next(), stop));
    }
}

Result<> Operation::applyStep(const Plan& plan, const Step& step)
{
    Journal& journal = m_cluster.journal();
    DECK_LET(controller, m_cluster.controllerOf(step.changes.first().setting));
    DECK_LET(stepId, journal.recordIntent(m_id, step.command.text(), step.changes));
    m_inDoubt = true;
    const Result<CommandOutput> sent = m_cluster.scheduler->send(step.command, {});
    std::optional<Error> failure;
    if (!sent || sent->exitStatus != 0)
        failure = sent ? controller->explainFailure(step.command, *sent) : sent.error();

    const bool isQueued = !failure && controller->actsLaterOn(step.changes.first().setting);
    const Seconds settlingTime = step.changes.first().setting.kind->settlingTime;
    const Result<Observations> seen = readBack(step.changes, !failure, isQueued ? queuedSettlingTime : settlingTime);
    if (!seen) {
        DECK_TRY(journal.recordOutcome(stepId, StepOutcome::Unknown, outputOrMessage(sent)));
        return fail(
            seen.error().kind, Tr::tr("It is not known whether the change was made. %1").arg(seen.error().message),
            Tr::tr("When the cluster answers again, recover operation %1.").arg(m_id.text), seen.error().details);
    }

    const auto isSeen = [&](const Change& change) {
        return tookEffect(change, *seen) || hasStarted(change, plan, *seen);
    };
    if (isQueued && !std::ranges::all_of(step.changes, isSeen))
        failure =
            Error{ErrorKind::TimedOut,
                  Tr::tr("This was accepted, but has not taken effect yet:\n%1").arg(describe(step.changes).join('\n')),
                  Tr::tr("It may still happen. Look again in a few minutes.")};
    const StepOutcome whenUnseen = failure && mayStillHappen(*failure) ? StepOutcome::Unknown : StepOutcome::Failed;
    QHash<Setting, StepOutcome> effects;
    QList<Change> missing;
    for (const Change& change : step.changes) {
        // A job that the change has set free may have started, and have other values since.
        const bool isOutOfSight = change.isFleeting() || seen->value(change.setting).isFrozen;
        const bool done = isSeen(change) || (isOutOfSight && !failure);
        // A value that is neither the old nor the new one may still be our doing.
        const bool untouched = seen->value(change.setting).value == change.before;
        effects[change.setting] = untouched ? whenUnseen : StepOutcome::Unknown;
        if (done)
            effects[change.setting] = StepOutcome::Done;
        else
            missing << change;
    }
    DECK_TRY(journal.recordOutcome(stepId, missing.isEmpty() ? StepOutcome::Done : whenUnseen, outputOrMessage(sent),
                                   effects));
    m_inDoubt = false;
    if (missing.isEmpty() && !(failure && step.command.doesUnseenWork))
        return {};
    return fail(failure ? *failure : didNotHappen(missing, *seen, transcript(step.command, *sent)));
}

Result<Observations> Operation::readBack(const QList<Change>& changes, bool expectSuccess, Seconds patience) const
{
    const Milliseconds deadline = m_cluster.clock.elapsed() + patience;
    for (Backoff pause(100ms, Milliseconds(patience) / 40);;) {
        DECK_LET(seen, patiently(m_cluster, {}, [&] { return m_cluster.observe(settingsOf(changes), {}); }));
        // A value that somebody else has set since will not turn into ours.
        const auto isUnderWay = [&](const Change& change) {
            const Observation now = seen.value(change.setting);
            const bool isUnchanged = seen.contains(change.setting) && now.value == change.before;
            return !change.isFleeting() && !now.isFrozen && (now.settling || (expectSuccess && isUnchanged));
        };
        if (std::ranges::none_of(changes, isUnderWay) || m_cluster.clock.elapsed() > deadline)
            return seen;
        DECK_TRY(m_cluster.clock.sleep(pause.next(), {}));
    }
}

Result<CommandOutput> Operation::run(const Command& command, const Stop& stop, Keep keep)
{
    DECK_LET(stepId, m_cluster.journal().recordIntent(m_id, command.text(), {}));
    Result<CommandOutput> sent = m_cluster.scheduler->send(command, stop);
    const QString status = sent ? Tr::tr("Exit status %1").arg(sent->exitStatus) : QString();
    const QString output = sent && keep == Keep::StatusOnly ? QString() : outputOrMessage(sent);
    DECK_TRY(m_cluster.journal().recordOutcome(stepId, sent ? StepOutcome::Done : StepOutcome::Unknown,
                                               (output + '\n' + status).trimmed()));
    return sent;
}

Result<> Operation::finish(OperationStatus status, const QString& summary)
{
    DECK_TRY(m_cluster.journal().finish(m_id, status, summary));
    m_claim.reset();
    return {};
}

Result<> applyPlan(const Cluster& cluster, const Plan& plan, const Stop& stop)
{
    DECK_LET(operation, Operation::begin(cluster, plan));
    Result<> applied = operation.apply(plan, stop);
    if (applied)
        return operation.finish(OperationStatus::Done,
                                plan.changesNothing() ? Tr::tr("Nothing to change.") : QString());
    if (operation.isInDoubt())
        return applied;
    return settleFailure(operation, applied.error());
}

OperationStatus statusAfter(const Error& error)
{
    switch (error.kind) {
    case ErrorKind::Cancelled: return OperationStatus::Cancelled;
    case ErrorKind::Refused:
    case ErrorKind::Stale: return OperationStatus::Refused;
    default: return OperationStatus::Failed;
    }
}

} // namespace deck
