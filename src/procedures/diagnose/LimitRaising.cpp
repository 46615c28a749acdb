#include "procedures/diagnose/LimitRaising.h"

#include "base/Text.h"

namespace deck {
namespace {

// To let in more than that is a change of the site's policy, and no longer a fix for one job.
constexpr int mostJobsFreed = 10;

/// Why the job would still wait. Empty if it could start.
QString obstacleAfter(const Effect& effect, const Raise& raise)
{
    if (effect.tasksAdmitted < raise.tasks)
        return Tr::tr("This change is not enough for job %1. Afterwards: %2.").arg(raise.job.text, effect.after);
    if (effect.tasksStarting < raise.tasks)
        return Tr::tr("Job %1 would still wait for free nodes.").arg(raise.job.text);
    return {};
}

} // namespace

Result<Plan> planRaise(const Cluster& cluster, TuningArea area, const QString& target, const Raise& raise,
                       const Stop& stop)
{
    DECK_LET(tuning, readTuning(cluster, area, stop));
    const Edit least = raise.to(raise.least);
    const Edit edit = tuning->editThatFrees(target, raise);
    DECK_LET(forecast, tuning->forecast(target, {edit}));
    const std::optional<Effect> effect = forecast.effectOn(raise.job);
    const QString obstacle = effect ? obstacleAfter(*effect, raise) : QString();
    const bool freesOthers = effect && forecast.tasksFreed > effect->tasksAdmitted;
    if (forecast.tasksFreed > mostJobsFreed || (freesOthers && !obstacle.isEmpty()))
        return fail(
            ErrorKind::Refused,
            sentences({Tr::tr("Job %1 needs %2, and that would free %Ln waiting job(s).", nullptr, forecast.tasksFreed)
                           .arg(raise.job.text, edit.text()),
                       obstacle}),
            Tr::tr("Nothing was changed. If you want that, set %1 on %2 yourself.").arg(edit.text(), target));
    DECK_LET(plan, planTuning(cluster, *tuning, {.area = area, .target = target, .edits = {edit}}, stop));
    if (edit != least)
        plan.notes.prepend(Tr::tr("Other waiting jobs would take the room that %1 makes, so job %2 needs at least %3.")
                               .arg(least.text(), raise.job.text, edit.text()));
    if (!effect)
        plan.warnings << Tr::tr("The forecast does not count job %1, so this change may not be enough for it.")
                             .arg(raise.job.text);
    else if (!obstacle.isEmpty())
        plan.warnings << obstacle;
    return plan;
}

} // namespace deck
