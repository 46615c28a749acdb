#include "changes/JobPresence.h"

namespace deck {

SettingValue presenceOf(const Job& job, Aspect aspect)
{
    const bool runs = job.state == JobState::Running || job.state == JobState::Suspended;
    if (aspect == Aspect::JobRun)
        return runs ? SettingValue(job.started.toUTC().toString(Qt::ISODate)) : std::nullopt;
    return runs || job.isWaiting() || job.state == JobState::Other ? SettingValue(job.name + ", " + job.user)
                                                                   : std::nullopt;
}

Result<Observations> observePresence(Scheduler& scheduler, const QList<Setting>& settings, const Stop& stop)
{
    DECK_LET(jobs, scheduler.jobs(stop));
    Observations observations;
    for (const Setting& setting : settings)
        observations[setting] = {};
    for (const Job& task : expandArrays(jobs)) {
        for (const Aspect aspect : {Aspect::JobQueued, Aspect::JobRun}) {
            if (const auto wanted = observations.find({aspect, task.id.text}); wanted != observations.end())
                wanted->value = presenceOf(task, aspect);
        }
    }
    return observations;
}

} // namespace deck
