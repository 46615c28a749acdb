#include "backends/slurm/limits/LimitCautions.h"

#include "backends/slurm/SlurmCommands.h"
#include "backends/slurm/limits/LimitState.h"

namespace deck::slurm {
namespace {

/// Unless AccountingStorageEnforce has "safe", Slurm ends the jobs that reach a budget.
Result<> weighBudget(const Change& change, const LimitState& state)
{
    const QString& attribute = change.setting.attribute;
    const LimitKey key = keyOfAttribute(attribute);
    const LimitOwner owner = LimitOwner::named(change.setting.object);
    LimitTable table = state.table;
    table.own[owner.target()].remove(attribute);
    const SettingValue after = change.after ? change.after : table.valueInForce(owner, attribute);
    const SettingValue before = state.table.valueInForce(owner, attribute);
    if (!after || !state.enforced.contains("limits") || state.enforced.contains("safe") ||
        (before && amountOfLimit(key, *after) >= amountOfLimit(key, *before)))
        return {};
    QList<Job> running = state.jobs;
    running.removeIf([&](const Job& job) { return job.isWaiting() || !state.covers(owner, job); });
    if (running.isEmpty() && state.blindSpot.isEmpty())
        return {};
    const auto use = [&](const QString& name) {
        return useOfLimit(state.associations, owner, (name + ' ' + attribute.section(' ', 1)).trimmed()).value_or(0);
    };
    double promised = use("GrpTRESRunMins");
    if (key.name == "GrpWall") {
        for (const Job& job : std::as_const(running))
            promised += static_cast<double>((job.timeLimit.value_or(365 * 24h) - job.runTime) / 1min);
    }
    if (key.name != "MaxTRESMins" && use(key.name) + promised < amountOfLimit(key, *after))
        return {};

    return fail(ErrorKind::Refused,
                Tr::tr("With %1=%2, Slurm could end running jobs of %3, because AccountingStorageEnforce lacks “safe”.")
                    .arg(attribute, *after, owner.title()),
                Tr::tr("Nothing was changed. Choose a higher limit, or wait until those jobs have ended."));
}

QStringList warningsOnUser(const QString& user, FactSet& facts)
{
    if (user.isEmpty())
        return {};
    const Result<CommandOutput> lookup = facts.run({"slurm/user-id", query({"id", "-u", "--", user})});
    if (!lookup || lookup->exitStatus == 0)
        return {};
    return {Tr::tr("The head node knows no user named %1. Check the spelling.").arg(user)};
}

/// Slurm would take the users and limits of an account along.
Result<> weighRemoval(const Change& change, const LimitState& state)
{
    const LimitOwner owner = LimitOwner::named(change.setting.object);
    const auto isBelow = [&](const QString& target) {
        const LimitOwner other = LimitOwner::named(target);
        return owner.user.isEmpty() && target != owner.target() &&
               (other.account == owner.account || state.table.parents.value(other.account) == owner.account);
    };
    const bool hasLimits = state.table.own[owner.target()] != LimitValues{{"Fairshare", "1"}};
    const bool hasJobs = std::ranges::any_of(state.jobs, [&](const Job& job) { return state.covers(owner, job); });
    if (hasLimits || hasJobs || !state.blindSpot.isEmpty() || std::ranges::any_of(state.table.own.keys(), isBelow))
        return fail(ErrorKind::Refused,
                    Tr::tr("ClusterDeck does not remove %1, which may have jobs, limits, users or accounts of its own.")
                        .arg(owner.title()),
                    Tr::tr("Undo the later changes first, and let its jobs end."));
    return {};
}

} // namespace

Result<Cautions> weighLimits(const QList<Change>& changes, FactSet& facts)
{
    static const QStringList budgets{"GrpTRESMins", "GrpWall", "MaxTRESMins"};
    Cautions cautions;
    for (const Change& change : changes) {
        if (change.setting.kind == association && change.after)
            cautions.warnings += warningsOnUser(LimitOwner::named(change.setting.object).user, facts);
        const bool removes = change.setting.kind == association && !change.after;
        if (!removes &&
            !(change.setting.kind == kinds::limit && budgets.contains(change.setting.attribute.section(' ', 0, 0))))
            continue;
        DECK_LET(state, readLimitState(facts));
        DECK_TRY(removes ? weighRemoval(change, state) : weighBudget(change, state));
    }
    return cautions;
}

} // namespace deck::slurm
