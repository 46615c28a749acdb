#include "schedulers/limits/Admission.h"
#include "base/Text.h"

namespace deck::limits {
namespace {

/// Lets jobs in, and keeps count of what they take.
class Gate {
public:
    struct Answer {
        int admitted = 0;
        QString text;
    };

    Answer admit(int tasks, const QList<Claim>& claims)
    {
        Answer answer{tasks, Tr::tr("within the limits")};
        for (const Claim& claim : claims) {
            const int fitting = tasksThatFit(claim, tasks);
            if (fitting < answer.admitted)
                answer = {fitting, fitting == 0
                                       ? Tr::tr("held back by %1").arg(claim.limit)
                                       : Tr::tr("%1 of %2 tasks fit into %3").arg(fitting).arg(tasks).arg(claim.limit)};
        }
        for (const Claim& claim : claims)
            m_taken[claim.counter] += claim.wanted * answer.admitted;
        return answer;
    }

private:
    int tasksThatFit(const Claim& claim, int tasks) const
    {
        if (claim.counter.isEmpty() || claim.wanted <= 0)
            return claim.wanted <= std::max(claim.room, 0.0) ? tasks : 0;
        return static_cast<int>(
            std::clamp<double>((claim.room - m_taken.value(claim.counter)) / claim.wanted, 0, tasks));
    }

    QHash<QString, double> m_taken;
};

} // namespace

void forecastAdmission(Forecast& forecast, const QList<Applicant>& applicants)
{
    Gate present;
    Gate edited;
    int freed = 0;
    int blocked = 0;
    int heldBack = 0;
    for (const Applicant& job : applicants) {
        const Gate::Answer now = present.admit(job.tasks, job.before);
        const Gate::Answer then = edited.admit(job.tasks, job.after);
        freed += std::max(then.admitted - now.admitted, 0);
        blocked += std::max(now.admitted - then.admitted, 0);
        heldBack += job.tasks - std::max(now.admitted, then.admitted);
        if (then.admitted != now.admitted)
            forecast.effects << Effect{job.id, now.text, then.text,
                                       then.admitted > now.admitted ? Effect::Direction::Freed
                                                                    : Effect::Direction::Blocked};
        else if (now.admitted < job.tasks)
            forecast.effects << Effect{job.id, now.text, then.text, Effect::Direction::StaysBlocked};
    }
    std::ranges::stable_sort(forecast.effects, {}, &Effect::direction);
    const auto jobs = [](int count) { return Tr::tr("%Ln waiting job(s)", nullptr, count); };
    forecast.summary = forecast.changes.isEmpty()
                           ? Tr::tr("The limits hold back %1.").arg(jobs(heldBack))
                           : Tr::tr("This frees %1 and blocks %2. The limits still hold back %3.")
                                 .arg(jobs(freed), jobs(blocked), jobs(heldBack));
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
