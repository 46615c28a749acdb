#include "backends/moab/TorqueTuning.h"

#include "base/HostList.h"

#include <numeric>

namespace deck::moab {
namespace {

struct RunningJobs {
    int all = 0;
    QHash<QString, int> byUser;
    QString queue; ///< Empty for the server.
};

/// Without a queue, in all of them.
RunningJobs runningIn(const std::optional<QString>& queue, const QList<Job>& jobs)
{
    RunningJobs running{.queue = queue.value_or(QString())};
    for (const Job& job : jobs) {
        if ((!queue || job.queue == queue) && job.state == JobState::Running) {
            ++running.all;
            ++running.byUser[job.user];
        }
    }
    return running;
}

/// `text` names the limit, whose `value` is a count or a time.
limits::Claim claimOn(const QString& name, const QString& value, const QString& text, const Job& job,
                      const RunningJobs& running)
{
    limits::Claim claim{.limit = text,
                        .allowed = static_cast<double>(limits::parseClockTime(value).value_or(0)),
                        .wanted = amountAgainst(name, job)};
    if (runLimits.contains(name)) {
        const bool isOfUser = name == "max_user_run";
        claim.counter = QStringList{running.queue, name, isOfUser ? job.user : QString()}.join(' ');
        claim.inUse = isOfUser ? running.byUser.value(job.user) : running.all;
    }
    return claim;
}

QList<limits::Claim> claimsOn(const limits::Target& queue, const limits::ValuesByLimit& edited, const Job& job,
                              const RunningJobs& running)
{
    QList<limits::Claim> claims;
    for (const limits::Limit& limit : queue.limits) {
        const SettingValue value = edited.value(limit.name, limit.value);
        // Of the other limits, only those with demands apply to jobs that are in the queue already.
        if (value && *value != "True" && (runLimits.contains(limit.name) || !limit.demands.isEmpty()))
            claims << claimOn(limit.name, *value, limit.name + '=' + *value, job, running);
    }
    return claims;
}

QList<limits::Turn> turnsOf(const QList<Job>& jobs, const limits::TurnOrder& order, const Prospects& prospects)
{
    limits::Restraints restraints{.prospects = prospects};
    for (const Job& job : jobs) {
        // The state H also stands for a dependency, and for a task that is over its array's own limit.
        if (job.schedulerState == "H" || job.schedulerState == "W")
            restraints.notDue << job.id.text;
    }
    return limits::turnsAmong(jobs, restraints, order);
}

} // namespace

TorqueTuning::TorqueTuning(QList<limits::Target> targets, QList<Job> jobs, const limits::TurnOrder& order,
                           const Prospects& prospects, Values server)
    : LimitTuning(std::move(targets)), m_jobs(std::move(jobs)), m_turns(turnsOf(m_jobs, order, prospects)),
      m_order(order), m_server(std::move(server))
{
}

std::optional<Suggestion> TorqueTuning::suggest(const QString& target) const
{
    const Result<limits::Target> queue = find(target);
    if (const std::optional<Suggestion> forSingleJobs = LimitTuning::suggest(target); forSingleJobs || !queue)
        return forSingleJobs;
    for (const QString& name : runLimits) {
        const int most = jobsFreedIn(*queue, {{name, std::nullopt}});
        if (most == 0)
            continue;
        int tooLow = 0;
        auto enough = static_cast<int>(m_jobs.size());
        while (enough - tooLow > 1) {
            const int middle = std::midpoint(tooLow, enough);
            (jobsFreedIn(*queue, {{name, QString::number(middle)}}) < most ? tooLow : enough) = middle;
        }
        return Suggestion{{name, QString::number(enough)},
                          Tr::tr("%1 holds back %2. A value of %3 is just enough for all of them.")
                              .arg(name, Tr::tr("%Ln waiting job(s)", nullptr, most), QString::number(enough))};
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
    limits::forecastAdmission(forecast, applicantsTo(target, after), m_order);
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
    const RunningJobs onServer = runningIn(std::nullopt, m_jobs);
    const QStringList serverLimits = intersection(runLimits, m_server.keys());
    QHash<QString, std::pair<limits::Target, RunningJobs>> queues;
    QList<limits::Applicant> applicants;
    for (const limits::Turn& turn : m_turns) {
        const Job& job = m_jobs[turn.position];
        const bool isOfTarget = job.queue == queue.name;
        if (!isOfTarget && serverLimits.isEmpty())
            continue;
        if (!queues.contains(job.queue))
            queues[job.queue] = {find(job.queue).value_or(limits::Target()), runningIn(job.queue, m_jobs)};
        const auto& [own, running] = queues[job.queue];
        QList<limits::Claim> ofServer;
        for (const QString& name : serverLimits)
            ofServer << claimOn(name, m_server[name], serverLimitText(name, m_server), job, onServer);
        const QList<limits::Claim> before = claimsOn(own, {}, job, running) + ofServer;
        applicants.append({job.id.text, job.taskCount(), turn, before,
                           isOfTarget ? claimsOn(own, after, job, running) + ofServer : before, isOfTarget});
    }
    return applicants;
}

int TorqueTuning::jobsFreedIn(const limits::Target& queue, const limits::ValuesByLimit& after) const
{
    Forecast forecast;
    limits::forecastAdmission(forecast, applicantsTo(queue, after), m_order);
    return forecast.tasksFreed;
}

} // namespace deck::moab
