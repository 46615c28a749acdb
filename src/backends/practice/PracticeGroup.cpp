#include "backends/practice/PracticeGroup.h"

#include "backends/practice/PracticeWorld.h"
#include "base/HostList.h"
#include "base/Utc.h"
#include "model/BillingHour.h"

#include <QLocale>

namespace deck::practice {
namespace {

QDateTime latestCheck()
{
    const qint64 now = QDateTime::currentSecsSinceEpoch();
    return QDateTime::fromSecsSinceEpoch(now - now % billinghour::checkInterval.count());
}

QString instanceId(int number)
{
    return QString("i-0de30%1").arg(number * 7919, 12, 16, QChar('0'));
}

} // namespace

GroupState freshGroup()
{
    return {{0, 3, 4}, {{87, 2h + 12min, true}, {31, 43min + 30s}, {144, 1h + 21min + 10s}}};
}

QString groupNodeName(int number)
{
    return QString("flight-%1").arg(number, 3, 10, QChar('0'));
}

QList<Node> groupNodes(const GroupState& group)
{
    QList<Node> nodes;
    for (const GroupInstance& instance : group.instances) {
        nodes << Node{.name = groupNodeName(instance.number),
                      .cores = groupCores,
                      .coresInUse = instance.busy ? groupCores : 0,
                      .memory = {32768},
                      .load = instance.busy ? 7.9 : 0.01,
                      .features = {"elastic"},
                      .queues = {groupQueueName},
                      .version = schedulerVersion};
    }
    return nodes;
}

QList<Job> groupJobs(const GroupState& group)
{
    QList<Job> jobs;
    const QDateTime started = QDateTime::fromSecsSinceEpoch(QDateTime::currentSecsSinceEpoch() / 3600 * 3600, utcZone);
    for (const GroupInstance& instance : group.instances) {
        if (instance.busy)
            jobs << Job{.id = {QString::number(4400 + instance.number)},
                        .name = "render-scene",
                        .user = "user3",
                        .account = "research",
                        .queue = groupQueueName,
                        .state = JobState::Running,
                        .schedulerState = "running",
                        .cores = groupCores,
                        .nodeCount = 1,
                        .nodes = groupNodeName(instance.number),
                        .priority = 1000,
                        .submitted = started,
                        .started = started,
                        .runTime = Seconds(started.secsTo(QDateTime::currentDateTimeUtc())),
                        .timeLimit = 6h,
                        .spec = JobSpec{"/home/user3"}};
    }
    return jobs;
}

Queue groupQueue(const GroupState& group)
{
    QStringList names;
    for (const GroupInstance& instance : group.instances)
        names << groupNodeName(instance.number);
    const int count = static_cast<int>(names.size());
    return {groupQueueName, QueueState::Open, "open", false, foldHostList(names), count, count * groupCores, 6h};
}

ScalingGroup describeGroup(const GroupState& group)
{
    ScalingGroup described{.name = groupName,
                           .provider = Tr::tr("Simulated cloud"),
                           .size = group.size,
                           .queues = {groupQueueName},
                           .coresPerNode = groupCores};
    for (const GroupInstance& instance : group.instances) {
        described.members << Member{.id = instanceId(instance.number),
                                    .state = MemberState::Running,
                                    .providerState = "InService",
                                    .type = "t3.2xlarge",
                                    .addresses = {"10.0.0." + QString::number(instance.number)},
                                    .hostNames = {groupNodeName(instance.number)},
                                    .launched = latestCheck().addSecs(-instance.age.count())};
    }
    return described;
}

QString autoscalerLog(const GroupState& group)
{
    QString log;
    for (Seconds ago = 15min; ago >= 0s; ago -= billinghour::checkInterval) {
        const QDateTime time = latestCheck().addSecs(-ago.count());
        const QString stamp = QLocale::c().toString(time, "MMM %1 HH:mm:ss ").arg(time.date().day(), 2);
        QStringList empty;
        for (const GroupInstance& instance : group.instances) {
            if (!instance.busy && instance.age > ago)
                empty << groupNodeName(instance.number);
        }
        QStringList lines{QString("[autoscaler:aws-scale-out] Autoscaling group %1 (%2) has demand for %3 nodes")
                              .arg(groupQueueName, groupName)
                              .arg(groupJobs(group).size()),
                          "[autoscaler] Performing scale-in check",
                          "[autoscaler:scale-in] Found empty nodes: " + empty.join(' ')};
        if (group.instances.isEmpty())
            lines[0] = "[autoscaler:aws-scale-out] No autoscaling groups to scale out.";
        for (const QString& node : empty)
            lines << QString("[autoscaler:scale-in] Disabling queues on %1 (in group: %2)").arg(node, groupName);
        for (const QString& node : empty)
            lines << QString("[autoscaler:scale-in] Enabling queues on %1 (not exhausted)").arg(node);
        log += stamp + lines.join('\n' + stamp) + '\n';
    }
    return log;
}

void resizeGroup(GroupState& group, const QString& attribute, int value)
{
    GroupSize& size = group.size;
    const QMap<QString, int*> fields{
        {minimumSize, &size.minimum}, {desiredSize, &size.desired}, {maximumSize, &size.maximum}};
    *fields[attribute] = value;
    size.desired = std::min(std::max(size.desired, size.minimum), size.maximum);
    group.instances.remove(0, std::max<qsizetype>(group.instances.size() - size.desired, 0));
    while (group.instances.size() < size.desired)
        group.instances << GroupInstance{200 + group.launches++};
}

void terminateInstance(GroupState& group, const QString& id)
{
    group.size.desired -= static_cast<int>(
        group.instances.removeIf([&](const GroupInstance& instance) { return instanceId(instance.number) == id; }));
}

} // namespace deck::practice
