#include "backends/slurm/limits/LimitAdmission.h"

#include "backends/slurm/SlurmJobLimits.h"
#include "diagnosis/WaitingJobs.h"
#include "schedulers/limits/Admission.h"

#include <QRegularExpression>

namespace deck::slurm {
namespace {

/// As the controller would have them under that table.
Associations withLimitsOf(Associations associations, const LimitTable& table, const QList<Change>& changes)
{
    for (const Change& change : changes) {
        const QString& attribute = change.setting.attribute;
        const LimitKey key = keyOfAttribute(attribute);
        for (LimitBlock& block : associations.blocks) {
            const SettingValue value = table.valueInForce(block.owner(), attribute);
            if (block.qos == LimitOwner::named(change.setting.object).qos && !key.inController.isEmpty())
                block.setLimit(key.inController, attribute.section(' ', 1),
                               value ? std::optional(amountOfLimit(key, *value)) : std::nullopt);
        }
    }
    return associations;
}

QList<JobLimit> limitsUnder(const Associations& associations, const Job& job, const LimitState& state)
{
    const JobCharge charge = state.charges.value(job.id.text);
    const QString user = '(' + charge.uid + ')';
    Record details;
    details.add(u"ReqTRES", charge.resources);
    details.add(u"UserId", user);
    return limitsOfJob({.job = job,
                        .details = details,
                        .qosNames = state.qosOf(job),
                        .otherParts = otherPartsOf(job, state.jobs),
                        .countsMemory = state.countsMemory,
                        .wantsWholeNodes = charge.wantsWholeNodes,
                        .nodeSizes = state.nodeSizes.value(job.queue)},
                       associations);
}

QList<limits::Claim> claimsOn(const QList<JobLimit>& applying, const LimitState& state)
{
    QList<limits::Claim> claims;
    for (const JobLimit& limit : applying) {
        const Shortage& figures = limit.figures;
        const LimitBlock& block = limit.block;
        if (limit.addsUp() && !limit.isInDoubt)
            claims.append({.limit = figures.setting,
                           .counter = QStringList{block.qos, block.account, block.user, block.partition, limit.name,
                                                  limit.resource}
                                          .join('|'),
                           .allowed = figures.allowed,
                           .inUse = figures.inUse,
                           .wanted = figures.wanted});
        else if (limit.stopsJob(state.enforced.contains("safe")))
            claims.append({.limit = figures.setting, .wanted = 1});
    }
    return claims;
}

/// A job's reason lags behind, or names a limit instead, so it does not tell all.
bool isDue(const Job& job, const LimitState& state)
{
    static const QRegularExpression otherReason(
        "^(?:BeginTime|JobArrayTaskLimit|Reservation|Partition(?!TimeLimit)|BadConstraints|Invalid|ReqNodeNotAvail)");
    // Slurm puts a new job's time a moment ahead.
    const QDateTime soon = std::max(state.now, job.submitted).addSecs(10);
    // It drops a dependency once that is met.
    return !job.reason.contains(otherReason) && job.spec->dependency.isEmpty() &&
           state.charges.value(job.id.text).eligible <= soon;
}

} // namespace

QList<limits::Turn> turnsIn(const LimitState& state, FactSet& facts)
{
    if (!state.enforced.contains("limits"))
        return {};
    limits::Restraints restraints{.notDue = jobsWithNowhereToRun(facts)};
    for (const Job& job : state.jobs) {
        if (job.isWaiting() && !isDue(job, state))
            restraints.notDue << job.id.text;
        // As in 12_[3-50%2].
        if (job.array && job.id.text.contains('%'))
            restraints.mostTasksAtOnce[job.array->text] = job.id.text.section('%', 1).remove(']').toInt();
    }
    QList<limits::Turn> turns = limits::turnsAmong(state.jobs, restraints, {.ranksOfQueues = state.tiersOfPartitions});
    // The first part of a heterogeneous job stands for all.
    turns.removeIf(
        [&](const limits::Turn& turn) { return state.jobs[turn.position].id.text.section('+', 1).toInt() > 0; });
    return turns;
}

void addAdmissions(Forecast& forecast, const LimitOwner& owner, const LimitTable& table, const LimitState& state,
                   const QList<limits::Turn>& turns)
{
    // Each kind costs a pass over all associations.
    constexpr qsizetype mostKinds = 500;
    const Associations edited = withLimitsOf(state.associations, table, forecast.changes);
    QHash<QString, limits::Applicant> byKind;
    QList<limits::Applicant> applicants;
    bool isRough = false;
    for (const auto& [position, dueTasks] : turns) {
        const Job& job = state.jobs[position];
        if (!state.covers(owner, job))
            continue;
        const JobCharge charge = state.charges.value(job.id.text);
        const QString kind = QStringList{job.user,
                                         job.account,
                                         job.queue,
                                         job.reason,
                                         charge.qos,
                                         charge.resources,
                                         QString::number(static_cast<int>(charge.wantsWholeNodes)),
                                         QString::number(job.timeLimit.value_or(0s).count()),
                                         job.id.text.contains('+') ? job.id.text : QString()}
                                 .join(' ');
        if (!byKind.contains(kind) && byKind.size() == mostKinds) {
            forecast.notes << Tr::tr("Only the first %L1 waiting jobs were looked at.").arg(applicants.size());
            break;
        }
        if (!byKind.contains(kind)) {
            const QList<JobLimit> after = limitsUnder(edited, job, state);
            isRough |= std::ranges::any_of(after, &JobLimit::isInDoubt);
            byKind[kind] = {.before = claimsOn(limitsUnder(state.associations, job, state), state),
                            .after = claimsOn(after, state)};
        }
        applicants.append({job.id.text, job.taskCount(), dueTasks, byKind[kind].before, byKind[kind].after});
    }
    limits::forecastAdmission(forecast, applicants);
    if (isRough)
        forecast.notes << Tr::tr("Slurm counts a node once, however many jobs share it. ClusterDeck cannot tell "
                                 "which jobs will share a node, so the forecast for a limit on nodes is rough.");
}

} // namespace deck::slurm
