#include "procedures/usage/Efficiency.h"

#include "base/Text.h"
#include "facts/Facts.h"
#include "facts/UsageFacts.h"

namespace deck::usage {
namespace {

double hoursOf(Milliseconds duration)
{
    return static_cast<double>(duration.count()) / 3.6e6;
}

void addTo(Share& share, double used, double given)
{
    share.used += used;
    share.given += given;
}

void addJob(Efficiency& sum, const JobUsage& usage)
{
    const Job& job = usage.job;
    const double hours = hoursOf(job.runTime);
    const auto gibHours = [hours](Mebibytes size) { return hours * static_cast<double>(size.count) / 1024; };
    ++sum.jobs;
    sum.coreHours += hours * job.cores;
    if (sum.gpuHours)
        *sum.gpuHours += hours * job.spec->gpus;
    if (usage.cpuTime) {
        ++sum.measuredJobs;
        addTo(sum.cores, hoursOf(*usage.cpuTime), hours * job.cores);
    }
    if (usage.peakMemory && job.spec->memory > Mebibytes())
        addTo(sum.memory, gibHours(*usage.peakMemory), gibHours(*job.spec->memory));
    if (usage.gpuPercent)
        addTo(sum.gpus, hours * job.spec->gpus * *usage.gpuPercent / 100, hours * job.spec->gpus);
    if (job.timeLimit)
        addTo(sum.time, hours, hoursOf(*job.timeLimit));
}

Result<UsageList> usageOfLargestFirst(FactSet& facts)
{
    DECK_LET(all, facts.get(fact::jobs));
    QList<Job> running;
    std::ranges::copy_if(all, std::back_inserter(running),
                         [](const Job& job) { return job.state == JobState::Running; });
    std::ranges::stable_sort(running, std::greater(),
                             [](const Job& job) { return std::pair(job.spec->gpus, job.cores); });
    return facts.get(fact::usageOfRunningJobs, running);
}

} // namespace

Result<Noted<Efficiency>> readEfficiency(const Cluster& cluster, const std::optional<Period>& period, By by,
                                         const Stop& stop)
{
    constexpr int mostDays = 93;
    FactSet facts = cluster.scheduler->facts(stop);
    if (period && period->from.daysTo(facts.now()) > mostDays)
        return fail(ErrorKind::BadInput, Tr::tr("Efficiency is worked out for at most the last %1 days.").arg(mostDays),
                    Tr::tr("Choose a later start."));
    DECK_LET(hidden, facts.get(period ? fact::accountingBlindSpot : fact::blindSpot));
    DECK_LET(list, period ? facts.get(fact::usageOfEndedJobs, *period) : usageOfLargestFirst(facts));
    return Noted<Efficiency>{efficiencyOf(list, by), notesOf(facts.gaps(), hidden)};
}

QList<Efficiency> efficiencyOf(const UsageList& list, By by)
{
    QList<Efficiency> sums;
    QHash<QString, qsizetype> places;
    for (const JobUsage& usage : list.jobs) {
        const QString owner = by == By::User ? usage.job.user : usage.job.account;
        // A job that was requeued has a row for each run.
        if (by == By::Job || !places.contains(owner)) {
            places[owner] = sums.size();
            sums.append({.by = by,
                         .name = by == By::Job ? usage.job.id.text : owner,
                         .job = by == By::Job ? std::optional(usage) : std::nullopt,
                         .gpuHours = list.countsGpus ? std::optional(0.0) : std::nullopt});
        }
        addJob(sums[places[owner]], usage);
    }
    std::ranges::stable_sort(sums, std::greater(),
                             [](const Efficiency& sum) { return std::pair(sum.cores.unused(), sum.coreHours); });
    return sums;
}

QList<Field<Efficiency>> efficiencyFields()
{
    const auto percent = [](const char* key, const QString& title, Share Efficiency::*share) {
        return numberField<Efficiency>(
            key, title, [share](const Efficiency& sum) { return (sum.*share).percent(); }, formatPercent);
    };
    const auto ofJob = [](QString Job::*text) {
        return [text](const Efficiency& sum) { return sum.job ? sum.job->job.*text : QString(); };
    };
    const auto nameIf = [](By by) {
        return [by](const Efficiency& sum) { return sum.by == by ? sum.name : QString(); };
    };
    return {
        {.key = "name",
         .title = Tr::tr("Name"),
         .text = [](const Efficiency& sum) { return sum.name.isEmpty() ? Tr::tr("(none)") : sum.name; },
         .synonyms = {"job"}},
        {.key = "user", .title = Tr::tr("User"), .text = ofJob(&Job::user), .aliases = nameIf(By::User)},
        {.key = "account",
         .title = Tr::tr("Account"),
         .text = ofJob(&Job::account),
         .aliases = nameIf(By::Account),
         .isOptional = true},
        numberField<Efficiency>("jobs", Tr::tr("Jobs"), &Efficiency::jobs, formatCount),
        numberField<Efficiency>("corehours", Tr::tr("Core-hours"), &Efficiency::coreHours, formatHours),
        percent("cpu", Tr::tr("CPU used"), &Efficiency::cores),
        percent("memory", Tr::tr("Memory used"), &Efficiency::memory),
        numberField<Efficiency>(
            "unused", Tr::tr("Unused GiB-hours"), [](const Efficiency& sum) { return sum.memory.unused(); },
            formatHours),
        numberField<Efficiency>("gpuhours", Tr::tr("GPU-hours"), &Efficiency::gpuHours, formatHours),
        {.key = "gpu",
         .title = Tr::tr("GPU used"),
         .text =
             [](const Efficiency& sum) { return sum.gpuHours == 0 ? QString() : formatPercent(sum.gpus.percent()); },
         .number = [](const Efficiency& sum) { return sum.gpus.percent().value_or(noNumber); }},
        percent("time", Tr::tr("Time used"), &Efficiency::time)};
}

QString replyOn(const JobUsage& usage)
{
    const Job& job = usage.job;
    Efficiency sum;
    addJob(sum, usage);
    QStringList sentences{
        Tr::tr("Your job %1 had %2 for %3.").arg(job.id.text, coreCount(job.cores), formatDuration(job.runTime))};
    // A running job may have used more than is known yet, and may need more later.
    const bool isRunning = job.state == JobState::Running;
    if (sum.cores.percent())
        sentences << (isRunning ? Tr::tr("It has used at least %1 of that CPU time.")
                                : Tr::tr("It used %1 of that CPU time."))
                         .arg(formatPercent(sum.cores.percent()));
    if (usage.peakMemory && job.spec->memory)
        sentences << Tr::tr("It asked for %1 of memory, and used at most %2.")
                         .arg(formatSize(*job.spec->memory), formatSize(*usage.peakMemory));
    if (usage.gpuPercent)
        sentences << Tr::tr("Its GPUs were %1 busy.").arg(formatPercent(usage.gpuPercent));
    if (isRunning)
        sentences << Tr::tr("These figures are for the time up to now.");
    else if (sum.cores.percent().value_or(100) < 50 || sum.memory.percent().value_or(100) < 50)
        sentences << Tr::tr("If you ask only for what a job needs, it will start sooner, and leave more for others.");
    return sentences.join(' ');
}

} // namespace deck::usage
