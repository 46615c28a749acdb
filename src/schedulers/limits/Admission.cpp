#include "schedulers/limits/Admission.h"
#include "base/HostList.h"
#include "base/Text.h"

namespace deck::limits {
namespace {

QString textOf(const Admitted& admitted, const Admission& job)
{
    if (admitted.count == job.tasks)
        return Tr::tr("within the limits");
    const QString limit = admitted.count == job.dueTasks ? Tr::tr("the array's own limit") : admitted.limit;
    if (admitted.count == 0)
        return Tr::tr("held back by %1").arg(limit);
    return Tr::tr("%1 of %2 tasks fit into %3").arg(admitted.count).arg(job.tasks).arg(limit);
}

bool fitsWhenIdle(const QList<Claim>& claims)
{
    return Gate(Gate::When::Idle).admit(1, claims).count == 1;
}

QString namedJobs(const QStringList& ids)
{
    return (ids.size() == 1 ? Tr::tr("job %1") : Tr::tr("jobs %1")).arg(briefList(ids));
}

} // namespace

Admitted Gate::admit(int tasks, const QList<Claim>& claims)
{
    Admitted admitted{.count = tasks};
    for (const Claim& claim : claims) {
        if (const int fitting = tasksThatFit(claim, tasks); fitting < admitted.count)
            admitted = {fitting, claim.limit};
    }
    for (const Claim& claim : claims)
        m_taken[claim.counter] += claim.wanted * admitted.count;
    return admitted;
}

int Gate::tasksThatFit(const Claim& claim, int tasks) const
{
    const double room = claim.allowed - (m_when == When::Now ? claim.inUse : 0);
    if (claim.counter.isEmpty() || claim.wanted <= 0)
        return claim.wanted <= std::max(room, 0.0) ? tasks : 0;
    // A third of a job, three times over, must make a whole one.
    constexpr double rounding = 1e-9;
    return static_cast<int>(
        std::clamp<double>((room - m_taken.value(claim.counter)) / claim.wanted + rounding, 0, tasks));
}

void describeAdmissions(Forecast& forecast, const QList<Admission>& admissions)
{
    int freed = 0;
    int blocked = 0;
    int heldBack = 0;
    int notDue = 0;
    QStringList freedIds;
    QStringList shutOutIds;
    for (const Admission& job : admissions) {
        const auto& [id, tasks, dueTasks, before, after, isShutOut] = job;
        notDue += tasks - dueTasks;
        if (isShutOut)
            shutOutIds << id;
        freed += std::max(after.count - before.count, 0);
        blocked += std::max(before.count - after.count, 0);
        heldBack += dueTasks - std::max(before.count, after.count);
        if (after.count > before.count)
            freedIds << id;
        if (after.count != before.count)
            forecast.effects << Effect{id, textOf(before, job), textOf(after, job),
                                       after.count > before.count ? Effect::Direction::Freed
                                                                  : Effect::Direction::Blocked};
        else if (before.count < dueTasks)
            forecast.effects << Effect{id, textOf(before, job), textOf(after, job), Effect::Direction::StaysBlocked};
    }
    forecast.tasksFreed = freed;
    if (!freedIds.isEmpty())
        forecast.notes << Tr::tr("This makes room for %1.").arg(namedJobs(freedIds));
    if (!shutOutIds.isEmpty())
        forecast.warnings
            << Tr::tr("After this change, %1 cannot start even on an idle cluster.").arg(namedJobs(shutOutIds));
    std::ranges::stable_sort(forecast.effects, {}, &Effect::direction);
    const auto jobs = [](int count) { return Tr::tr("%Ln waiting job(s)", nullptr, count); };
    if (notDue > 0)
        forecast.notes << Tr::tr("Not counted: %1 that cannot start now for another reason, such as a hold, a "
                                 "dependency or an array's own limit.")
                              .arg(jobs(notDue));
    forecast.summary = forecast.changes.isEmpty()
                           ? Tr::tr("The limits hold back %1.").arg(jobs(heldBack))
                           : Tr::tr("This frees %1 and blocks %2. The limits still hold back %3.")
                                 .arg(jobs(freed), jobs(blocked), jobs(heldBack));
}

void forecastAdmission(Forecast& forecast, const QList<Applicant>& applicants, const QString& doubt)
{
    Gate present;
    Gate edited;
    QList<Admission> admissions;
    for (const Applicant& job : applicants)
        admissions.append({.id = job.id,
                           .tasks = job.tasks,
                           .dueTasks = job.dueTasks,
                           .before = present.admit(job.dueTasks, job.before),
                           .after = edited.admit(job.dueTasks, job.after),
                           .isShutOut = fitsWhenIdle(job.before) && !fitsWhenIdle(job.after)});
    describeAdmissions(forecast, admissions);
    if (!doubt.isEmpty() && std::ranges::count(forecast.effects, Effect::Direction::Freed, &Effect::direction) > 0)
        forecast.notes << doubt;
}

} // namespace deck::limits
