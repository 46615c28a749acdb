#include "model/Snapshot.h"

#include "base/HostList.h"

namespace deck {

Queue queueOfInstances(const QList<QueueInstance>& instances)
{
    Queue queue{.name = instances.first().queue, .state = QueueState::Stopped, .instances = instances};
    QStringList hosts;
    for (const QueueInstance& instance : instances) {
        hosts << instance.host;
        queue.cores += instance.slotCount;
        if (instance.letters.isEmpty())
            queue.state = QueueState::Open;
        for (const QChar letter : instance.letters) {
            if (!queue.schedulerState.contains(letter))
                queue.schedulerState += letter;
        }
    }
    queue.nodes = foldHostList(hosts);
    queue.nodeCount = static_cast<int>(hosts.size());
    return queue;
}

QString stateText(const Queue& queue)
{
    switch (queue.state) {
    case QueueState::Open: return Tr::tr("Open");
    case QueueState::Closed: return Tr::tr("Closed to new jobs");
    case QueueState::Stopped: return Tr::tr("Starting no jobs");
    case QueueState::Inactive: return Tr::tr("Inactive");
    case QueueState::Other: break;
    }
    return queue.schedulerState;
}

Result<> checkQueuesExist(const QStringList& names, const QList<Queue>& queues)
{
    QStringList known;
    for (const Queue& queue : queues)
        known << queue.name;
    const QStringList unknown = without(names, known);
    if (unknown.isEmpty())
        return {};
    return fail(ErrorKind::BadInput, Tr::tr("The cluster has no queue named %1.").arg(unknown.join(", ")),
                Tr::tr("Its queues are %1.").arg(briefList(known)));
}

QHash<QString, QStringList> workByNode(const QList<Node>& nodes, const QList<Job>& jobs)
{
    QHash<QString, QStringList> work;
    for (const Node& node : nodes) {
        const bool isOccupied =
            node.state == NodeState::Mixed || node.state == NodeState::Busy || node.state == NodeState::Draining;
        if (isOccupied || node.coresInUse > 0)
            work[node.name] = {};
    }
    for (const Job& job : jobs) {
        if (isOver(job.state) || job.state == JobState::Pending || job.nodes.isEmpty())
            continue;
        for (const QString& name : hostsNamedBy(job.nodes))
            work[name] << job.id.text;
    }
    return work;
}

QList<Node> joblessNodes(const QList<Node>& nodes, const QList<Job>& jobs)
{
    const QHash<QString, QStringList> work = workByNode(nodes, jobs);
    QList<Node> jobless = nodes;
    jobless.removeIf([&](const Node& node) {
        return work.contains(node.name) || node.down || node.state == NodeState::PoweredDown;
    });
    return jobless;
}

QList<Node> loadedWithoutJobs(const QList<Node>& nodes, const QList<Job>& jobs, double leastLoad)
{
    QList<Node> loaded = joblessNodes(nodes, jobs);
    loaded.removeIf([&](const Node& node) { return node.load < leastLoad; });
    std::ranges::stable_sort(loaded, std::greater(), &Node::load);
    return loaded;
}

} // namespace deck
