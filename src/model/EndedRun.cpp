#include "model/EndedRun.h"

namespace deck {
namespace {

Ending plainEndingOf(const FinishedJob& job)
{
    if (job.brokeLimit && job.ending == "TIMEOUT")
        return Ending::TimeLimit;
    if (job.brokeLimit)
        return job.ending == "OUT_OF_MEMORY" ? Ending::MemoryLimit : Ending::OtherLimit;
    switch (job.state) {
    case JobState::Completed: return Ending::Completed;
    case JobState::Failed: return Ending::Failed;
    case JobState::Cancelled: return Ending::Cancelled;
    default: return Ending::Unknown;
    }
}

} // namespace

Seconds EndedRun::runTime() const
{
    return std::max(Seconds(job.started.secsTo(job.ended)) - job.suspended, 0s);
}

std::optional<int> EndedRun::signal() const
{
    constexpr int highestSignal = 64;
    const int number = job.exitStatus.value_or(0) - 128;
    return number > 0 && number <= highestSignal ? std::optional(number) : std::nullopt;
}

EndedRun plainRunOf(const FinishedJob& job)
{
    return {.job = job, .ending = plainEndingOf(job), .verdict = job.ending};
}

bool isPartOf(const JobId& id, const JobId& whole)
{
    if (whole.text.endsWith("[]"))
        return id.text.startsWith(stemOfArray(whole));
    return id == whole || (id.text.startsWith(whole.text) && QStringView(u"_.[+").contains(id.text[whole.text.size()]));
}

Job listedJobOf(const FinishedJob& job)
{
    const QString ending = job.ending.isEmpty() && job.exitStatus > 0 ? QString::number(*job.exitStatus) : job.ending;
    const bool goesOn = ending == "REQUEUED" || ending == "RESIZING";
    const QString otherwise = job.state == JobState::Other ? Tr::tr("Ended") : QString();
    return {.id = job.id,
            .name = job.name,
            .user = job.user,
            // Grid Engine lists a job's project as its account.
            .account = job.project.isEmpty() ? job.account : job.project,
            .queue = job.queue,
            .state = goesOn ? JobState::Other : job.state,
            .schedulerState = goesOn ? endingText(ending) : otherwise,
            .reason = ending.isEmpty() ? QString() : endingText(ending),
            .cores = job.cores,
            .nodeCount = job.nodeCount,
            .nodes = job.nodes,
            .submitted = job.submitted,
            .started = job.started,
            .runTime = std::max(Seconds(job.started.secsTo(job.ended)) - job.suspended, 0s),
            .spec = JobSpec{.qos = job.qos, .memory = job.memory, .gpus = job.gpus},
            .ended = job.ended};
}

} // namespace deck
