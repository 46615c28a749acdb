#include "backends/slurm/PartitionLimits.h"
#include "backends/slurm/SlurmEndings.h"
#include "backends/slurm/SlurmRules.h"
#include "backends/slurm/SlurmRuns.h"
#include "base/HostList.h"
#include "diagnosis/Evidence.h"
#include "diagnosis/ended/PostMortem.h"

namespace deck::slurm {
namespace {

constexpr qsizetype fewestFailures = 5;
constexpr qsizetype mostFailuresRead = 200;

/// The ids of the latest such jobs. None if they are too few to have anything in common.
Result<QStringList> recentFailures(FactSet& facts, bool (*test)(const FinishedJob&))
{
    DECK_LET(recent, facts.get(fact::recentJobs));
    QList<FinishedJob> failed;
    std::ranges::copy_if(recent.jobs, std::back_inserter(failed),
                         [&](const FinishedJob& job) { return job.state == JobState::Failed && test(job); });
    std::ranges::stable_sort(failed, std::greater(), &FinishedJob::ended);
    QStringList ids;
    for (const FinishedJob& job : failed.mid(0, mostFailuresRead))
        ids << job.id.text;
    return ids.size() < fewestFailures ? QStringList() : ids;
}

Result<QList<EndedRun>> readRunsAtLimits(FactSet& facts)
{
    DECK_LET(ids, recentFailures(
                      facts, [](const FinishedJob& job) { return job.brokeLimit || job.exitStatus == killedStatus; }));
    return ids.isEmpty() ? QList<EndedRun>() : accountedRuns(facts, "at-limits", ids);
}

struct FailedLaunches {
    QList<EndedRun> runs;
    QList<Finding> samples; ///< Of the latest run of a few users.
};

Result<FailedLaunches> readFailedLaunches(FactSet& facts)
{
    constexpr qsizetype mostSamples = 3;
    DECK_LET(ids, recentFailures(facts, [](const FinishedJob& job) { return job.exitStatus == launchFailureStatus; }));
    DECK_LET(runs, ids.isEmpty() ? QList<EndedRun>() : accountedRuns(facts, "failed-launches", ids));
    runs.removeIf([](const EndedRun& run) { return run.ending != Ending::LaunchFailed; });
    std::ranges::reverse(runs);
    FailedLaunches launches{runs};
    QStringList users;
    for (const EndedRun& run : std::as_const(runs)) {
        if (users.contains(run.job.user) || users.size() == mostSamples)
            continue;
        users << run.job.user;
        launches.samples << examineRun(facts, run).finding;
    }
    return launches;
}

constexpr Fact<QList<EndedRun>> runsAtLimits{{"runs-at-limits", Cost::Accounting}, readRunsAtLimits};
constexpr Fact<FailedLaunches> failedLaunches{{"failed-launches", Cost::Accounting}, readFailedLaunches};

/// All but its words. What only one user meets is a note.
Finding findingAboutRuns(const QList<EndedRun>& runs)
{
    QStringList ids;
    QStringList users;
    for (const EndedRun& run : runs) {
        ids << run.job.id.text;
        users << run.job.user;
    }
    users.removeDuplicates();
    ids = sortedNaturally(ids);
    return {.severity = users.size() > 1 ? Severity::Warning : Severity::Info,
            .subjects = ids,
            .evidence = {Tr::tr("Jobs: %1").arg(briefList(ids)), Tr::tr("Owners: %1").arg(briefList(users))},
            .next = {Tool::Why, {ids.last()}},
            .jobsAffected = static_cast<int>(runs.size()),
            .figures = {{"jobs", runs.size()}, {"users", users.size()}}};
}

/// A default that is close to the maximum is the site's limit, and no trap.
bool isEndedByShortDefault(const EndedRun& run)
{
    constexpr int farBelow = 4;
    return run.ending == Ending::TimeLimit && run.time && run.time->source == LimitSource::Default &&
           (!run.time->most || run.time->amount * farBelow <= *run.time->most);
}

Finding ofShortDefault(const QList<EndedRun>& runs, const AppliedLimit<Seconds>& limit)
{
    Finding finding = findingAboutRuns(runs);
    finding.summary =
        Tr::tr("In the last day, %Ln job(s) timed out after %1, which is %2.", nullptr, finding.jobsAffected)
            .arg(formatDuration(limit.amount), limit.setting);
    if (limit.most)
        finding.summary += ' ' + Tr::tr("They could have asked for up to %1.").arg(formatDuration(*limit.most));
    finding.advice =
        Tr::tr("A job gets that limit unless it sets its own with --time. Tell the owners, or raise DefaultTime.");
    finding.forOwner =
        Tr::tr("Your jobs were ended after %1, the default for a job that names no time. Ask for the time "
               "that they need with --time.")
            .arg(formatDuration(limit.amount));
    // A default that is much too long keeps jobs from being backfilled.
    const Seconds longer = std::min({std::max<Seconds>(limit.amount * 4, 4h), limit.most.value_or(Seconds::max())});
    finding.remedies = {{.action = Remedy::Action::EditConfiguration,
                         .edits = {{"PartitionName", runs.first().job.queue},
                                   {"DefaultTime", normalTime(QString::number(longer / 1min)).value_or("UNLIMITED")}}}};
    finding.figures["default_seconds"] = static_cast<double>(limit.amount.count());
    return finding;
}

Finding ofSmallDefault(const QList<EndedRun>& runs, const QString& setting)
{
    Finding finding = findingAboutRuns(runs);
    finding.summary = Tr::tr("In the last day, %Ln job(s) ran out of memory under the default, which is %1.", nullptr,
                             finding.jobsAffected)
                          .arg(setting);
    finding.advice = Tr::tr(
        "A job gets that much memory unless it sets an amount with --mem. Tell the owners, or raise the default.");
    finding.forOwner =
        Tr::tr("Your jobs ran out of memory, because they had only the default amount. Ask for the memory "
               "that they need with --mem.");
    return finding;
}

QList<Finding> failuresByDefaults(const FactSet& facts)
{
    QMap<QString, QList<EndedRun>> bySetting;
    for (const EndedRun& run : facts[runsAtLimits]) {
        if (isEndedByShortDefault(run))
            bySetting[run.time->setting] << run;
        else if (run.ending == Ending::MemoryLimit && run.memory && run.memory->source == LimitSource::Default)
            bySetting[run.memory->setting] << run;
    }
    QList<Finding> findings;
    for (const auto& [setting, runs] : bySetting.asKeyValueRange()) {
        if (runs.size() < fewestFailures)
            continue;
        const EndedRun& first = runs.first();
        findings << (first.ending == Ending::TimeLimit ? ofShortDefault(runs, *first.time)
                                                       : ofSmallDefault(runs, setting));
        if (facts[runsAtLimits].size() >= mostFailuresRead)
            findings.last().evidence
                << Tr::tr("Only the last %1 jobs that reached a limit were read.").arg(mostFailuresRead);
    }
    return findings;
}

QList<Finding> failuresAtLaunch(const FactSet& facts)
{
    const auto& [runs, samples] = facts[failedLaunches];
    if (runs.size() < fewestFailures)
        return {};
    QStringList nodes;
    for (const EndedRun& run : runs)
        nodes += hostsNamedBy(run.job.nodes).mid(0, 1);
    nodes.removeDuplicates();
    Finding finding = findingAboutRuns(runs);
    finding.summary = Tr::tr("In the last day, %Ln job(s) could not be started on %1.", nullptr, finding.jobsAffected)
                          .arg(briefList(nodes));
    for (const Finding& sample : samples)
        finding.evidence << sample.summary;
    finding.advice = samples.first().advice;
    finding.forOwner =
        Tr::tr("Your jobs could not be started on their nodes. Check that their working folder and their "
               "output folder exist there, and that you may write to them.");
    return {finding};
}

} // namespace

Rule defaultLimitRule()
{
    return {.id = {"jobs.default-limit"},
            .description = Tr::tr("Many jobs were ended by a default limit of time or memory"),
            .needs = {runsAtLimits},
            .check = failuresByDefaults,
            .costsCores = false};
}

Rule failedLaunchRule()
{
    return {.id = {"jobs.failed-launches"},
            .description = Tr::tr("Many jobs could not be started on their nodes"),
            .needs = {failedLaunches},
            .check = failuresAtLaunch,
            .costsCores = false};
}

} // namespace deck::slurm
