#include "backends/gridengine/GridEngineFacts.h"

#include "backends/gridengine/GridEngineAccounting.h"
#include "backends/gridengine/GridEngineCommands.h"
#include "backends/gridengine/GridEngineConfig.h"
#include "backends/gridengine/GridEngineHostLayouts.h"
#include "backends/gridengine/GridEngineHosts.h"
#include "backends/gridengine/GridEngineJobErrors.h"
#include "backends/gridengine/GridEngineJobOptions.h"
#include "backends/gridengine/GridEngineJobs.h"
#include "backends/gridengine/GridEngineLimits.h"
#include "backends/gridengine/GridEngineNeeds.h"
#include "backends/gridengine/GridEnginePriorities.h"
#include "backends/gridengine/GridEngineProbeStatus.h"
#include "backends/gridengine/GridEngineQueries.h"
#include "backends/gridengine/GridEngineRefusals.h"
#include "backends/gridengine/GridEngineRuns.h"
#include "backends/gridengine/GridEngineWaiting.h"
#include "facts/UsageFacts.h"
#include "schedulers/UnixFacts.h"

namespace deck::gridengine {
namespace {

Result<Element> readXml(FactSet& facts, const Query& question, QStringView root)
{
    DECK_LET(text, facts.text(question));
    return parseXml(text, root);
}

Result<Element> instancesWith(FactSet& facts, const QString& key, const QStringList& options)
{
    return readStatus(facts, key, QStringList{"-f", "-explain", "aE", "-s", "r"} + options);
}

Result<Element> readLoadStatus(FactSet& facts)
{
    return instancesWith(facts, "gridengine/loads", {"-F"});
}

Result<QList<thresholds::Resource>> readComplexes(FactSet& facts)
{
    DECK_LET(text, facts.text(queries::complexes()));
    return parseComplexes(text);
}

Result<QList<thresholds::InstanceLoad>> readInstances(FactSet& facts)
{
    DECK_LET(qstat, instancesWith(facts, "gridengine/instances", {"-F", "slots"}));
    return parseInstances(qstat);
}

Result<QList<thresholds::QueueConfig>> readQueueConfigs(FactSet& facts)
{
    DECK_LET(text, facts.text(queries::queueConfigurations()));
    return parseQueueConfigs(text);
}

Result<QList<Fault>> readJobErrors(FactSet& facts)
{
    DECK_LET(jobs, facts.get(fact::jobs));
    QList<Job> failed = jobs;
    failed.removeIf([](const Job& job) { return job.state != JobState::Error; });
    const QStringList numbers = idsOfWholeJobs(failed);
    QHash<QString, QString> messages;
    for (qsizetype first = 0; first < numbers.size(); first += jobsPerQuery) {
        DECK_LET(details, readXml(facts, queries::errorMessages(numbers.mid(first, jobsPerQuery), first / jobsPerQuery),
                                  u"detailed_job_info"));
        messages.insert(parseErrorMessages(details));
    }
    QList<Fault> found;
    for (const Job& job : expandArrays(failed))
        found << faultOf(job, messages);
    return found;
}

Result<SchedulerInfo> readInfo(FactSet& facts)
{
    static const QStringList shown{
        "algorithm",    "schedule_interval", "queue_sort_method", "job_load_adjustments", "load_adjustment_decay_time",
        "load_formula", "maxujobs",          "max_reservation",   "schedd_job_info"};
    DECK_LET(configuration, facts.get(schedulerConfiguration));
    DECK_LET(help, facts.text(queries::version()));
    SchedulerInfo info{.product = "Grid Engine", .version = help.section('\n', 0, 0).simplified()};
    for (const Edit& attribute : parseAttributes(configuration)) {
        if (shown.contains(attribute.name))
            info.settings[attribute.name] = attribute.value;
    }
    return info;
}

Result<Account> readAccount(FactSet& facts)
{
    DECK_LET(managers, facts.text({"gridengine/managers", query({"qconf", "-sm"})}));
    DECK_LET(account, accountAmong(facts, managers.split('\n'), "qmod",
                                   Tr::tr("The account needs to be a manager (qconf -am), or to have sudo.")));
    account.seesAllJobs = true;
    return account;
}

Result<QList<Node>> readNodes(FactSet& facts)
{
    DECK_LET(qhost, readXml(facts, queries::hosts(), u"qhost"));
    DECK_LET(instances, facts.get(queueInstances));
    return parseHosts(qhost, instances);
}

Result<QList<Job>> readJobs(FactSet& facts)
{
    // Only -ext gives a job's project, and it drops the job's times unless -pri is given too.
    DECK_LET(qstat, readStatus(facts, "gridengine/jobs", {"-f", "-r", "-ext", "-pri", "-u", "*"}));
    return parseJobs(qstat, facts.now());
}

Result<QList<Job>> readRunningJobs(FactSet& facts)
{
    DECK_LET(jobs, facts.get(fact::jobs));
    QList<Job> running;
    std::ranges::remove_copy_if(jobs, std::back_inserter(running), &Job::isWaiting);
    return running;
}

constexpr Fact<QList<Job>> runningJobs{{"running-jobs", Cost::Controller}, readRunningJobs};

Result<QList<Queue>> readQueues(FactSet& facts)
{
    DECK_LET(instances, facts.get(queueInstances));
    return queuesOf(instances);
}

Result<QList<Reservation>> readReservations(FactSet& facts)
{
    DECK_LET(summary, readXml(facts, queries::reservations(), u"qrstat"));
    QStringList ids;
    for (const Element* id : summary.find({u"id"}))
        ids << id->text;
    if (ids.isEmpty())
        return QList<Reservation>();
    // One may have ended since, and the summary is worth more than an error.
    const Result<Element> details = readXml(facts, queries::reservationDetails(ids), u"qrstat");
    return parseReservations(details ? *details : summary);
}

Result<QList<QuotaRule>> readQuotaRules(FactSet& facts)
{
    const Query sets = queries::quotaSets();
    DECK_LET(output, facts.run(sets));
    if (output.exitStatus != 0 && !output.mentions({"No resource quota set"}))
        return fail(plainFailure(sets.command, output));
    return parseQuotaRules(QString::fromUtf8(output.out));
}

Result<thresholds::Site> readHostGroups(FactSet& facts)
{
    DECK_LET(text, facts.text(queries::hostGroups()));
    thresholds::Site site;
    for (const Edit& group : parseAttributes(text))
        site.hostGroups[group.name] = group.value.split(' ', Qt::SkipEmptyParts);
    return site;
}

Result<QList<InstanceOffers>> readOffers(FactSet& facts)
{
    DECK_TRY(facts.get(loadStatus));
    return parseOffers(facts[loadStatus]);
}

Result<QHash<QString, QStringList>> readGroupsByHost(FactSet& facts)
{
    DECK_TRY(facts.get(hostGroups));
    QHash<QString, QStringList> groups;
    for (const auto& [group, hosts] : facts[hostGroups].hostGroups.asKeyValueRange()) {
        for (const QString& host : hosts)
            groups[host] << group;
    }
    return groups;
}

Result<std::shared_ptr<const Tuning>> readTuning(FactSet& facts)
{
    DECK_LET(configs, facts.get(queueConfigs));
    DECK_TRY(facts.get(loadStatus));
    QList<thresholds::InstanceLoad> loads = parseInstances(facts[loadStatus]);
    DECK_LET(qhost, readXml(facts, queries::hostSlots(), u"qhost"));
    addHostSlots(loads, qhost);
    DECK_LET(complexes, facts.get(complexList));
    DECK_LET(groups, facts.get(hostGroups));
    thresholds::Site site{configs, loads, complexes};
    site.hostGroups = groups.hostGroups;
    return std::make_shared<const thresholds::ThresholdTuning>(site);
}

Result<QList<Fault>> readFaults(FactSet& facts)
{
    DECK_LET(instances, facts.get(queueInstances));
    DECK_LET(errors, facts.get(jobErrors));
    QList<Fault> found = errors;
    // A large or missing accounting file costs only the hosts' names.
    const QMap<QString, QString> hosts =
        attributesIn(found.isEmpty() ? QString() : facts.text(queries::failedStarts()).value_or(QString()));
    for (Fault& fault : found)
        fault.host = hosts.value(fault.subject());
    for (const thresholds::InstanceLoad& load : instances) {
        const QueueInstance& instance = load.instance;
        if (instance.isInError())
            found << Fault{.clearing = {{kinds::queueError, instance.name()}, instance.errorMessage, std::nullopt},
                           .cause = Cause::QueueError,
                           .message = instance.errorMessage,
                           .host = instance.host};
    }
    return found;
}

Result<std::optional<Accounting>> readFinishedJobs(FactSet& facts, const QDateTime& since)
{
    DECK_LET(text, facts.text(queries::finishedJobs(since)));
    return parseFinishedJobs(text);
}

Result<QStringList> readNotRerunnable(FactSet& facts, const QList<Job>& jobs)
{
    // Only these two lines leave the head node, since the rest holds the jobs' environments.
    constexpr auto script = R"(text=$(qstat -j "$0") && printf '%s\n' "$text" |
awk '/^job_number:/ { job = $2 } /^restart:/ { print job, $2 }')";
    DECK_LET(text, facts.text({"gridengine/rerunnable", query({"sh", "-c", script, idsOfWholeJobs(jobs).join(',')})}));
    const QMap<QString, QString> asked = attributesIn(text);
    DECK_LET(configs, facts.get(queueConfigs));
    QStringList refused;
    for (const Job& job : jobs) {
        const auto config = std::ranges::find(configs, job.queue, &thresholds::QueueConfig::name);
        const bool queueReruns = config != configs.end() && config->attributes.value("rerun").values().contains("TRUE");
        if (asked.value(job.whole().text, queueReruns ? "y" : "n") != "y")
            refused << job.id.text;
    }
    return refused;
}

Result<Priorities> readPriorities(FactSet& facts)
{
    DECK_LET(configuration, facts.get(schedulerConfiguration));
    // Open Cluster Scheduler gives the tickets only with -ext, and the urgency only with -urg.
    DECK_LET(qstat, readStatus(facts, "gridengine/priorities", {"-f", "-pri", "-ext", "-urg", "-s", "p", "-u", "*"}));
    return parsePriorities(qstat, configuration);
}

Result<QString> readNodeText(FactSet& facts, const Node& node)
{
    return facts.text({"gridengine/host/" + node.name, query({"qhost", "-F", "-q", "-h", node.name})});
}

Result<QString> readJobText(FactSet& facts, const Job& job)
{
    return facts.text(queries::job(job));
}

Result<QMap<QString, QString>> readAllSettings(FactSet& facts)
{
    DECK_LET(global, facts.text({"gridengine/global-configuration", query({"qconf", "-sconf"})}));
    DECK_LET(ofScheduler, facts.get(schedulerConfiguration));
    QMap<QString, QString> settings;
    for (const Edit& attribute : parseAttributes(global + '\n' + ofScheduler)) {
        if (!attribute.name.startsWith('#'))
            settings[attribute.name] = attribute.value;
    }
    return settings;
}

Result<UsageList> readUsage(FactSet& facts, const Period& period)
{
    DECK_LET(text, facts.text(queries::finishedJobs(period.from)));
    const std::optional<Accounting> accounting = parseFinishedJobs(text);
    if (!accounting)
        return fact::usageOfEndedJobs.read(facts, period);
    if (!accounting->gap.isEmpty())
        facts.addGap(accounting->gap);
    return UsageList{.jobs = parseUsage(text, period.until), .countsGpus = false};
}

Result<JobOutput> readJobOutput(FactSet& facts, const Job& job)
{
    // Not the fact jobText, of which a snapshot has only a part.
    DECK_LET(details, facts.text({"gridengine/job-files", queries::job(job).command}));
    const auto tailOfStream = [&](Stream stream) {
        const auto [path, usualName] = outputPathOf(job, details, stream);
        // The path may be that of a folder.
        const Result<JobOutput> inFolder = tailOf(facts, path + '/' + usualName);
        return inFolder ? inFolder : tailOf(facts, path);
    };
    return withErrors(tailOfStream(Stream::Output), tailOfStream(Stream::Errors));
}

Result<QStringList> readPreemptingQueues(FactSet& facts)
{
    DECK_LET(configs, facts.get(queueConfigs));
    QStringList names;
    for (const thresholds::QueueConfig& config : configs) {
        const thresholds::ScopedValues subordinates = config.attributes.value("subordinate_list");
        if (std::ranges::any_of(subordinates, [](const QString& list) { return list != "NONE"; }))
            names << config.name;
    }
    return names;
}

Result<std::optional<ProbeJobStatus>> readProbeJob(FactSet& facts, const ProbeJob& job)
{
    DECK_LET(qstat, readStatus(facts, "gridengine/own-jobs", {"-f", "-r"}));
    QList<Job> parts = parseJobs(qstat, facts.now());
    parts.removeIf([&](const Job& part) { return part.name != job.name; });
    if (const std::optional<ProbeJobStatus> status = statusInQueue(parts))
        return status;
    // qacct fails until the first record has been flushed.
    DECK_LET(records, facts.run({"gridengine/probe-job", query({"qacct", "-j", job.name})}));
    return statusInAccounting(QString::fromUtf8(records.out),
                              std::max<qsizetype>({job.nodes.size(), job.sweepTasks, 1}));
}

} // namespace

constexpr Fact<QList<thresholds::InstanceLoad>> queueInstances{{"queue-instances", Cost::Controller}, readInstances};
constexpr Fact<QList<thresholds::QueueConfig>> queueConfigs{{"queue-configurations", Cost::Controller},
                                                            readQueueConfigs};
constexpr Fact<QString> schedulerConfiguration{{"scheduler-configuration", Cost::Controller},
                                               readAnswerTo<queries::schedulerConfiguration>};
constexpr Fact<Element> loadStatus{{"loads", Cost::Controller}, readLoadStatus};
constexpr Fact<QList<thresholds::Resource>> complexList{{"complexes", Cost::Controller}, readComplexes};
constexpr Fact<thresholds::Site> hostGroups{{"host-groups", Cost::Controller}, readHostGroups};
constexpr Fact<QHash<QString, QStringList>> groupsByHost{{"groups-by-host", Cost::Controller}, readGroupsByHost};
constexpr Fact<QList<InstanceOffers>> instanceOffers{{"offers", Cost::Controller}, readOffers};
constexpr Fact<QList<QuotaRule>> quotaRules{{"quota-rules", Cost::Controller}, readQuotaRules};
constexpr Fact<QList<Fault>> jobErrors{{"job-errors", Cost::Controller}, readJobErrors};

Result<Element> readStatus(FactSet& facts, const QString& key, const QStringList& options)
{
    return readXml(facts, queries::status(key, options), u"job_info");
}

QMap<QString, QString> readEnvironment(FactSet& facts, const Job& job)
{
    const QString name = environmentOf(job);
    if (name.isEmpty() || name.contains('*'))
        return {};
    return attributesIn(facts.text(queries::parallelEnvironment(name)).value_or(QString()));
}

QList<Job> runningJobsIn(FactSet& facts)
{
    return facts.get(runningJobs).value_or(QList<Job>());
}

Readers gridEngineReaders()
{
    Readers readers;
    addHostReaders(readers);
    addRunReaders(readers);
    addNeedsReaders(readers);
    addJobOptionReaders(readers);
    readers.add(fact::info, readInfo);
    readers.add(fact::account, readAccount);
    readers.add(fact::nodes, readNodes);
    readers.add(fact::jobs, readJobs);
    readers.add(fact::queues, readQueues);
    readers.add(fact::reservations, readReservations);
    readers.add(fact::finishedJobs, readFinishedJobs);
    readers.add(fact::tuning, readTuning);
    readers.add(fact::limits, readLimitTuning);
    readers.add(fact::bootTimes, readUnixBootTimes);
    readers.add(fact::faults, readFaults);
    readers.add(fact::priorities, readPriorities);
    readers.add(fact::preemptingQueues, readPreemptingQueues);
    readers.add(fact::notRerunnable, readNotRerunnable);
    readers.add(fact::jobText, readJobText);
    readers.add(fact::jobOutput, readJobOutput);
    readers.add(fact::allSettings, readAllSettings);
    readers.add(fact::usageOfEndedJobs, readUsage);
    readers.add(fact::nodeText, readNodeText);
    readers.add(fact::probeJobStatus, readProbeJob);
    return readers;
}

} // namespace deck::gridengine
