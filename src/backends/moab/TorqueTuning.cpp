#include "backends/moab/TorqueTuning.h"

#include "backends/moab/MoabSettings.h"

#include <numeric>

namespace deck::moab {
namespace {

const QStringList runLimits{"max_running", "max_user_run"};

struct RunningJobs {
    int all = 0;
    QHash<QString, int> byUser;
};

RunningJobs runningIn(const QString& queue, const QList<Job>& jobs)
{
    RunningJobs running;
    for (const Job& job : jobs) {
        if (job.queue == queue && job.state == JobState::Running) {
            ++running.all;
            ++running.byUser[job.user];
        }
    }
    return running;
}

QList<limits::Claim> claimsOn(const limits::Target& queue, const limits::ValuesByLimit& edited, const Job& job,
                              const RunningJobs& running)
{
    QList<limits::Claim> claims;
    for (const limits::Limit& limit : queue.limits) {
        const SettingValue value = edited.value(limit.name, limit.value);
        // Of the other limits, only those with demands apply to jobs that are in the queue already.
        if (!value || *value == "True" || (limit.demands.isEmpty() && !runLimits.contains(limit.name)))
            continue;
        limits::Claim claim{.limit = limit.name + '=' + *value,
                            .allowed = static_cast<double>(limits::parseClockTime(*value).value_or(0)),
                            .wanted = amountAgainst(limit.name, job)};
        if (runLimits.contains(limit.name)) {
            const bool isOfUser = limit.name == "max_user_run";
            claim.counter = isOfUser ? limit.name + ' ' + job.user : limit.name;
            claim.inUse = isOfUser ? running.byUser.value(job.user) : running.all;
        }
        claims << claim;
    }
    return claims;
}

QList<limits::Turn> turnsOf(const QList<Job>& jobs, const limits::TurnOrder& order, QSet<QString> notDue)
{
    for (const Job& job : jobs) {
        // Torque also gives the state H to the tasks that are over their array's own limit.
        if (job.schedulerState == "H" || job.schedulerState == "W" || !job.spec->dependency.isEmpty())
            notDue << job.id.text;
    }
    return limits::turnsAmong(jobs, {.notDue = notDue}, order);
}

} // namespace

TorqueTuning::TorqueTuning(QList<limits::Target> targets, QList<Job> jobs, const limits::TurnOrder& order,
                           const QSet<QString>& withNowhereToRun)
    : LimitTuning(std::move(targets)), m_jobs(std::move(jobs)), m_turns(turnsOf(m_jobs, order, withNowhereToRun)),
      m_doubtAboutOrder(order.doubt)
{
}

std::optional<Suggestion> TorqueTuning::suggest(const QString& target) const
{
    const Result<limits::Target> queue = find(target);
    if (const std::optional<Suggestion> forSingleJobs = LimitTuning::suggest(target); forSingleJobs || !queue)
        return forSingleJobs;
    const int admitted = jobsAdmittedTo(*queue, {});
    for (const QString& name : runLimits) {
        const int most = jobsAdmittedTo(*queue, {{name, std::nullopt}});
        if (most <= admitted)
            continue;
        int tooLow = 0;
        auto enough = static_cast<int>(m_jobs.size());
        while (enough - tooLow > 1) {
            const int middle = std::midpoint(tooLow, enough);
            (jobsAdmittedTo(*queue, {{name, QString::number(middle)}}) < most ? tooLow : enough) = middle;
        }
        return Suggestion{
            {name, QString::number(enough)},
            Tr::tr("%1 holds back %2. A value of %3 is just enough for all of them.")
                .arg(name, Tr::tr("%Ln waiting job(s)", nullptr, most - admitted), QString::number(enough))};
    }
    return std::nullopt;
}

void TorqueTuning::addEffects(Forecast& forecast, const limits::Target& target,
                              const limits::ValuesByLimit& after) const
{
    if (target.name == schedulerTarget) {
        LimitTuning::addEffects(forecast, target, after);
        return;
    }
    limits::forecastAdmission(forecast, applicantsTo(target, after), m_doubtAboutOrder);
    for (const limits::Limit& limit : target.limits) {
        if (limit.name.startsWith("resources_max") && limit.demands.isEmpty() && after.value(limit.name))
            forecast.notes << Tr::tr("%1 applies to new jobs. Unless there is a default, a job that asks for none gets "
                                     "this maximum.")
                                  .arg(limit.name);
    }
}

QList<limits::Applicant> TorqueTuning::applicantsTo(const limits::Target& queue,
                                                    const limits::ValuesByLimit& after) const
{
    const RunningJobs running = runningIn(queue.name, m_jobs);
    QList<limits::Applicant> applicants;
    for (const auto& [position, dueTasks] : m_turns) {
        if (const Job& job = m_jobs[position]; job.queue == queue.name)
            applicants.append({job.id.text, job.taskCount(), dueTasks, claimsOn(queue, {}, job, running),
                               claimsOn(queue, after, job, running)});
    }
    return applicants;
}

int TorqueTuning::jobsAdmittedTo(const limits::Target& queue, const limits::ValuesByLimit& after) const
{
    limits::Gate gate;
    int count = 0;
    for (const limits::Applicant& job : applicantsTo(queue, after))
        count += gate.admit(job.dueTasks, job.after).count;
    return count;
}

} // namespace deck::moab
