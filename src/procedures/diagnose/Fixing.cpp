#include "procedures/diagnose/Fixing.h"

#include "base/HostList.h"
#include "changes/Operation.h"
#include "changes/Reversal.h"
#include "diagnosis/RuleIds.h"
#include "procedures/JobActions.h"
#include "procedures/JobEditing.h"
#include "procedures/JobForcing.h"
#include "procedures/NodeActions.h"
#include "procedures/QueueSwitching.h"
#include "procedures/Thresholds.h"
#include "procedures/autoscale/GroupChanges.h"
#include "procedures/diagnose/Diagnosing.h"
#include "procedures/diagnose/LimitRaising.h"
#include "procedures/errors/Clearing.h"
#include "procedures/errors/FaultReview.h"
#include "procedures/maintenance/DaemonRestart.h"
#include "procedures/maintenance/RollingPlan.h"

namespace deck {
namespace {

/// Any gap in an answer about one job may hide a finding of `rule`.
Result<Diagnosis> findingsFrom(const Cluster& cluster, const FindingSource& source, const RuleId& rule,
                               const Stop& stop)
{
    if (!source)
        return diagnose(cluster, stop);
    DECK_LET(answer, why(cluster, *source, stop));
    Diagnosis diagnosis{.findings = answer.causes};
    for (const QString& gap : std::as_const(answer.gaps))
        diagnosis.partlyChecked.append({rule, gap});
    return diagnosis;
}

Recheck lookAgain(const Cluster& cluster, const Finding& finding, const FindingSource& source, const Stop& stop)
{
    const Result<Diagnosis> now = findingsFrom(cluster, source, finding.rule, stop);
    if (!now || now->outage)
        return {.reason = (now ? *now->outage : now.error()).message};
    Recheck result{Recheck::Outcome::Gone};
    for (const Finding& other : now->findings) {
        // The scheduler names the old limit until its next pass.
        if (finding.rule == rule::whyLimit && other.rule == rule::whyUnexplained)
            continue;
        const bool isAboutSame = source || !intersection(other.subjects, finding.subjects).isEmpty();
        // The jobs that a cause of the whole cluster holds back come and go.
        const bool isSame =
            other.rule == finding.rule && (isAboutSame || finding.subjects.isEmpty() ||
                                           (!other.remedies.isEmpty() && other.remedies == finding.remedies));
        if (isSame)
            result.outcome = Recheck::Outcome::StillThere;
        if (isSame || isAboutSame)
            result.findings.insert(isSame ? 0 : result.findings.size(), other);
    }
    const QString doubt = now->reasonToMiss(finding.rule, finding.gaps);
    if (result.outcome == Recheck::Outcome::Gone && !doubt.isEmpty())
        return {.reason = doubt};
    return result;
}

} // namespace

Result<Plan> planRemedy(const Cluster& cluster, const Remedy& remedy, const Stop& stop)
{
    using enum Remedy::Action;
    const QStringList& targets = remedy.targets;
    const auto edit = [&](TuningArea area) {
        if (remedy.raise && !remedy.raise->job.text.isEmpty())
            return planRaise(cluster, area, targets.value(0), *remedy.raise, stop);
        return planEdits(cluster, {.area = area, .target = targets.value(0), .edits = remedy.edits}, stop);
    };
    switch (remedy.action) {
    case BringOnline: return planOnline(cluster, targets, stop);
    case TakeOffline: return planOffline(cluster, targets, "found faulty", stop);
    case RestartDaemon: return planDaemonRestart(cluster, targets, stop);
    case OpenQueue: return planQueueSwitch(cluster, targets, true, stop);
    case EditQueue: return edit(TuningArea::Queues);
    case EditLimits: return edit(TuningArea::Limits);
    case EditConfiguration: return edit(TuningArea::Configuration);
    case DeleteByForce: return planForce(cluster, JobAction::Cancel, targets, stop);
    case RequeueByForce: return planForce(cluster, JobAction::Requeue, targets, stop);
    case SetCapacity:
        return autoscale::planSize(cluster, {.group = targets.value(0), .desired = remedy.edits.value(0).value.toInt()},
                                   stop);
    case Undo: return planUndo(cluster, {targets.value(0)}, stop);
    case Restore: return rolling::planRestoring(cluster, {targets.value(0)}, stop);
    case ClearErrors: break;
    }
    DECK_LET(groups, errors::review(cluster, stop));
    return errors::planClearing(cluster, groups, targets);
}

Result<> applyRemedy(const Cluster& cluster, const Remedy& remedy, const Plan& plan, const Stop& stop)
{
    if (remedy.action == Remedy::Action::RestartDaemon)
        return applyDaemonRestart(cluster, plan, remedy.targets, stop);
    return remedy.action == Remedy::Action::Restore ? applyRecovery(cluster, plan, stop)
                                                    : applyPlan(cluster, plan, stop);
}

Result<Finding> currentFinding(const Cluster& cluster, const QString& id, const FindingSource& source, const Stop& stop)
{
    DECK_LET(now, findingsFrom(cluster, source, {}, stop));
    QList<Finding> named = now.findings;
    named.removeIf([&](const Finding& finding) { return finding.id() != id && finding.rule.text != id; });
    const QList<Finding> candidates = named.isEmpty() ? now.findings : named;
    QStringList ids;
    for (const Finding& finding : candidates)
        ids << finding.id();
    ids.removeDuplicates();
    if (named.isEmpty() && now.outage)
        return fail(*now.outage);
    if (named.isEmpty())
        return fail(
            ErrorKind::BadInput,
            Tr::tr("There is no finding “%1” now. It may have gone, or be about other nodes or jobs by now.").arg(id),
            ids.isEmpty() ? QString() : Tr::tr("The current findings are: %1").arg(ids.join(", ")));
    if (ids.size() > 1)
        return fail(ErrorKind::BadInput, Tr::tr("That rule has several findings. Name one: %1").arg(ids.join(", ")));
    // Two limits that hold one job back have the same id.
    std::stable_partition(named.begin(), named.end(), [](const Finding& one) { return !one.remedies.isEmpty(); });
    Finding finding = named.takeFirst();
    for (const Finding& other : std::as_const(named))
        finding.remedies += other.remedies;
    return finding;
}

QString Recheck::headline() const
{
    switch (outcome) {
    case Outcome::Gone: return Tr::tr("Checked again: the finding has gone.");
    case Outcome::StillThere: return Tr::tr("Checked again: the finding has not gone yet.");
    case Outcome::Unknown: break;
    }
    return Tr::tr("It is not known whether the finding has gone. %1").arg(reason);
}

Recheck recheck(const Cluster& cluster, const Finding& finding, const FindingSource& source, const Stop& stop)
{
    Recheck result = lookAgain(cluster, finding, source, stop);
    for (const Seconds pause : {3s, 8s}) {
        if (result.outcome == Recheck::Outcome::Gone || !cluster.clock.sleep(pause, stop))
            break;
        result = lookAgain(cluster, finding, source, stop);
    }
    return result;
}

} // namespace deck
