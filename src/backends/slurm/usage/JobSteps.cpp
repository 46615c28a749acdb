#include "backends/slurm/usage/JobSteps.h"

#include "backends/slurm/SlurmAccounting.h"
#include "backends/slurm/SlurmCommands.h"
#include "backends/slurm/SlurmConfiguration.h"
#include "backends/slurm/SlurmDevices.h"
#include "backends/slurm/SlurmJobs.h"
#include "backends/slurm/SlurmPrivacy.h"
#include "backends/slurm/SlurmText.h"
#include "base/HostList.h"
#include "facts/Facts.h"
#include "facts/UsageFacts.h"
#include "model/EndedRun.h"

#include <QRegularExpression>

namespace deck::slurm {
namespace {

/// sstat asks every node of each job.
constexpr qsizetype mostJobsForSstat = 200;

struct MeasuredStep {
    QString id; ///< Such as "123.batch", with the number that the task of an array has for itself.
    QDateTime started;
    bool isRunning = false;
    Seconds runTime{};
    Milliseconds cpuTime{};
    QString totals; ///< Such as "cpu=00:10:00,mem=1048576". Empty if nothing was measured.
    qint64 peakBytes = 0;

    /// It only holds logins to the job's nodes, and is measured only on some sites.
    bool isExtern() const { return id.endsWith(".extern"); }
};

struct AccountedRun {
    FinishedJob job;
    std::optional<Seconds> timeLimit;
    QList<MeasuredStep> steps;
};

/// From "00:01.995", "01:02:03" or "1-02:03:04".
Milliseconds cpuTimeOf(QStringView text)
{
    const qsizetype point = text.indexOf(u'.');
    return parseTimeSpan(text.left(point)).value_or(0s) + Milliseconds(point < 0 ? 0 : text.sliced(point + 1).toInt());
}

Result<QList<AccountedRun>> readRunsWithSteps(FactSet& facts, const QString& key, const QStringList& selection)
{
    constexpr qsizetype fieldCount = 17;
    const QString separator = randomSeparator();
    const QString format = "--format=JobID,JobIDRaw,State,Start,End,ElapsedRaw,Suspended,Timelimit,NCPUS,NNodes,"
                           "AllocTRES,TotalCPU,TRESUsageInTot,User,Account,Partition,JobName";
    Command command = query(QStringList{"sacct", "--allusers", "--noheader", "--noconvert", "--parsable",
                                        "--delimiter=" + separator, format} +
                            selection);
    command.timeout = 10min;
    DECK_LET(text, ask(facts, {key, command}));
    const QList<QStringView> fields = QStringView(text).split(separator);
    if (fields.size() % fieldCount != 1)
        return unreadable("sacct", text.right(2000));

    QList<AccountedRun> runs;
    for (qsizetype first = 0; first + fieldCount < fields.size(); first += fieldCount) {
        const auto field = [&](int index) { return fields[first + index]; };
        const Seconds runTime(field(5).toLongLong());
        if (field(1).contains(u'.') && !runs.isEmpty()) {
            runs.last().steps.append({.id = field(1).toString(),
                                      .started = parseTime(field(3)),
                                      .isRunning = !parseTime(field(4)).isValid(),
                                      .runTime = runTime,
                                      .cpuTime = cpuTimeOf(field(11)),
                                      .totals = field(12).toString(),
                                      .peakBytes = resourceIn(field(12), u"mem").toLongLong()});
            continue;
        }
        const QDateTime started = parseTime(field(3));
        runs.append({.job = {.id = {field(0).trimmed().toString()},
                             .name = field(16).toString(),
                             .user = field(13).toString(),
                             .account = field(14).toString(),
                             .queue = field(15).toString(),
                             .state = finalStateOf(field(2)),
                             .cores = field(8).toInt(),
                             .nodeCount = field(9).toInt(),
                             .started = started,
                             .ended = parseTime(field(4)),
                             .suspended = parseTimeSpan(field(6)).value_or(0s),
                             .memory = memoryIn(field(10)),
                             .gpus = resourceIn(field(10), u"gres/gpu").toInt()},
                     .timeLimit = parseTimeSpan(field(7))});
    }
    return runs;
}

/// Steps that run at the same time may have their peaks at the same time.
qint64 peakBytesOf(const QList<MeasuredStep>& steps)
{
    QMap<qint64, qint64> changes;
    for (const MeasuredStep& step : steps) {
        const qint64 start = step.started.toSecsSinceEpoch();
        changes[start] += step.peakBytes;
        if (!step.isRunning)
            changes[start + std::max<qint64>(step.runTime.count(), 1)] -= step.peakBytes;
    }
    qint64 sum = 0;
    qint64 peak = 0;
    for (const qint64 change : std::as_const(changes))
        peak = std::max(peak, sum += change);
    return peak;
}

/// Nothing is known of a job unless all its steps were measured. Memory is sampled only every `interval`.
void addMeasurements(JobUsage& usage, QList<MeasuredStep> steps, Seconds interval)
{
    steps.removeIf(
        [](const MeasuredStep& step) { return step.totals.isEmpty() && (step.isExtern() || step.runTime == 0s); });
    if (steps.isEmpty() || std::ranges::any_of(steps, &QString::isEmpty, &MeasuredStep::totals))
        return;
    usage.cpuTime = 0ms;
    for (const MeasuredStep& step : std::as_const(steps)) {
        *usage.cpuTime += step.cpuTime;
        if (const QStringView busy = resourceIn(step.totals, u"gres/gpuutil");
            !busy.isEmpty() && usage.job.spec->gpus > 0)
            usage.gpuPercent =
                std::max(usage.gpuPercent.value_or(0), std::min(busy.toDouble() / usage.job.spec->gpus, 100.0));
    }
    const qint64 peak = peakBytesOf(steps);
    if (peak > 0 && interval > 0s && usage.job.runTime >= 2 * interval)
        usage.peakMemory = Mebibytes{qRound64(static_cast<double>(peak) / (1 << 20))};
}

/// A site that cannot measure its GPUs records zeros.
void forgetGpuUseIfAllZero(QList<JobUsage>& usages)
{
    if (std::ranges::any_of(usages, [](const JobUsage& usage) { return usage.gpuPercent > 0; }))
        return;
    for (JobUsage& usage : usages)
        usage.gpuPercent.reset();
}

Result<Seconds> samplingInterval(FactSet& facts)
{
    static const QRegularExpression ofTasks(R"((?:^|task=)(\d+))", QRegularExpression::CaseInsensitiveOption);
    DECK_LET(configuration, facts.get(runningConfiguration));
    if (const QString type = configuration["JobAcctGatherType"]; type.isEmpty() || type.endsWith("/none"))
        facts.addGap(
            Tr::tr("Slurm does not measure what jobs use here. To change that, set JobAcctGatherType in slurm.conf."));
    const auto match = ofTasks.match(configuration["JobAcctGatherFrequency"]);
    return match.hasMatch() ? Seconds(match.capturedView(1).toInt()) : 30s;
}

Result<UsageList> readUsageOfEndedJobs(FactSet& facts, const Period& period)
{
    DECK_LET(configuration, facts.get(runningConfiguration));
    DECK_LET(interval, samplingInterval(facts));
    // With an end, sacct would leave out the steps that ran outside the period.
    DECK_LET(runs, readRunsWithSteps(
                       facts, "slurm/usage",
                       {"--duplicates", endStates, "--starttime=" + utcArgument(period.from), "--endtime=now"}));

    UsageList list{.countsGpus = configuration["AccountingStorageTRES"].contains("gres/gpu") ||
                                 !configuration["GresTypes"].contains("gpu")};
    if (!list.countsGpus)
        facts.addGap(Tr::tr("The accounting does not record GPUs. To change that, add gres/gpu to "
                            "AccountingStorageTRES in slurm.conf."));
    for (const AccountedRun& run : std::as_const(runs)) {
        JobUsage usage{listedJobOf(run.job)};

        usage.job.timeLimit = run.timeLimit;
        addMeasurements(usage, run.steps, interval);
        if (usage.job.runTime > 0s && run.job.ended >= period.from && run.job.ended < period.until)
            list.jobs << usage;
    }
    forgetGpuUseIfAllZero(list.jobs);
    return list;
}

/// By step.
Result<QHash<QString, MeasuredStep>> sampleSteps(FactSet& facts, const QStringList& jobs)
{
    Command command = query({"sstat", "--allsteps", "--noheader", "--noconvert", "--parsable2",
                             "--format=JobID,NTasks,MaxRSS,TRESUsageInTot", "--jobs=" + jobs.join(',')});
    command.timeout = 1min;
    DECK_LET(output, facts.run({"slurm/running-steps", command}));
    QHash<QString, MeasuredStep> steps;
    for (const QString& line : QString::fromUtf8(output.out).split('\n')) {
        const QStringList cells = line.split('|');
        // The total has the memory of this moment, so the largest task's peak stands for all.
        if (cells.size() == 4 && cells[1].toInt() > 0)
            steps[cells[0]] = {.cpuTime = cpuTimeOf(resourceIn(cells[3], u"cpu")),
                               .totals = cells[3],
                               .peakBytes = cells[1].toInt() * cells[2].toLongLong()};
    }
    return steps;
}

/// The running steps get their figures from their nodes.
void addSamples(FactSet& facts, QList<AccountedRun>& runs)
{
    QStringList ids;
    for (const AccountedRun& run : std::as_const(runs)) {
        if (!run.steps.isEmpty())
            ids << run.steps.first().id.section('.', 0, 0);
    }
    const QHash<QString, MeasuredStep> samples = ids.isEmpty()
                                                     ? QHash<QString, MeasuredStep>()
                                                     : sampleSteps(facts, ids).value_or(QHash<QString, MeasuredStep>());
    QStringList unsampled;
    for (AccountedRun& run : runs) {
        for (MeasuredStep& step : run.steps) {
            if (!step.isRunning)
                continue;
            const MeasuredStep sample = samples.value(step.id);
            step.cpuTime = sample.cpuTime;
            step.totals = sample.totals;
            step.peakBytes = sample.peakBytes;
            if (step.totals.isEmpty() && !step.isExtern())
                unsampled << run.job.id.text;
        }
    }
    unsampled.removeDuplicates();
    if (!unsampled.isEmpty())
        facts.addGap(
            Tr::tr("sstat gave no figures for the jobs %1. It answers only root, the Slurm user and a job's owner.")
                .arg(briefList(unsampled)));
}

Result<UsageList> readUsageOfRunningJobs(FactSet& facts, const QList<Job>& jobs)
{
    DECK_LET(configuration, facts.get(runningConfiguration));
    if (configuration["JobAcctGatherType"].endsWith("/linux"))
        facts.addGap(Tr::tr("Until a step ends, jobacct_gather/linux leaves out its programs that have exited. A "
                            "running job may have used more CPU than is shown."));
    DECK_LET(interval, samplingInterval(facts));
    if (jobs.size() > mostJobsForSstat)
        facts.addGap(Tr::tr("Only the %1 largest running jobs were sampled.").arg(mostJobsForSstat));
    const QStringList ids = idsOfJobs(jobs.mid(0, mostJobsForSstat));
    Result<QList<AccountedRun>> runs =
        ids.isEmpty() ? QList<AccountedRun>()
                      : readRunsWithSteps(facts, "slurm/usage-so-far", {"--jobs=" + ids.join(',')});
    if (runs)
        addSamples(facts, *runs);
    else
        facts.addGap(Tr::tr("The jobs' steps could not be read. %1").arg(runs.error().message.simplified()));

    QHash<QString, QList<MeasuredStep>> steps;
    for (const AccountedRun& run : runs.value_or(QList<AccountedRun>()))
        steps[run.job.id.text] = run.steps;
    UsageList list;
    for (const Job& job : jobs) {
        list.jobs.append({job});
        addMeasurements(list.jobs.last(), steps.value(job.id.text), interval);
    }
    forgetGpuUseIfAllZero(list.jobs);
    return list;
}

} // namespace

void addUsageReaders(Readers& readers)
{
    readers.add(fact::usageOfEndedJobs, readUsageOfEndedJobs);
    readers.add(fact::usageOfRunningJobs, readUsageOfRunningJobs);
}

} // namespace deck::slurm
