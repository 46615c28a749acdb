#include "base/HostList.h"
#include "base/Text.h"
#include "diagnosis/rules/Rules.h"
#include "facts/Facts.h"
#include "facts/UsageFacts.h"

namespace deck {
namespace {

constexpr Seconds leastIdleTime = 1h;
constexpr int leastIdleCores = 16;
constexpr qsizetype mostJobsSampled = 10;

/// Below this many busy cores, a job does nothing. One core is enough to keep GPUs busy.
double idleCoresOf(const Job& job)
{
    return 0.02 * (job.spec->gpus > 0 ? 1 : job.cores);
}

/// The load also counts processes that the scheduler does not measure, such as ranks that ssh has started.
bool hasQuietNodes(const Job& job, const QHash<QString, std::optional<double>>& loads)
{
    constexpr double loadOfDaemons = 0.15;
    double excess = 0;
    for (const QString& name : hostsNamedBy(job.nodes)) {
        if (!loads.value(name))
            return false;
        excess += std::max(*loads[name] - loadOfDaemons, 0.0);
    }
    return excess < idleCoresOf(job);
}

Result<UsageList> readUsageOfQuietJobs(FactSet& facts)
{
    DECK_LET(poll, facts.get(fact::poll));
    QHash<QString, std::optional<double>> loads;
    for (const Node& node : poll.nodes)
        loads[node.name] = node.responding ? node.load : std::nullopt;
    QList<Job> quiet;
    std::ranges::copy_if(poll.jobs, std::back_inserter(quiet), [&](const Job& job) {
        const bool isLarge = job.cores >= leastIdleCores || job.spec->gpus > 0;
        return job.state == JobState::Running && job.runTime >= leastIdleTime && isLarge && hasQuietNodes(job, loads);
    });
    if (quiet.isEmpty())
        return UsageList();
    std::ranges::sort(quiet, std::greater(), [](const Job& job) { return std::pair(job.spec->gpus, job.cores); });
    return facts.get(fact::usageOfRunningJobs, quiet.mid(0, mostJobsSampled));
}

constexpr Fact<UsageList> usageOfQuietJobs{{"usage-of-quiet-jobs", Cost::EachSubject}, readUsageOfQuietJobs};

Finding idleAllocation(const JobUsage& usage, bool othersWait)
{
    const Job& job = usage.job;
    const QString held = job.spec->gpus > 0 ? Tr::tr("%1 and %2").arg(coreCount(job.cores), gpuCount(job.spec->gpus))
                                            : coreCount(job.cores);
    const Seconds cpuTime = std::chrono::round<Seconds>(*usage.cpuTime);
    Finding finding{.severity = othersWait ? Severity::Warning : Severity::Info,
                    .summary = Tr::tr("Job %1 of %2 has held %3 for %4, and is doing almost no work.")
                                   .arg(job.id.text, job.user, held, formatDuration(job.runTime)),
                    .subjects = {job.id.text},
                    .evidence = {Tr::tr("Its processes have used %1 of CPU time.").arg(formatDuration(cpuTime)),
                                 Tr::tr("Its nodes have almost no load: %1.").arg(job.nodes)},
                    .coresAffected = job.cores,
                    .figures = {{"cores", job.cores},
                                {"gpus", job.spec->gpus},
                                {"run_seconds", job.runTime.count()},
                                {"cpu_seconds", cpuTime.count()}},
                    .forOwner = Tr::tr("Your job %1 has held %2 for %3, but its processes have used only %4 of CPU "
                                       "time, and its nodes are idle. It may be hung, or be a forgotten interactive "
                                       "session. If you no longer need the job, please cancel it.")
                                    .arg(job.id.text, held, formatDuration(job.runTime), formatDuration(cpuTime))};
    if (job.spec->gpus > 0 && !usage.gpuPercent)
        finding.evidence << Tr::tr("The use of its GPUs was not measured.");
    finding.advice = Tr::tr("Ask the owner before you cancel the job. You can send this: “%1”").arg(finding.forOwner);
    return finding;
}

QList<Finding> idleAllocations(const FactSet& facts)
{
    const bool othersWait = std::ranges::any_of(facts[fact::poll].jobs, &Job::waitsForNodes);
    QList<Finding> findings;
    for (const JobUsage& usage : facts[usageOfQuietJobs].jobs) {
        if (usage.cpuTime && *usage.cpuTime < usage.job.runTime * idleCoresOf(usage.job) &&
            usage.gpuPercent.value_or(0) == 0)
            findings << idleAllocation(usage, othersWait);
    }
    return findings;
}

} // namespace

Rule idleAllocationRule()
{
    return {.id = {"jobs.idle-allocation"},
            .description = Tr::tr("A large job holds its cores or GPUs, and does no work"),
            .needs = {fact::poll, usageOfQuietJobs},
            .check = idleAllocations};
}

} // namespace deck
