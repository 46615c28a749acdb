#include "backends/slurm/SlurmWaiting.h"

#include "backends/slurm/PartitionTuning.h"
#include "backends/slurm/SlurmCommands.h"
#include "backends/slurm/SlurmConfiguration.h"
#include "backends/slurm/SlurmFacts.h"
#include "backends/slurm/SlurmJobLimits.h"
#include "backends/slurm/SlurmJobSettings.h"
#include "backends/slurm/SlurmLeastTimes.h"
#include "backends/slurm/SlurmNeeds.h"
#include "backends/slurm/SlurmPrivacy.h"
#include "backends/slurm/SlurmQueries.h"
#include "backends/slurm/SlurmRefusals.h"
#include "backends/slurm/SlurmRequests.h"
#include "base/HostList.h"
#include "diagnosis/waiting/Occupancy.h"

#include <QRegularExpression>

namespace deck::slurm {
namespace {

/// The ids of running jobs, by what the list of jobs does not show.
struct RunningUse {
    QHash<QString, QSet<QString>> byQos;
    QHash<QString, QStringList> byLicence;
};

Result<QString> readLicenceText(FactSet& facts)
{
    return ask(facts, queries::licences());
}

Result<Associations> readAssociations(FactSet& facts)
{
    DECK_LET(text, facts.get(limitText));
    return parseAssociations(text);
}

Result<RunningUse> readRunningUse(FactSet& facts)
{
    static const QRegularExpression licence(R"((?:^|[,;|])([^,;|:=*(]+))");
    DECK_LET(text, ask(facts, {"slurm/running-use",
                               query({"squeue", "--all", "--noheader", "--states=running", "--format=%i %q %W"}),
                               Disclosure()}));
    RunningUse use;
    for (const QString& line : text.split('\n', Qt::SkipEmptyParts)) {
        const QStringList words = line.split(' ');
        use.byQos[words.value(1)] << words[0];
        for (const auto& match : licence.globalMatch(words.value(2)))
            use.byLicence[match.captured(1)] << words[0];
    }
    return use;
}

/// Nodes with idle cores, all of whose memory one job has. Only a few of those jobs are asked whether they named none.
Result<QStringList> readNodesTakenByDefault(FactSet& facts)
{
    constexpr qsizetype mostAsked = 2;
    DECK_LET(nodes, facts.get(fact::nodes));
    QHash<QString, int> coresInUse;
    for (const Node& node : nodes) {
        if (node.coresInUse < node.cores && node.memoryInUse.count >= node.memory.count - node.systemMemory.count)
            coresInUse[node.name] = node.coresInUse;
    }
    DECK_LET(jobs, facts.get(fact::jobs));
    QStringList taken;
    for (const Job& job : jobs) {
        if (job.state != JobState::Running || coresInUse.value(job.nodes, -1) != job.cores)
            continue;
        if (taken.size() < mostAsked) {
            DECK_LET(text, facts.get(fact::jobText, job));
            if (!needsFrom(jobRecord(text), job).wantsAllMemory)
                return QStringList();
        }
        taken << job.nodes;
    }
    return taken;
}

Result<QStringList> readGpuHolders(FactSet& facts)
{
    constexpr auto format =
        "--Format=jobarrayid:40,tres-alloc:0,tres-per-node:0,tres-per-job:0,tres-per-task:0,tres-per-socket:0";
    DECK_LET(text, ask(facts, {"slurm/gpu-holders",
                               query({"squeue", "--all", "--noheader", "--states=running", format}), Disclosure()}));
    QStringList ids;
    for (const QString& line : text.split('\n').filter("gpu"))
        ids << line.section(' ', 0, 0);
    return ids;
}

constexpr Fact<QStringList> gpuHolders{{"gpu-holders", Cost::Controller}, readGpuHolders};
constexpr Fact<QString> licenceText{{"licences", Cost::Controller}, readLicenceText};
constexpr Fact<Associations> allAssociations{{"associations", Cost::Controller}, readAssociations};
constexpr Fact<RunningUse> runningUse{{"running-use", Cost::Controller}, readRunningUse};
constexpr Fact<QStringList> nodesTakenByDefault{{"nodes-taken-by-default", Cost::Controller}, readNodesTakenByDefault};

void addPartitionExcesses(JobNeeds& needs, const QString& partitions, const Job& job, const Record& details)
{
    const QStringView resources = details[u"ReqTRES"].isEmpty() ? details[u"TRES"] : details[u"ReqTRES"];
    const PartitionTuning tuning(parsePartitionLimits(partitions), {job}, {{job.id.text, memoryPerNodeIn(resources)}});
    needs.queueExcesses = tuning.excessesOf(job);
    if (const std::optional<Suggestion> suggestion = tuning.suggest(job.queue))
        needs.queueRemedies = {{Remedy::Action::EditQueue, {job.queue}, {suggestion->edit}}};
}

Result<> addLicences(FactSet& facts, JobNeeds& needs, const Record& details)
{
    if (details[u"Licenses"].isEmpty())
        return {};
    needs.usesLicences = true;
    DECK_LET(licences, facts.get(licenceText));
    for (Shortage shortage : licenceShortages(details, licences)) {
        if (!shortage.isForGood())
            shortage.holders = facts.get(runningUse).value_or(RunningUse()).byLicence.value(shortage.source);
        needs.shortages << shortage;
    }
    return {};
}

/// Empty where they cannot be told.
QStringList holdersOfLimit(FactSet& facts, const Job& job, const JobLimit& limit, const Associations& associations,
                           bool isOfPartition)
{
    const LimitBlock& block = limit.block;
    QHash<QString, bool> countsAccount;
    const auto isOfAccount = [&](const QString& account) {
        if (!block.isAssociation() || !block.user.isEmpty())
            return block.account.isEmpty() || account == block.account;
        if (!countsAccount.contains(account))
            countsAccount[account] = associations.lineageOf(account).contains(block.account);
        return countsAccount[account];
    };
    const QList<Job> jobs = facts.get(fact::jobs).value_or(QList<Job>());
    QStringList ids;
    for (const Job& other : jobs) {
        if (other.state == JobState::Running && (block.user.isEmpty() || other.user == job.user) &&
            (!isOfPartition || other.queue == job.queue) && isOfAccount(other.account))
            ids << other.id.text;
    }
    if (block.isAssociation() || isOfPartition || limit.runningJobs() == ids.size())
        return ids;
    const QSet<QString> ofQos = facts.get(runningUse).value_or(RunningUse()).byQos.value(block.qos);
    ids.removeIf([&](const QString& id) { return !ofQos.contains(id); });
    return ids;
}

QString noteOnBudget(const QMap<QString, QString>& configuration)
{
    return Tr::tr("Usage fades or is reset by PriorityDecayHalfLife=%1 and PriorityUsageResetPeriod=%2.")
        .arg(configuration["PriorityDecayHalfLife"], configuration["PriorityUsageResetPeriod"]);
}

void addLimits(FactSet& facts, JobNeeds& needs, const Record& details, const JobSettings& settings,
               const Associations& associations)
{
    const Job& job = settings.job;
    const QString partitionQos = settings.partition.text(u"QoS");
    const auto holdersOf = [&](const JobLimit& limit) {
        return holdersOfLimit(facts, job, limit, associations,
                              !partitionQos.isEmpty() && limit.block.qos == partitionQos);
    };
    const auto countedNodes = [&](const JobLimit& limit) {
        const waiting::Occupancy running(facts.get(fact::jobs).value_or(QList<Job>()));
        return nodesOfJobs(running.jobsWithIds(holdersOf(limit)), facts[fact::nodes]);
    };
    const QList<JobLimit> limits =
        limitsOfJob({.job = job,
                     .details = details,
                     .qosNames = {details.text(u"QOS"), partitionQos},
                     .otherParts = otherPartsOf(job, facts.get(fact::jobs).value_or(QList<Job>())),
                     .countsMemory = needs.countsMemory,
                     .wantsWholeNodes = wantsWholeNodes(details),
                     .nodeSizes = nodeSizesFor(job, facts[fact::nodes]),
                     .countedNodes = countedNodes},
                    associations);
    const qsizetype before = needs.shortages.size();
    for (const JobLimit& limit : limits) {
        if (!limit.stopsJob(settings.configuration["AccountingStorageEnforce"].contains("safe")))
            continue;
        Shortage shortage = limit.figures;
        shortage.remedies = limit.remedies();
        if (shortage.kind == Shortage::Kind::Budget)
            shortage.note = noteOnBudget(settings.configuration);
        else if (!shortage.isForGood())
            shortage.holders = holdersOf(limit);
        needs.shortages << shortage;
    }
    if (const std::optional<Finding> named = limitNamedByReason(job, limits); named && needs.shortages.size() == before)
        needs.obstacles << *named;
}

Result<> addAccounting(FactSet& facts, JobNeeds& needs, const Record& details, const JobSettings& settings)
{
    const Job& job = settings.job;
    const QString enforced = settings.configuration["AccountingStorageEnforce"];
    DECK_LET(associations, enforced.contains("associations") ? facts.get(allAssociations) : Associations());
    const bool mayBeShutOut = job.reason.isEmpty() || !needs.refusal.isEmpty();
    const QString barrier =
        mayBeShutOut ? partitionRefusal(details, job, facts[partitionText], associations) : QString();
    if (!barrier.isEmpty())
        needs.refusal = barrier;
    else if (const auto invalid = invalidAssociation(details, job, associations);
             invalid && !associations.blocks.isEmpty())
        needs.obstacles << *invalid;
    if (enforced.contains("limits"))
        addLimits(facts, needs, details, settings, associations);
    if (!settings.partition[u"PartitionName"].isEmpty() &&
        !(enforced.contains("limits") && limitsAnyUser(associations)))
        settings.adviseOnUserLimit(needs.settings, details.text(u"QOS"));
    return {};
}

/// With the dependency "singleton", a job waits for the earlier jobs of its owner that have its name.
QList<JobId> namesakesBefore(const Job& job, const QList<Job>& jobs)
{
    QList<JobId> ids;
    for (const Job& other : jobs) {
        if (other.user == job.user && other.name == job.name && other.id != job.id &&
            (!other.isWaiting() || naturalLess(other.id.text, job.id.text)))
            ids << other.id;
    }
    return ids;
}

} // namespace

Result<JobNeeds> readNeeds(FactSet& facts, const Job& job)
{
    DECK_LET(text, facts.get(fact::jobText, job));
    DECK_LET(configuration, facts.get(runningConfiguration));
    DECK_LET(partitionLines, facts.get(partitionText));
    DECK_LET(nodes, facts.get(fact::nodes));
    const Record details = jobRecord(text);
    JobNeeds needs = needsFrom(details, job);
    if (job.spec->dependency.contains("singleton"))
        needs.prerequisites += namesakesBefore(job, facts.get(fact::jobs).value_or(QList<Job>())).mid(0, 10);
    addPartitionExcesses(needs, partitionLines, withLeastTime(job, details[u"TimeMin"]), details);
    // Unless memory is a resource that is handed out, what other jobs have of it is in nobody's way.
    needs.countsMemory = countsMemory(configuration["SelectTypeParameters"]);
    needs.countsThreads = std::ranges::any_of(nodes, [](const Node& node) { return node.threadsPerCore > 1; });
    needs.getsWholeCores = configuration["SelectTypeParameters"].contains("CR_CORE", Qt::CaseInsensitive);

    // A job that may go to several partitions is bound by the settings of none.
    const QList<Record> partitions = oneLineRecords(partitionLines, u"PartitionName=");
    const auto own =
        std::ranges::find_if(partitions, [&](const Record& one) { return one[u"PartitionName"] == job.queue; });
    const Record partition = own == partitions.end() ? Record() : *own;
    const JobSettings settings{.job = job, .partition = partition, .configuration = configuration};
    if (own != partitions.end())
        settings.applyTo(needs, nodes, partitions);
    if (job.waitsForNodes && !needs.settings.memoryDefault.isEmpty())
        needs.nodesTakenByDefault = facts.get(nodesTakenByDefault).value_or(QStringList());
    if (job.waitsForNodes && std::ranges::any_of(needs.devices + needs.devicesPerNode, &Device::isGpu)) {
        if (const Result<QStringList>& holders = facts.get(gpuHolders))
            needs.gpuHolders = *holders;
    }
    DECK_TRY(addLicences(facts, needs, details));
    DECK_TRY(addAccounting(facts, needs, details, settings));
    return needs;
}

} // namespace deck::slurm
