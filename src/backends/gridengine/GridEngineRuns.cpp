#include "backends/gridengine/GridEngineRuns.h"

#include "backends/gridengine/GridEngineAccounting.h"
#include "backends/gridengine/GridEngineConfig.h"
#include "backends/gridengine/GridEngineFacts.h"
#include "backends/gridengine/GridEngineQueries.h"

#include <QRegularExpression>

namespace deck::gridengine {
namespace {

using thresholds::Resource;

QString queueValueFor(FactSet& facts, const FinishedJob& job, const QString& attribute)
{
    const auto configs = facts.get(queueConfigs).value_or(QList<thresholds::QueueConfig>());
    const auto config = std::ranges::find(configs, job.queue, &thresholds::QueueConfig::name);
    if (config == configs.end())
        return {};
    const thresholds::ScopedValues values = config->attributes.value(attribute);
    if (values.size() <= 1)
        return values.value(QString());
    return values.value(facts.get(hostGroups).value_or(thresholds::Site()).sourceOf(values, job.nodes));
}

/// In seconds or bytes. Nothing for INFINITY.
std::optional<double> finiteAmount(Resource::Type type, const QString& text)
{
    const std::optional<double> amount = Resource{.type = type}.parse(text);
    return amount > 0 && amount < 1e15 ? amount : std::nullopt;
}

/// The lowest of these limits: as the job asked for it, or else as its queue has it today.
std::optional<AppliedLimit<double>> lowestLimit(FactSet& facts, const AccountedRun& record, Resource::Type type,
                                                const QStringList& names)
{
    std::optional<AppliedLimit<double>> lowest;
    for (const QString& name : names) {
        const std::optional<double> most = finiteAmount(type, queueValueFor(facts, record.job, name));
        const std::optional<double> asked = finiteAmount(type, record.limits.value(name));
        const std::optional<double> amount = asked ? asked : most;
        if (amount && (!lowest || *amount < lowest->amount))
            lowest = {.amount = *amount,
                      .source = asked ? LimitSource::Request : LimitSource::Maximum,
                      .setting = Tr::tr("the %1 of queue instance %2@%3").arg(name, record.job.queue, record.job.nodes),
                      .most = most,
                      .option = "-l " + name};
    }
    return lowest;
}

void addLimits(FactSet& facts, EndedRun& run, const AccountedRun& record)
{
    const auto mebibytes = [](double bytes) { return Mebibytes{qRound64(bytes / 1024 / 1024)}; };
    if (const auto time = lowestLimit(facts, record, Resource::Type::Time, {"h_rt", "s_rt"})) {
        run.time = {.amount = Seconds(qRound64(time->amount)),
                    .source = time->source,
                    .setting = time->setting,
                    .most = time->most ? std::optional(Seconds(qRound64(*time->most))) : std::nullopt,
                    .option = time->option};
    }
    // That limit is for each slot, and the accounting has the peak of all slots together.
    if (const auto memory = lowestLimit(facts, record, Resource::Type::Memory, {"h_vmem", "s_vmem"})) {
        run.memory = {.amount = mebibytes(memory->amount * std::max(run.job.cores, 1)),
                      .source = memory->source,
                      .setting = memory->setting,
                      .option = memory->option};
    }
    if (record.peakBytes > 0)
        run.peakMemory = mebibytes(record.peakBytes);
}

/// For a code in the field `failed` that means that the job's script was not started. Otherwise empty.
QString obstacleToStart(int failed)
{
    switch (failed) {
    case 7:
    case 8: return Tr::tr("The queue's prolog failed.");
    case 9:
    case 10: return Tr::tr("The start script of its parallel environment failed.");
    case 26: return Tr::tr("Its input or output file could not be opened.");
    case 27: return Tr::tr("Its shell was not found.");
    case 28: return Tr::tr("Its working folder could not be entered.");
    default: return failed >= 1 && failed <= 11 ? Tr::tr("The execution daemon could not set the job up.") : QString();
    }
}

/// Grid Engine records only that a job was killed, so the figures must tell for which limit.
Ending endingOf(const EndedRun& run, int failed)
{
    constexpr int failedForLostState = 21;
    constexpr int failedForMigration = 24;
    if (!obstacleToStart(failed).isEmpty())
        return Ending::LaunchFailed;
    if (failed == failedForMigration || failed == failedForRescheduling)
        return Ending::Requeued;
    if (failed == failedForLostState)
        return Ending::Unknown;
    const bool wasKilled = run.job.brokeLimit || (run.signal() && run.endedBy.isEmpty());
    if (wasKilled && run.time && run.runTime() >= run.time->amount)
        return Ending::TimeLimit;
    if (wasKilled && run.memory && run.peakMemory >= run.memory->amount)
        return Ending::MemoryLimit;
    return run.ending;
}

/// Empty unless the queue gives scripts to a C shell, which few are written for.
QString trapOfShell(FactSet& facts, const FinishedJob& job)
{
    const QString shell = queueValueFor(facts, job, "shell");
    if (!shell.endsWith("csh") || queueValueFor(facts, job, "shell_start_mode") != "posix_compliant")
        return {};
    return Tr::tr("Queue %1 has shell_start_mode posix_compliant, so it ignores a script's #! line, and runs it with "
                  "%2 unless the job names a shell with -S. A script for sh or bash fails then.")
        .arg(job.queue, shell);
}

EndedRun runOf(FactSet& facts, const AccountedRun& record)
{
    EndedRun run = plainRunOf(record.job);
    run.verdict = QString("failed %1, exit_status %2").arg(record.failed).arg(run.job.exitStatus.value_or(0));
    run.endedBy = run.job.brokeLimit ? QString() : record.deleter;
    // A start that failed has no times.
    run.job.ended = std::max(run.job.ended, run.job.submitted);
    addLimits(facts, run, record);
    run.ending = endingOf(run, record.failed);
    if (run.ending == Ending::Completed && !record.hasUsage && record.peakBytes == 0) {
        run.ending = Ending::Unknown;
        run.job.state = JobState::Other;
        run.remarks << Tr::tr("The job's host reported no usage, so the exit status means nothing. This happens when a "
                              "job is deleted by force.");
    }
    run.cause =
        run.ending == Ending::Failed && !run.signal() ? trapOfShell(facts, run.job) : obstacleToStart(record.failed);
    if (run.ending == Ending::TimeLimit || run.ending == Ending::MemoryLimit)
        run.job.state = JobState::Failed;
    if (run.ending == Ending::Cancelled && run.endedBy.isEmpty())
        run.remarks << Tr::tr(
            "Grid Engine records qdel in the same way as a kill by anything else. The qmaster's messages "
            "name who deleted a job if its loglevel is log_info.");
    if (run.job.started.isValid()) {
        run.outputPaths = {"~/" + run.job.name + ".o" + run.job.id.text, "~/" + run.job.name + ".e" + run.job.id.text};
        run.guessesOutput = true;
    }
    return run;
}

Result<QList<EndedRun>> readRunsOfJob(FactSet& facts, const JobId& id)
{
    static const QRegularExpression form(R"(\A([1-9]\d{0,9})(\.\d+)?\z)");
    const auto match = form.match(id.text);
    if (!match.hasMatch())
        return QList<EndedRun>();
    DECK_LET(text, facts.text(queries::runsOfJob(match.captured(1))));
    const auto [records, gap] = parseAccountedRuns(text);
    if (!gap.isEmpty())
        facts.addGap(gap);
    QList<EndedRun> runs;
    for (const AccountedRun& record : records) {
        if (isPartOf(record.job.id, id))
            runs << runOf(facts, record);
    }
    std::ranges::stable_sort(runs, {}, [](const EndedRun& run) { return run.job.ended; });
    // Numbers wrap around, and then the accounting has older jobs of the same number.
    const QString owner = runs.isEmpty() ? QString() : runs.last().job.user;
    runs.removeIf([&](const EndedRun& run) { return run.job.user != owner; });
    return runs;
}

Result<QList<Transition>> readTransitions(FactSet& facts)
{
    DECK_LET(transitions, fact::transitions.read(facts));
    for (const Job& job : facts[fact::jobs]) {
        if (job.state == JobState::Running && job.schedulerState.contains('t'))
            transitions.append({job, job.started});
    }
    return transitions;
}

Result<QString> readSuspension(FactSet& facts, const Job& job)
{
    if (job.schedulerState.contains('T'))
        return Tr::tr("Its host is over the suspend_thresholds of queue %1.").arg(job.queue);
    if (!job.schedulerState.contains('S'))
        return Tr::tr("Its owner or an administrator suspended it. “qmod -usj %1” lets it continue.").arg(job.id.text);
    DECK_LET(instances, facts.get(queueInstances));
    for (const thresholds::InstanceLoad& load : instances) {
        if (load.instance.name() == job.queue + '@' + job.nodes && !load.instance.letters.isEmpty())
            return Tr::tr("Its queue instance is suspended (%1).").arg(load.instance.conditions().join("; "));
    }
    return Tr::tr(
        "The job's queue instance is suspended, either directly or by another queue whose subordinate_list names it.");
}

} // namespace

void addRunReaders(Readers& readers)
{
    readers.add(fact::runsOfJob, readRunsOfJob);
    readers.add(fact::transitions, readTransitions);
    readers.add(fact::suspension, readSuspension);
}

} // namespace deck::gridengine
