#include "backends/slurm/SlurmFacts.h"

#include "backends/slurm/PartitionTuning.h"
#include "backends/slurm/SlurmAccounting.h"
#include "backends/slurm/SlurmCommands.h"
#include "backends/slurm/SlurmConfiguration.h"
#include "backends/slurm/SlurmFaults.h"
#include "backends/slurm/SlurmJobs.h"
#include "backends/slurm/SlurmLeastTimes.h"
#include "backends/slurm/SlurmListing.h"
#include "backends/slurm/SlurmNodes.h"
#include "backends/slurm/SlurmPriority.h"
#include "backends/slurm/SlurmPrivacy.h"
#include "backends/slurm/SlurmProbeJobs.h"
#include "backends/slurm/SlurmQueries.h"
#include "backends/slurm/SlurmQueues.h"
#include "backends/slurm/SlurmRequests.h"
#include "backends/slurm/SlurmRuns.h"
#include "backends/slurm/SlurmWaiting.h"
#include "backends/slurm/config/ConfigurationTuning.h"
#include "backends/slurm/hosts/SlurmHosts.h"
#include "backends/slurm/limits/AccountingTuning.h"
#include "backends/slurm/usage/AccountTree.h"
#include "backends/slurm/usage/HeldGpus.h"
#include "backends/slurm/usage/JobSteps.h"
#include "backends/slurm/usage/NodeEvents.h"
#include "base/HostList.h"
#include "facts/Remembered.h"
#include "facts/UsageFacts.h"
#include "schedulers/UnixFacts.h"

#include <QRegularExpression>

namespace deck::slurm {
namespace {

template <Query (*Question)()>
Result<QString> readWidened(FactSet& facts)
{
    return ask(facts, Question());
}

Result<Requests> readRequestsOfAll(FactSet& facts)
{
    DECK_LET(dialect, facts.get(squeueDialect));
    DECK_LET(text, ask(facts, queries::requests(dialect)));
    return parseRequests(text);
}

constexpr Fact<Requests> requestsOfAll{{"all-requests", Cost::Controller}, readRequestsOfAll};

Result<SchedulerInfo> readInfo(FactSet& facts)
{
    static const QRegularExpression scheduling(
        "^(Scheduler(Type|Parameters)|SelectType.*|Preempt(Type|Mode)|Priority(Type|Flags)|TopologyPlugin|"
        "JobSubmitPlugins|MaxArraySize|MaxJobCount|ReturnToService|Prolog|Epilog|HealthCheckProgram)$");
    DECK_LET(configuration, facts.get(runningConfiguration));
    SchedulerInfo info{"Slurm", configuration["SLURM_VERSION"]};
    if (info.version.isEmpty())
        return unreadable("scontrol", facts[configurationText]);
    for (const auto& [key, value] : configuration.asKeyValueRange()) {
        if (!value.isEmpty() && scheduling.match(key).hasMatch())
            info.settings[key] = value;
    }
    return info;
}

Result<Account> readAccount(FactSet& facts)
{
    DECK_LET(configuration, facts.get(runningConfiguration));
    DECK_LET(login, facts.get(unixLogin));
    QStringList administrators{"root", configuration["SlurmUser"].section('(', 0, 0)};
    const QString levels =
        administrators.contains(login.user) ? QString() : ask(facts, queries::administrators()).value_or(QString());
    for (const QString& line : levels.split('\n')) {
        if (line.endsWith("|Administrator"))
            administrators << line.section('|', 0, 0);
    }
    DECK_LET(account, accountAmong(facts, administrators, "scontrol",
                                   Tr::tr("The account needs AdminLevel=Admin in sacctmgr, or sudo.")));
    DECK_LET(hidden, facts.get(fact::blindSpot));
    account.seesAllJobs = hidden.isEmpty() || !configuration["PrivateData"].contains("jobs");
    return account;
}

Result<QList<Node>> readNodes(FactSet& facts)
{
    DECK_LET(text, ask(facts, queries::nodes()));
    return parseNodes(text);
}

Result<QList<Queue>> readPartitions(FactSet& facts)
{
    DECK_LET(text, facts.get(partitionText));
    return parsePartitions(text);
}

Result<QList<Reservation>> readReservations(FactSet& facts)
{
    DECK_LET(text, ask(facts, queries::reservations()));
    return parseReservations(text);
}

Result<std::shared_ptr<const Tuning>> readTuning(FactSet& facts)
{
    DECK_LET(partitions, facts.get(partitionText));
    DECK_LET(jobs, readJobsWithLeastTimes(facts));
    DECK_LET(requests, facts.get(requestsOfAll));
    QHash<QString, Mebibytes> memory;
    for (const auto& [id, request] : requests.asKeyValueRange())
        memory[id] = request.memoryPerNode;
    return std::make_shared<const PartitionTuning>(parsePartitionLimits(partitions), jobs, memory);
}

Result<QList<Fault>> faultsAmong(FactSet& facts, const QList<Job>& jobs, const QString& key)
{
    DECK_LET(tasks, withTasksUnfolded(facts, jobs, key));
    DECK_LET(nodes, facts.get(fact::nodes));
    QList<Node> drained;
    std::ranges::copy_if(nodes, std::back_inserter(drained), [](const Node& node) { return !node.reason.isEmpty(); });
    QList<Fault> found;
    for (const Job& job : std::as_const(tasks)) {
        if (std::optional<Fault> fault = faultOf(job)) {
            if (fault->cause == Cause::LaunchFailed)
                fault->host = hostOfFailedLaunch(job, drained);
            found << std::move(*fault);
        }
    }
    return found;
}

Result<QList<Fault>> readFaults(FactSet& facts)
{
    DECK_LET(jobs, facts.get(fact::jobs));
    return faultsAmong(facts, jobs, "slurm/tasks");
}

Result<QList<Fault>> readFaultsOfJob(FactSet& facts, const Job& job)
{
    // It is the same question as for all jobs, but about fewer arrays, so a snapshot's answer will do.
    return faultsAmong(facts, {job}, "slurm/tasks");
}

Result<std::optional<Accounting>> readFinishedJobs(FactSet& facts, const QDateTime& since)
{
    const Result<QString> text = ask(facts, queries::finishedJobs(since));
    if (!text && text.error().message.contains("accounting storage is disabled"))
        return std::nullopt;
    DECK_TRY(text);
    DECK_LET(finished, parseFinishedJobs(*text, separatorIn(text->left(100).toUtf8())));
    return Accounting{finished};
}

Result<QString> readJobText(FactSet& facts, const Job& job)
{
    return ask(facts, queries::job(firstTaskOf(job)));
}

/// Whether an owner has several waiting jobs or arrays of one name. Only those can be taken for one kind.
bool hasNamesakes(const QList<Job>& jobs)
{
    QHash<std::pair<QString, QString>, QString> firstOfName;
    for (const Job& job : jobs) {
        if (!job.isWaiting())
            continue;
        const QString whole = job.array.value_or(job.id).text;
        QString& first = firstOfName[{job.user, job.name}];
        if (!first.isEmpty() && first != whole)
            return true;
        first = whole;
    }
    return false;
}

/// By job. Old versions of squeue print these only with --format, so they take a listing of their own.
Result<QHash<QString, QString>> readExcludedNodes(FactSet& facts, const QList<Job>& jobs)
{
    DECK_LET(dialect, facts.get(squeueDialect));
    QHash<QString, QString> excluded;
    if (!dialect.exclusionField.isEmpty() || !hasNamesakes(jobs))
        return excluded;
    const Result<QString> text =
        ask(facts, {"slurm/excluded-nodes",
                    query({"squeue", "--all", "--noheader", dialect.waitingStates, "--format=%i %x"}), Disclosure()});
    if (!text.failedWith(ErrorKind::NotRecorded))
        DECK_TRY(text);
    for (const QString& line : text.value_or(QString()).split('\n', Qt::SkipEmptyParts))
        excluded[line.section(' ', 0, 0)] = line.section(' ', 1);
    return excluded;
}

Result<QStringList> readRequests(FactSet& facts, const QList<Job>& jobs)
{
    DECK_LET(requests, facts.get(requestsOfAll));
    DECK_LET(excluded, readExcludedNodes(facts, jobs));
    QStringList fingerprints;
    for (const Job& job : jobs)
        fingerprints << QString::number(
            qHashMulti(0, requests.value(job.id.text).fingerprint, excluded.value(job.id.text)));
    return fingerprints;
}

Result<QStringList> readNotRerunnable(FactSet& facts, const QList<Job>& jobs)
{
    DECK_LET(text, askAboutJobs(facts, "slurm/rerunnable",
                                {"--states=running,suspended", "--Format=jobarrayid:40,requeue:4,batchflag:4"},
                                idsOfJobs(jobs)));
    QStringList rerunnable;
    for (const QString& line : text.split('\n')) {
        const QStringList fields = line.split(' ', Qt::SkipEmptyParts);
        if (fields.size() == 3 && fields[1] != "0" && fields[2] != "0")
            rerunnable << fields[0];
    }
    return without(idsOfJobs(jobs), rerunnable);
}

/// FUTURE nodes count towards the size of the cluster.
Result<QList<Node>> readNodesWithFuture(FactSet& facts)
{
    const Result<QString> text = ask(facts, queries::nodesWithFuture());
    return text ? parseNodes(*text) : facts.get(fact::nodes);
}

Result<Priorities> prioritiesAmong(FactSet& facts, const QList<Job>& jobs)
{
    DECK_LET(configuration, facts.get(runningConfiguration));
    if (!configuration["PriorityType"].endsWith("multifactor"))
        return totalPrioritiesOf(jobs);
    if (std::ranges::none_of(jobs, &Job::hasPriority))
        return Priorities();
    DECK_LET(sprio, ask(facts, queries::priorities()));
    DECK_LET(nodes, configuration["PriorityWeightJobSize"].toDouble() > 0 ? readNodesWithFuture(facts)
                                                                          : facts.get(fact::nodes));
    DECK_LET(requests, facts.get(requestsOfAll));
    DECK_LET(queues, facts.get(fact::queues));
    return parsePriorities(sprio, requests, jobs, configuration, nodes, queues);
}

Result<Priorities> readPriorities(FactSet& facts)
{
    DECK_LET(jobs, facts.get(fact::jobs));
    return prioritiesAmong(facts, jobs);
}

Result<Priorities> readLeadingPriorities(FactSet& facts)
{
    DECK_LET(jobs, facts.get(fact::jobs));
    const QList<Job> leading = leadingJobs(jobs);
    const QStringList ids = idsOfWholeJobs(leading);
    const QSet<QString> compared(ids.begin(), ids.end());
    const auto isLeftOut = [&](const Job& job) {
        return job.hasPriority() && !compared.contains(job.array.value_or(job.id).text);
    };
    if (std::ranges::any_of(jobs, isLeftOut))
        facts.addGap(Tr::tr("Only the priorities of the first %L1 waiting jobs were compared.").arg(leading.size()));
    return prioritiesAmong(facts, leading);
}

Result<QString> readNodeText(FactSet& facts, const Node& node)
{
    return ask(facts, queries::node(node.name));
}

Result<JobOutput> readJobOutput(FactSet& facts, const Job& job)
{
    static const QRegularExpression line("^   StdOut=(.*)$", QRegularExpression::MultilineOption);
    // Not the fact jobText, of which a snapshot has only a part.
    DECK_LET(text, ask(facts, {"slurm/job-files", queries::job(firstTaskOf(job)).command}));
    const QString path = line.match(text).captured(1);
    if (path.isEmpty())
        return fail(ErrorKind::Failed, Tr::tr("This job has no output file, which is normal for an interactive job."));
    static const QRegularExpression errorLine("^   StdErr=(.+)$", QRegularExpression::MultilineOption);
    const QString errorPath = errorLine.match(text).captured(1);
    if (errorPath.isEmpty() || errorPath == path)
        return tailOf(facts, path);
    return withErrors(tailOf(facts, path), tailOf(facts, errorPath));
}

Result<QStringList> readPreemptingPartitions(FactSet& facts)
{
    DECK_LET(configuration, facts.get(runningConfiguration));
    DECK_LET(text, facts.get(partitionText));
    return parsePreemptingPartitions(text, configuration["PreemptType"]);
}

} // namespace

constexpr Fact<QString> partitionText{{"partitions", Cost::Controller}, readWidened<queries::partitions>};
constexpr Fact<QString> limitText{{"limits", Cost::Controller}, readWidened<queries::limits>};

Readers slurmReaders()
{
    Readers readers;
    addPrivacyReaders(readers);
    addHostReaders(readers);
    addRunReaders(readers);
    addUsageReaders(readers);
    readers.add(fact::heldGpus, readHeldGpus);
    readers.add(fact::accountTree, readAccountTree);
    readers.add(fact::accountedEvents, readAccountedEvents);
    readers.add(fact::allSettings, [](FactSet& facts) { return facts.get(runningConfiguration); });
    readers.add(squeueDialect, remembered<SqueueDialect>(1h, squeueDialect.read));
    readers.add(fact::info, readInfo);
    readers.add(fact::account, readAccount);
    readers.add(fact::nodes, readNodes);
    readers.add(fact::jobs, listAllJobs);
    readers.add(fact::jobsNamed, listJobsNamed);
    readers.add(fact::listedId, listedIdOf);
    readers.add(fact::queues, readPartitions);
    readers.add(fact::reservations, readReservations);
    readers.add(fact::finishedJobs, readFinishedJobs);
    readers.add(fact::tuning, readTuning);
    readers.add(fact::limits, readAccountingTuning);
    readers.add(fact::configurationFile, readConfigurationTuning);
    readers.add(fact::faults, readFaults);
    readers.add(fact::faultsOfJob, readFaultsOfJob);
    readers.add(fact::priorities, readPriorities);
    readers.add(fact::leadingPriorities, readLeadingPriorities);
    readers.add(fact::preemptingQueues, readPreemptingPartitions);
    readers.add(fact::needs, readNeeds);
    readers.add(fact::requests, readRequests);
    readers.add(fact::notRerunnable, readNotRerunnable);
    readers.add(fact::jobText, readJobText);
    readers.add(fact::jobOutput, readJobOutput);
    readers.add(fact::nodeText, readNodeText);
    addProbeJobReaders(readers);
    return readers;
}

} // namespace deck::slurm
