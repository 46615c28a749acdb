#include "procedures/diagnose/LimitRaising.h"

#include "base/Text.h"

namespace deck {
namespace {

// To let in more than that is a change of the site's policy, and no longer a fix for one job.
constexpr int mostJobsFreed = 10;

QString nameOfJob(const Raise& raise)
{
    return raise.task.text.isEmpty() ? raise.job.text : raise.task.text;
}

/// Why the job may not start. Empty if nothing is known to be in its way.
QString doubtAbout(const std::optional<Effect>& effect, const Raise& raise)
{
    const QString job = nameOfJob(raise);
    if (!effect)
        return Tr::tr("The forecast does not count job %1, so this change may not be enough for it.").arg(job);
    if (effect->tasksAdmitted < raise.tasks)
        return Tr::tr("This change is not enough for job %1. Afterwards: %2.").arg(job, effect->after);
    if (effect->tasksStarting < raise.tasks)
        return Tr::tr("Job %1 would still wait for free nodes or licences.").arg(job);
    return {};
}

bool startsOtherJobs(const Forecast& forecast, const Raise& raise)
{
    return std::ranges::any_of(forecast.effects, [&](const Effect& effect) {
        const bool mayBeFreed =
            effect.direction == Effect::Direction::Freed || effect.direction == Effect::Direction::Uncertain;
        return mayBeFreed && effect.tasksStarting > 0 && (effect.subject != raise.job.text || raise.tasks > 1);
    });
}

/// Empty if the edit is a fitting fix.
QString objectionTo(const Edit& edit, const Forecast& forecast, const Raise& raise)
{
    const QString job = nameOfJob(raise);
    const std::optional<Effect> effect = forecast.effectOn(raise.job);
    if (effect && effect->tasksDue < raise.tasks)
        return Tr::tr("Job %1 must wait for earlier tasks in any case, because of its array's own limit.").arg(job);
    if (forecast.tasksFreed > mostJobsFreed)
        return Tr::tr("Job %1 needs %2, and that would free %Ln waiting job(s).", nullptr, forecast.tasksFreed)
            .arg(job, edit.text());
    const bool lacksNodes = effect && effect->tasksAdmitted >= raise.tasks && effect->tasksStarting < raise.tasks;
    if ((lacksNodes || !effect) && startsOtherJobs(forecast, raise))
        return sentences({Tr::tr("%1 would start other jobs.").arg(edit.text()), doubtAbout(effect, raise)});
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
    if (const QString objection = objectionTo(edit, forecast, raise); !objection.isEmpty())
        return fail(
            ErrorKind::Refused, objection,
            Tr::tr("Nothing was changed. To raise the limit all the same, set %1 on %2.").arg(edit.text(), target));
    DECK_LET(plan, planTuning(cluster, *tuning, {.area = area, .target = target, .edits = {edit}}, stop));
    if (edit != least)
        plan.notes.prepend(Tr::tr("Other waiting jobs would take the room that %1 makes, so job %2 needs at least %3.")
                               .arg(least.text(), nameOfJob(raise), edit.text()));
    if (const QString doubt = doubtAbout(forecast.effectOn(raise.job), raise); !doubt.isEmpty())
        plan.warnings << doubt;
    return plan;
}

} // namespace deck
