#include "changes/JobPresence.h"

#include "base/HostList.h"

namespace deck {
namespace {

/// Why a job that is ending is still there. Empty if it is only being cleaned up.
QString obstacleToEnd(const Job& job, const QList<Node>& nodes, const JobControls& controls)
{
    const QStringList own = hostsNamedBy(job.nodes);
    QStringList silent;
    for (const Node& node : nodes) {
        if (!node.responding && own.contains(node.name))
            silent << node.name;
    }
    if (silent.isEmpty() && !job.awaitsDeletion)
        return {};
    const QStringList holders = silent.isEmpty() ? own : silent;
    const QString obstacle =
        (silent.isEmpty()
             ? Tr::tr("Job %1 stays in state %2, because %3 has not confirmed its end. Check that node's daemon.")
             : Tr::tr("Job %1 stays in state %2, because %3 does not answer. It ends when that node is back."))
            .arg(job.id.text, job.schedulerState, briefList(holders));
    return controls.adviceOnForce ? obstacle + ' ' + controls.adviceOnForce({job.id.text}, holders) : obstacle;
}

} // namespace

QString identityOf(const Job& job)
{
    return job.name + ", " + job.user;
}

SettingValue presenceOf(const Job& job, Kind kind)
{
    const bool runs = job.state == JobState::Running || job.state == JobState::Suspended;
    if (kind == kinds::jobRun)
        return runs ? SettingValue(job.started.toUTC().toString(Qt::ISODate)) : std::nullopt;
    const bool isQueued = runs || job.isWaiting() || job.state == JobState::Other || job.awaitsDeletion;
    return isQueued ? SettingValue(identityOf(job)) : std::nullopt;
}

SettingValue presenceOfWhole(const Job& part)
{
    return part.user;
}

Result<Observations> observePresence(Scheduler& scheduler, const QList<Setting>& settings, const Stop& stop)
{
    QStringList ids;
    for (const Setting& setting : settings)
        ids << setting.object;
    DECK_LET(jobs, scheduler.read(fact::jobsNamed, ids, stop));
    const bool isAnyEnding = std::ranges::find(jobs, JobState::Completing, &Job::state) != jobs.end();
    DECK_LET(nodes, isAnyEnding ? scheduler.nodes(stop) : QList<Node>());
    Observations observations;
    for (const Setting& setting : settings)
        observations[{setting.kind, setting.object}] = {};
    for (const Job& task : expandArrays(jobs)) {
        if (const auto run = observations.find({kinds::jobRun, task.id.text}); run != observations.end())
            run->value = presenceOf(task, kinds::jobRun);
        for (const JobId& id : {task.whole(), task.id}) {
            const auto wanted = observations.find({kinds::jobQueued, id.text});
            if (wanted == observations.end())
                continue;
            const QString obstacle =
                task.state == JobState::Completing ? obstacleToEnd(task, nodes, scheduler.traits().jobs) : QString();
            if (presenceOf(task, kinds::jobQueued) || !obstacle.isEmpty())
                *wanted = {.value = id == task.id ? identityOf(task) : presenceOfWhole(task), .obstacle = obstacle};
        }
    }
    for (const Setting& setting : settings)
        observations.insert(setting, observations.value({setting.kind, setting.object}));
    // A forced deletion is of a job that may be ending already, and has worked only when the job is no longer listed.
    for (const Job& task : expandArrays(jobs)) {
        if (const auto forced = observations.find({kinds::jobQueued, task.id.text, byForce});
            forced != observations.end())
            forced->value = identityOf(task);
    }
    return observations;
}

} // namespace deck
