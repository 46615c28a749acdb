#include "backends/practice/PracticeWorld.h"

#include "backends/practice/PracticeCloud.h"
#include "backends/practice/PracticeDeferral.h"
#include "backends/practice/PracticeGroup.h"
#include "backends/practice/PracticePriority.h"

#include "backends/practice/PracticeActions.h"
#include "backends/practice/PracticeEdits.h"
#include "backends/practice/PracticeHealth.h"
#include "base/Utc.h"
#include <array>

namespace deck::practice {
namespace {

constexpr int clusterSize = 64;
constexpr int firstGpuNode = 57;
constexpr int coresPerNode = 32;
constexpr Mebibytes memoryPerCore{4096};

QString nodeName(int number)
{
    return QString("node%1").arg(number, 2, 10, QChar('0'));
}

Seconds simulatedSince(const QDateTime& time)
{
    return Seconds(time.msecsTo(QDateTime::currentDateTimeUtc()) * timeSpeed / 1000);
}

/// The ordinary job on a node, if it has one. It ends a simulated minute after the node goes offline.
std::optional<Job> jobOn(const State& state, int number)
{
    static constexpr std::array names{"climate-ensemble", "cfd-wing", "genome-align", "md-protein", "seismic-stack"};
    static constexpr std::array users{"user1", "user2", "user3", "user4", "user5"};
    const QString node = nodeName(number);
    const bool drained = state.offline.contains(node) && simulatedSince(state.offline[node].since) > 1min;
    if (number % 5 > 2 || drained || state.down.contains(node))
        return std::nullopt;

    const QDateTime now = QDateTime::currentDateTimeUtc();
    const Seconds age((now.toSecsSinceEpoch() + qint64{number} * 2711) % Seconds(8h).count());
    const bool usesGpu = number >= firstGpuNode;
    const int cores = number % 5 == 0 ? coresPerNode / 4 : coresPerNode;
    const size_t owner = number * 7 / 3 % names.size();
    return Job{.id = {QString::number(4100 + number)},
               .name = usesGpu ? "train-model" : names[owner],
               .user = users[owner],
               .account = "research",
               .queue = usesGpu ? "gpu" : "batch",
               .state = JobState::Running,
               .schedulerState = "running",
               .cores = cores,
               .nodeCount = 1,
               .nodes = node,
               .priority = 1000,
               .submitted = now.addSecs(-age.count() - 300),
               .started = now.addSecs(-age.count()),
               .runTime = age,
               .timeLimit = 12h,
               .spec = JobSpec{.directory = QString("/home/") + users[owner],
                               .qos = "normal",
                               .memory = Mebibytes{memoryPerCore.count * cores},
                               .gpus = usesGpu ? cores / 8 : 0,
                               .gpuType = usesGpu ? "a100" : ""}};
}

void setAvailability(Node& node, const State& state)
{
    node.offline = state.offline.contains(node.name);
    node.down = state.down.contains(node.name);
    const Outage outage = (node.offline ? state.offline : state.down).value(node.name);
    node.reason = outage.reason;
    node.reasonTime = outage.since;
    if (node.down)
        node.state = NodeState::Down;
    else if (node.offline)
        node.state = node.coresInUse > 0 ? NodeState::Draining : NodeState::Offline;
    else
        node.state = stateByUse(node);
    node.schedulerState = nodeStateKeys[node.state];
}

/// The incident itself: a sweep with one task running and the rest waiting beside idle nodes.
QList<Job> sweep(const State& state)
{
    const int running = sweepsAreStarved(state) ? 1 : 24;
    const QDateTime submitted =
        QDateTime::fromSecsSinceEpoch(QDateTime::currentSecsSinceEpoch() / 3600 * 3600 - 5400, utcZone);
    const Job waiting{.id = {QString("4200_[%1-500]").arg(running + 1)},
                      .array = JobId{"4200"},
                      .tasks = {{running + 1, 500}},
                      .name = "parametric-sweep",
                      .user = "user1",
                      .account = "research",
                      .queue = "batch",
                      .state = JobState::Pending,
                      .waitsForNodes = sweepsAreStarved(state),
                      .schedulerState = "pending",
                      .reason = "Resources",
                      .cores = 1,
                      .nodeCount = 1,
                      .priority = 20'000,
                      .submitted = submitted,
                      .timeLimit = 1h,
                      .spec = JobSpec{"/home/user1"}};
    Job started = waiting;
    started.waitsForNodes = false;
    started.id = {running == 1 ? "4200_1" : QString("4200_[1-%1]").arg(running)};
    started.tasks = {{1, running}};
    started.state = JobState::Running;
    started.schedulerState = "running";
    started.reason.clear();
    started.runTime = 10min;
    started.started = submitted.addSecs(4800);
    return {started, waiting};
}

} // namespace

State freshState()
{
    const QDateTime now = QDateTime::currentDateTimeUtc();
    State state{.offline = {{nodeName(13), {"Fan replacement, ticket 4711", now.addDays(-2)}}},
                .down = {{nodeName(38), {"Not responding", now.addSecs(-7200)}}},
                .cloud = freshCloud(),
                .group = freshGroup()};
    do {
        state.badNode = nodeName(QRandomGenerator::global()->bounded(1, clusterSize + 1));
    } while (!sweepsAreStarved(state));
    return state;
}

bool sweepsAreStarved(const State& state)
{
    return !state.offline.contains(state.badNode) && !state.down.contains(state.badNode);
}

QList<Node> nodesOf(const State& state)
{
    QList<Node> nodes;
    for (int number = 1; number <= clusterSize; ++number) {
        const bool hasGpus = number >= firstGpuNode;
        const Job job = jobOn(state, number).value_or(Job());
        const int used = state.lastActions.contains(job.id.text) ? 0 : job.cores;
        Node node{.name = nodeName(number),
                  .cores = coresPerNode,
                  .coresInUse = used,
                  .memory = {memoryPerCore.count * coresPerNode},
                  .memoryInUse = {memoryPerCore.count * used},
                  .load = used * (0.9 + number % 10 * 0.01) + 0.02,
                  .gpus = hasGpus ? 4 : 0,
                  .gpusInUse = hasGpus ? used / 8 : 0,
                  .features = {hasGpus ? "gpu" : "cpu", "rack" + QString::number((number + 15) / 16)},
                  .queues = hasGpus ? QStringList{"batch", "gpu"} : QStringList{"batch"},
                  .version = schedulerVersion,
                  .bootTime = bootTimeOf(state, nodeName(number))};
        if (hasGpus)
            node.devices = {{"gpu", "a100", node.gpus}};
        setAvailability(node, state);
        if (node.down)
            node.load.reset();
        nodes << node;
    }
    for (Node& node : groupNodes(state.group) + oakNodes(state)) {
        setAvailability(node, state);
        nodes << node;
    }
    return nodes + cloudNodes(state.cloud);
}

QList<Job> jobsOf(const State& state)
{
    QList<Job> jobs = sweep(state);
    for (int number = 1; number <= clusterSize; ++number) {
        if (const auto job = jobOn(state, number))
            jobs << *job;
    }
    jobs += groupJobs(state.group) + oakJobs(state) + rivalJobs(state) + cloudJobs(state.cloud);
    return afterEdits(state, afterActions(state, jobs));
}

QList<Queue> queuesOf(const State& state)
{
    const auto queue = [](const QString& name, int first, Seconds limit) {
        const int count = clusterSize - first + 1;
        return Queue{name,
                     QueueState::Open,
                     "open",
                     first == 1,
                     QString("node[%1-%2]").arg(first, 2, 10, QChar('0')).arg(clusterSize),
                     count,
                     count * coresPerNode,
                     limit};
    };
    QList<Queue> queues{queue("batch", 1, 48h), queue("gpu", firstGpuNode, 12h), cloudQueue(state.cloud),
                        groupQueue(state.group), oakQueue()};
    for (Queue& one : queues) {
        if (state.queueStates.value(one.name) == "closed") {
            one.state = QueueState::Closed;
            one.schedulerState = "closed";
        }
    }
    return queues;
}

QList<Fault> faultsOf(const State& state)
{
    QList<Fault> faults = cloudFaults(state.cloud) + oakFaults(state);
    faults.removeIf([&](const Fault& fault) { return state.lastActions.value(fault.subject()) == "delete"; });
    return faults;
}

ProbeJobStatus statusOf(const State& state, const SubmittedJob& job)
{
    const Seconds age = simulatedSince(job.submitted);
    if (job.cancelled)
        return {.finished = true, .schedulerState = "cancelled"};
    if (job.sweepTasks > 0)
        return {
            .runningCores = sweepsAreStarved(state) ? 1 : job.sweepTasks, .runTime = age, .schedulerState = "running"};

    const bool onBadNode = job.nodes.contains(state.badNode);
    const bool usesSlowLink = job.nodes.size() == 2 && job.nodes.contains(nodeWithSlowLink);
    const Seconds unlessBad = usesSlowLink ? 12s : 5s;
    const Seconds needed = onBadNode ? 90s : unlessBad;
    if (age < needed)
        return {.runningCores = static_cast<int>(job.nodes.size()), .runTime = age, .schedulerState = "running"};
    if (onBadNode)
        return {.finished = true, .runTime = needed, .exitStatus = 1, .schedulerState = "failed"};
    return {.finished = true,
            .runTime = needed,
            .exitStatus = 0,
            .schedulerState = "completed",
            .reportedLine = QString("Avg bus bandwidth : %1").arg(usesSlowLink ? 6.1 : 24.3)};
}

} // namespace deck::practice
