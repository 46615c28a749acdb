#include "backends/practice/PracticePast.h"
#include "backends/practice/PracticeHistory.h"
#include "base/Utc.h"

#include <QRegularExpression>
#include <cmath>
#include <numbers>

namespace deck::practice {
namespace {

struct PastOutage {
    const char* prefix;
    int fromHoursAgo;
    int untilHoursAgo;
    NodeState state;
    const char* reason;
};

constexpr std::array pastOutages{PastOutage{"node1", 250, 240, NodeState::Offline, "firmware update"},
                                 PastOutage{"node33", 140, 75, NodeState::Down, "Not responding"},
                                 PastOutage{"node5", 98, 92, NodeState::Offline, "replacing a switch"},
                                 PastOutage{"node08", 44, 20, NodeState::Offline, "memory errors in bank B2"}};

double demandAt(const QDateTime& time)
{
    const double hour = time.time().msecsSinceStartOfDay() / 3.6e6;
    return (time.date().dayOfWeek() <= Qt::Friday ? 0.66 : 0.4) - 0.26 * std::cos((hour - 2) * std::numbers::pi / 12);
}

constexpr qint64 slotSeconds = 6 * 3600;
/// Enough for last month, and the month before.
constexpr int daysOfBatchJobs = 93;

/// Outages lie a fixed time before the start of this hour, so that polls and jobs agree on them.
Period periodOf(const PastOutage& outage)
{
    const QDateTime hour = QDateTime::fromSecsSinceEpoch(QDateTime::currentSecsSinceEpoch() / 3600 * 3600, utcZone);
    return {hour.addSecs(qint64{-3600} * outage.fromHoursAgo), hour.addSecs(qint64{-3600} * outage.untilHoursAgo)};
}

const PastOutage* outageIn(const Period& period, const Node& node)
{
    const auto* const found = std::ranges::find_if(pastOutages, [&](const PastOutage& outage) {
        return node.name.startsWith(outage.prefix) && periodOf(outage).overlaps(period);
    });
    return found == pastOutages.end() ? nullptr : &*found;
}

bool isOfGroup(const Node& node)
{
    return node.name.startsWith("flight");
}

/// Each node runs one job after the other, and each node changes jobs at other hours. It has no cores if the node
/// idles.
FinishedJob pastJobOn(const Node& node, const QDateTime& time)
{
    static constexpr std::array accounts{"climate", "engineering", "genomics", "research", "research"};
    static const QRegularExpression letters("\\D");
    // It differs for node01, cloud1 and oak01.
    const int number = QString(node.name).remove(letters).toInt() + 100 * (node.name[0].unicode() % 10);
    const qint64 offset = number % 24 * 900;
    const qint64 slot = (time.toSecsSinceEpoch() - offset) / slotSeconds;
    const QDateTime started = QDateTime::fromSecsSinceEpoch(slot * slotSeconds + offset, utcZone);
    const QDateTime ended = started.addSecs(slotSeconds);
    QRandomGenerator random(static_cast<quint32>(slot * 1000 + number));
    const double share =
        std::clamp((demandAt(started.addSecs(slotSeconds / 2)) - random.generateDouble()) * 4 + 0.5, 0.0, 1.0);
    const int cores = outageIn({started, ended}, node) ? 0 : qRound(share * node.cores);
    const int owner = random.bounded(5);
    const QDateTime submitted = started.addSecs(-random.bounded(1200));
    return {.id = {QString::number(1'000'000 + slot % 1000 * 1000 + number)},
            .name = node.gpus > 0 ? "train-model" : "simulation",
            .user = "user" + QString::number(owner + 1),
            .account = accounts.at(owner),
            .queue = node.queues.value(node.queues.size() - 1),
            .state = JobState::Completed,
            .exitStatus = 0,
            .cores = cores,
            .nodeCount = 1,
            .nodes = node.name,
            .submitted = submitted,
            .eligible = submitted,
            .started = started,
            .ended = ended,
            .qos = "normal",
            .memory = Mebibytes{node.memory.count * cores / std::max(node.cores, 1)},
            .gpus = cores > 0 ? node.gpus : 0};
}

/// `groupCoresLeft` are those of the scaling group's jobs that no node has taken yet.
void makePast(Node& node, const QDateTime& time, int& groupCoresLeft)
{
    const FinishedJob job =
        isOfGroup(node) ? FinishedJob{.cores = std::min(groupCoresLeft, node.cores)} : pastJobOn(node, time);
    groupCoresLeft -= isOfGroup(node) ? job.cores : 0;
    node.coresInUse = job.cores;
    node.state =
        isOfGroup(node) && job.cores == 0 && time.time().hour() % 3 > 0 ? NodeState::PoweredDown : stateByUse(node);
    const PastOutage* outage = outageIn({time, time.addSecs(1)}, node);
    node.state = outage ? outage->state : node.state;
    node.reason = outage ? outage->reason : "";
    node.reasonAuthor = outage ? "root" : "";
    node.load = node.coresInUse * 0.97;
    node.memoryInUse = job.memory.value_or(Mebibytes());
    node.gpusInUse = job.gpus;
}

} // namespace

QList<Snapshot> pastPolls(const QList<Node>& nodes, const QDateTime& until)
{
    QList<Snapshot> polls;
    // An older first poll means that these have been taken over already.
    if (until < QDateTime::currentDateTimeUtc().addDays(-1))
        return polls;
    // The last comes just before the first real one, so that there is no gap between them.
    const QDateTime first = until.addDays(-14).addSecs(840);
    const QList<FinishedJob> groupJobs = pastJobs(first);
    for (QDateTime time = first; time < until; time = time.addSecs(900)) {
        const qint64 hoursAgo = time.secsTo(until) / 3600;
        if (hoursAgo >= 108 && hoursAgo < 118)
            continue;
        Snapshot poll{time, nodes};
        const auto addJobs = [&](JobState state, double count) {
            poll.jobs.append({.array = JobId{"1"}, .tasks = {{1, std::max(qRound(count), 1)}}, .state = state});
        };
        int coresOfGroup = 0;
        for (const FinishedJob& job : groupJobs)
            coresOfGroup += job.started <= time && time < job.ended ? job.cores : 0;
        for (Node& node : poll.nodes)
            makePast(node, time, coresOfGroup);
        addJobs(JobState::Running, 90 * demandAt(time));
        addJobs(JobState::Pending, 160 * (demandAt(time) - 0.6));
        polls << poll;
    }
    return polls;
}

QList<FinishedJob> pastBatchJobs(const QList<Node>& nodes, const QDateTime& since)
{
    const QDateTime now = QDateTime::currentDateTimeUtc();
    QList<FinishedJob> jobs;
    for (const Node& node : nodes) {
        for (QDateTime time = std::max(since, now.addDays(-daysOfBatchJobs)); time < now && !isOfGroup(node);
             time = time.addSecs(slotSeconds)) {
            if (const FinishedJob job = pastJobOn(node, time); job.cores > 0 && job.ended < now)
                jobs << job;
        }
    }
    return jobs;
}

QList<AccountedEvent> pastEvents(const QList<Node>& nodes, const QDateTime& since)
{
    const QDateTime now = QDateTime::currentDateTimeUtc();
    QList<AccountedEvent> events{{.period = {std::max(since, now.addDays(-daysOfBatchJobs)), now}}};
    for (const Node& node : nodes) {
        events.first().cores += node.cores;
        events.first().gpus += node.gpus;
        ++events.first().nodes;
        for (const PastOutage& outage : pastOutages) {
            if (node.name.startsWith(outage.prefix))
                events.append({node.name, periodOf(outage), outage.state, outage.reason, node.cores, 1, node.gpus});
        }
    }
    return events;
}

} // namespace deck::practice
