#include "facts/Facts.h"

#include "base/HostList.h"
#include "base/Utc.h"
#include "model/Dependencies.h"

#include <future>

namespace deck {
namespace {

Result<Snapshot> readPoll(FactSet& facts)
{
    // The transport remembers a failed login, so asking for both at once does not try it twice.
    auto readingJobs = std::async(std::launch::async, [&] { return facts.get(fact::jobs); });
    DECK_LET(nodes, facts.get(fact::nodes));
    DECK_LET(queues, facts.get(fact::queues));
    DECK_LET(reservations, facts.get(fact::reservations));
    DECK_LET(blindSpot, facts.get(fact::blindSpot));
    DECK_LET(jobs, readingJobs.get());
    return Snapshot{facts.now(), nodes, jobs, queues, reservations, blindSpot};
}

Result<Priorities> readTotalPriorities(FactSet& facts)
{
    DECK_LET(jobs, facts.get(fact::jobs));
    return totalPrioritiesOf(jobs);
}

Result<Priorities> readAllPriorities(FactSet& facts)
{
    return facts.get(fact::priorities);
}

Result<JobNeeds> readListedNeeds(FactSet&, const Job& job)
{
    JobNeeds needs{.prerequisites = prerequisitesIn(job.spec->dependency)};
    // Unless it needs them all, these are only the nodes to choose from.
    if (const QStringList nodes = hostsNamedBy(job.spec->requestedNodes); nodes.size() <= std::max(job.nodeCount, 1))
        needs.requiredNodes = nodes;
    return needs;
}

Result<QStringList> readListedRequests(FactSet&, const QList<Job>& jobs)
{
    QStringList requests;
    for (const Job& job : jobs)
        requests << job.spec->requests;
    return requests;
}

Result<HeadNodeClock> readOwnClock(FactSet& facts)
{
    return HeadNodeClock{facts.now()};
}

Result<QList<PathState>> readNoPaths(FactSet&, const QList<PathNeed>& needs)
{
    return QList<PathState>(needs.size(), PathState::Unknown);
}

Result<QList<Job>> readAllJobs(FactSet& facts, const QStringList&)
{
    return facts.get(fact::jobs);
}

Result<JobId> readSameId(FactSet&, const JobId& id)
{
    return id;
}

Result<QList<Fault>> readAllFaults(FactSet& facts, const Job&)
{
    return facts.get(fact::faults);
}

Result<QList<Job>> readTasksOfRanges(FactSet&, const QList<Job>& jobs)
{
    return expandArrays(jobs);
}

Result<QList<Process>> readNoProcesses(FactSet& facts, const Node&)
{
    return fail(ErrorKind::Refused, facts.traits().lacking[Feature::NodeProcesses]);
}

Result<QHash<QString, ProbeJobStatus>> readEachProbeJob(FactSet& facts, const QList<ProbeJob>& jobs)
{
    QHash<QString, ProbeJobStatus> statuses;
    for (const ProbeJob& job : jobs) {
        DECK_LET(status, facts.get(fact::probeJobStatus, job));
        if (status)
            statuses.insert(job.name, *status);
    }
    return statuses;
}

Result<QHash<QString, QDateTime>> readListedBootTimes(FactSet&, const QList<Node>& nodes)
{
    QHash<QString, QDateTime> times;
    for (const Node& node : nodes) {
        if (node.bootTime.isValid())
            times.insert(node.name, node.bootTime);
    }
    return times;
}

} // namespace

HeadNodeClock HeadNodeClock::toldIn(const CommandOutput& answer, qint64 secondsSince1970)
{
    // The answer took its time to arrive.
    constexpr Seconds uncertainty = 2s;
    const QDateTime time = QDateTime::fromSecsSinceEpoch(secondsSince1970, utcZone);
    const Seconds lead(answer.received.secsTo(time));
    return {time, std::chrono::abs(lead) > uncertainty ? lead : 0s};
}

namespace fact {

constexpr Fact<SchedulerInfo> info{{"scheduler", Cost::Controller}};
constexpr Fact<Account> account{{"account", Cost::Controller}, readsAsEmpty};
constexpr Fact<HeadNodeClock> clock{{"clock", Cost::Cheap}, readOwnClock};
constexpr Fact<QString> loginName{{"login-name", Cost::Cheap}, readsAsEmpty};
constexpr Fact<QString> blindSpot{{"blind-spot", Cost::Cheap}, readsAsEmpty};
constexpr Fact<QString> accountingBlindSpot{{"accounting-blind-spot", Cost::Accounting}, readsAsEmpty};
constexpr FactOf<std::optional<RemoteFile>, LogSource> log{{"log", Cost::Cheap}, readsAsEmpty};
constexpr FactOf<QList<PathState>, QList<PathNeed>> paths{{"paths", Cost::Cheap}, readNoPaths};

constexpr Fact<QList<Node>> nodes{{"nodes", Cost::Controller}};
constexpr Fact<QList<Job>> jobs{{"jobs", Cost::Controller}};
constexpr Fact<QList<Queue>> queues{{"queues", Cost::Controller}};
constexpr Fact<QList<Reservation>> reservations{{"reservations", Cost::Controller}, readsAsEmpty};
constexpr Fact<Snapshot> poll{{"lists", Cost::Controller}, readPoll};
constexpr FactOf<QList<Snapshot>, QDateTime> pollsBefore{{"past-polls", Cost::Cheap}, readsAsEmpty};
constexpr FactOf<std::optional<Accounting>, QDateTime> finishedJobs{{"finished-jobs", Cost::Accounting}};

constexpr Fact<std::shared_ptr<const Tuning>> tuning{{"queue-limits", Cost::Controller}};
constexpr Fact<std::shared_ptr<const Tuning>> limits{{"user-limits", Cost::Controller}};
constexpr Fact<std::shared_ptr<const Tuning>> configurationFile{{"editable-configuration", Cost::Cheap}};
constexpr Fact<QList<Fault>> faults{{"faults", Cost::Controller}};
constexpr Fact<Priorities> priorities{{"priorities", Cost::Controller}, readTotalPriorities};
constexpr Fact<Priorities> leadingPriorities{{"leading-priorities", Cost::Controller}, readAllPriorities};
constexpr Fact<std::optional<DeferralFacts>> deferralFacts{{"deferral-settings", Cost::Controller}, readsAsEmpty};
constexpr Fact<QStringList> preemptingQueues{{"preempting-queues", Cost::Controller}};

constexpr FactOf<QList<Job>, QStringList> jobsNamed{{"named-jobs", Cost::Controller}, readAllJobs};
constexpr FactOf<JobId, JobId> listedId{{"listed-id", Cost::EachSubject}, readSameId};
constexpr FactOf<QList<Fault>, Job> faultsOfJob{{"faults-of-job", Cost::EachSubject}, readAllFaults};
constexpr FactOf<QList<Job>, QList<Job>> tasks{{"tasks", Cost::Controller}, readTasksOfRanges};
constexpr FactOf<JobNeeds, Job> needs{{"needs", Cost::EachSubject}, readListedNeeds};
constexpr FactOf<QStringList, QList<Job>> requests{{"requests", Cost::Controller}, readListedRequests};
constexpr Fact<QSet<QString>> jobsNotReserving{{"jobs-not-reserving", Cost::Controller}, readsAsEmpty<QSet<QString>>};
constexpr FactOf<QStringList, QList<Job>> notRerunnable{{"not-rerunnable", Cost::Controller}, readsAsEmpty};
constexpr FactOf<QString, Job> jobText{{"job-text", Cost::EachSubject}};
constexpr FactOf<JobOutput, Job> jobOutput{{"job-output", Cost::EachSubject}};
constexpr FactOf<QString, Node> nodeText{{"node-text", Cost::EachSubject}};
constexpr FactOf<QList<Process>, Node> processes{{"processes", Cost::EachSubject}, readNoProcesses};
constexpr Fact<QString> headNodeName{{"head-node-name", Cost::Cheap}, readsAsEmpty<QString>};
constexpr FactOf<QHash<QString, QDateTime>, QList<Node>> bootTimes{{"boot-times", Cost::Cheap}, readListedBootTimes};

constexpr FactOf<QString, ProbeJob> objection{{"objection", Cost::Controller}, readsAsEmpty};
constexpr FactOf<std::optional<ProbeJobStatus>, ProbeJob> probeJobStatus{{"probe-job", Cost::EachSubject}};
constexpr FactOf<QHash<QString, ProbeJobStatus>, QList<ProbeJob>> probeJobStatuses{{"probe-jobs", Cost::Controller},
                                                                                   readEachProbeJob};

} // namespace fact

} // namespace deck
