#include "schedulers/limits/Admission.h"
#include "base/HostList.h"
#include "base/Text.h"

namespace deck::limits {
namespace {

QString textOf(const Admitted& admitted, int tasks)
{
    if (admitted.count == tasks)
        return Tr::tr("within the limits");
    if (admitted.count == 0)
        return Tr::tr("held back by %1").arg(admitted.limit);
    return Tr::tr("%1 of %2 tasks fit into %3").arg(admitted.count).arg(tasks).arg(admitted.limit);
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
    if (claim.counter.isEmpty() || claim.wanted <= 0)
        return claim.wanted <= std::max(claim.room, 0.0) ? tasks : 0;
    return static_cast<int>(std::clamp<double>((claim.room - m_taken.value(claim.counter)) / claim.wanted, 0, tasks));
}

void describeAdmissions(Forecast& forecast, const QList<Admission>& admissions)
{
    int freed = 0;
    int blocked = 0;
    int heldBack = 0;
    QStringList freedIds;
    for (const auto& [id, tasks, before, after] : admissions) {
        freed += std::max(after.count - before.count, 0);
        blocked += std::max(before.count - after.count, 0);
        heldBack += tasks - std::max(before.count, after.count);
        if (after.count > before.count)
            freedIds << id;
        if (after.count != before.count)
            forecast.effects << Effect{id, textOf(before, tasks), textOf(after, tasks),
                                       after.count > before.count ? Effect::Direction::Freed
                                                                  : Effect::Direction::Blocked};
        else if (before.count < tasks)
            forecast.effects << Effect{id, textOf(before, tasks), textOf(after, tasks),
                                       Effect::Direction::StaysBlocked};
    }
    if (!freedIds.isEmpty())
        forecast.notes << Tr::tr("The jobs that it frees: %1.").arg(briefList(freedIds));
    std::ranges::stable_sort(forecast.effects, {}, &Effect::direction);
    const auto jobs = [](int count) { return Tr::tr("%Ln waiting job(s)", nullptr, count); };
    forecast.summary = forecast.changes.isEmpty()
                           ? Tr::tr("The limits hold back %1.").arg(jobs(heldBack))
                           : Tr::tr("This frees %1 and blocks %2. The limits still hold back %3.")
                                 .arg(jobs(freed), jobs(blocked), jobs(heldBack));
}

void forecastAdmission(Forecast& forecast, const QList<Applicant>& applicants)
{
    Gate present;
    Gate edited;
    QList<Admission> admissions;
    for (const Applicant& job : applicants)
        admissions.append(
            {job.id, job.tasks, present.admit(job.tasks, job.before), edited.admit(job.tasks, job.after)});
    describeAdmissions(forecast, admissions);
}

QList<Job> inTurn(QList<Job> jobs)
{
    jobs.removeIf([](const Job& job) { return !job.hasPriority(); });
    std::ranges::stable_sort(jobs, [](const Job& one, const Job& other) {
        return one.priority != other.priority ? one.priority > other.priority : naturalLess(one.id.text, other.id.text);
    });
    return jobs;
}

} // namespace deck::limits
