#include "diagnosis/waiting/Fit.h"

#include "base/HostList.h"
#include "base/Text.h"

namespace deck::waiting {
namespace {

constexpr int anyNumber = std::numeric_limits<int>::max();

bool hasFeatures(const Node& node, const FeatureNeeds& features)
{
    const auto has = [&](const QString& feature) { return node.features.contains(feature); };
    return features.choices.isEmpty() ||
           std::ranges::any_of(features.choices, [&](const QStringList& all) { return std::ranges::all_of(all, has); });
}

Nodes withFeature(Nodes nodes, const QString& feature)
{
    nodes.removeIf([&](const Node* node) { return !node->features.contains(feature); });
    return nodes;
}

QString deviceText(const Device& kind, qint64 count)
{
    const QString amount =
        kind.isGpu() ? gpuCount(static_cast<int>(count)) : QString("%L1 %2").arg(count).arg(kind.name);
    return kind.type.isEmpty() ? amount : Tr::tr("%1 of type %2").arg(amount, kind.type);
}

/// The sum of the `most` greatest amounts.
qint64 sumOfBest(QList<qint64> amounts, qsizetype most)
{
    if (most < amounts.size()) {
        std::ranges::sort(amounts, std::greater());
        amounts.resize(most);
    }
    return std::accumulate(amounts.begin(), amounts.end(), qint64{0});
}

} // namespace

QStringList namesIn(const Nodes& nodes)
{
    QStringList names;
    for (const Node* node : nodes)
        names << node->name;
    return names;
}

Fit::Fit(const WaitEvidence& evidence, When when)
    : m_job(evidence.job), m_needs(evidence.needs), m_occupancy(evidence.occupancy), m_shares(evidence.shares),
      m_withheld(evidence.withheld), m_isNow(when == When::Now),
      m_leastNodes(std::max(std::min(m_job.nodeCount, m_needs.mostNodes.value_or(anyNumber)), 1))
{
}

int Fit::queueCoresOn(const Node& node) const
{
    if (!m_isNow)
        return 0;
    if (node.queues.size() == 1)
        return node.coresInUse;
    int cores = 0;
    // The list does not say how a job's cores are spread over its nodes.
    for (const Job* other : m_occupancy.jobsOn({node.name}))
        cores += other->queue == m_job.queue ? other->cores / std::max(other->nodeCount, 1) : 0;
    return cores;
}

Fit::Room Fit::processorsOn(const Node& node) const
{
    if (const auto offer = m_needs.offers.constFind(node.name); offer != m_needs.offers.cend())
        return {m_isNow ? offer->cores : offer->coresWhenEmpty, Bound::Offer};
    Room room{node.cores - (m_isNow ? node.coresInUse : 0), Bound::Cores};
    if (const auto share = m_shares.constFind(node.name); share != m_shares.cend())
        room = {std::clamp(m_isNow ? share->freeCores : share->cores, 0, std::max(room.cores, 0)), Bound::Reservation};
    if (const int threads = m_needs.threadsPerCore.value_or(anyNumber); threads < node.threadsPerCore)
        room = {room.cores / node.threadsPerCore * threads, Bound::Threads};
    if (m_needs.mostTasksPerSocket && node.sockets > 0) {
        if (const int most = node.sockets * *m_needs.mostTasksPerSocket * m_needs.coresPerTask; most < room.cores)
            room = {most, Bound::Sockets};
    }
    if (m_needs.queueCoresPerNode) {
        if (const int share = *m_needs.queueCoresPerNode - queueCoresOn(node); share < room.cores)
            room = {std::max(share, 0), Bound::QueueShare};
    }
    return room;
}

qint64 Fit::memoryOn(const Node& node) const
{
    const Withheld withheld = m_withheld.value(node.name);
    const qint64 taken =
        m_isNow && m_needs.countsMemory ? node.memoryInUse.count + withheld.idleMemory.count : withheld.memory.count;
    return node.memory.count - node.systemMemory.count - taken;
}

int Fit::coresWithMemory(const Node& node) const
{
    const qint64 memory = memoryOn(node);
    const qint64 gpus = Device{.name = "gpu"}.countIn(m_needs.devicesPerNode);
    if (memory < std::max(m_needs.memoryPerNode.count, m_needs.memoryPerGpu.count * gpus))
        return 0;
    if (!m_needs.countsMemory)
        return anyNumber;
    if (m_isNow && m_needs.wantsAllMemory && node.memoryInUse.count > 0)
        return 0;
    if (m_needs.memoryPerCore.count == 0)
        return anyNumber;
    const int cores = static_cast<int>(std::min<qint64>(memory / m_needs.memoryPerCore.count, anyNumber));
    // A job that gets a whole core is given memory for each of its threads.
    const bool paysForThreads = m_isNow && m_needs.getsWholeCores && !m_needs.threadsPerCore;
    return paysForThreads ? cores - cores % node.threadsPerCore : cores;
}

qint64 Fit::devicesOn(const Node& node, const Device& kind) const
{
    const Withheld withheld = kind.isGpu() ? m_withheld.value(node.name) : Withheld();
    const auto unused = [&](const Device& some) {
        return some.countIn(node.devices) -
               (m_isNow ? some.countIn(node.devicesInUse) + withheld.idleGpus : withheld.gpus);
    };
    // What is in use may be listed without its type.
    return std::min(unused(kind), unused({.name = kind.name}));
}

bool Fit::isOpenToOwner(const Node& node) const
{
    if (!m_isNow || node.coresInUse == 0)
        return true;
    if (m_needs.wantsWholeNodes || (!node.exclusiveUser.isEmpty() && node.exclusiveUser != m_job.user))
        return false;
    return !m_needs.sharesOnlyWithOwner || std::ranges::all_of(m_occupancy.jobsOn({node.name}),
                                                               [&](const Job* job) { return job->user == m_job.user; });
}

Fit::Room Fit::roomOn(const Node& node) const
{
    if (!hasFeatures(node, m_needs.features))
        return {0, Bound::Features};
    if (node.sockets > 0 &&
        (node.sockets < m_needs.socketsPerNode || node.physicalCores() / node.sockets < m_needs.coresPerSocket))
        return {0, Bound::Sockets};
    const int freeCores = (node.cores - (m_isNow ? node.coresInUse : 0)) / node.threadsPerCore;
    if (freeCores < std::max(m_needs.socketsPerNode, 1) * m_needs.coresPerSocket)
        return {0, Bound::Cores};
    const auto isMissing = [&](const Device& wanted) { return devicesOn(node, wanted) < wanted.count; };
    if (std::ranges::any_of(m_needs.devicesPerNode, isMissing))
        return {0, Bound::Devices};
    Room room = processorsOn(node);
    if (room.cores < m_needs.coresPerNode)
        return {0, room.bound};
    if (!isOpenToOwner(node))
        return {0, Bound::Sharing};
    if (const int cores = coresWithMemory(node); cores < room.cores)
        room = {cores, Bound::Memory};
    room.cores -= room.cores % m_needs.coresPerTask;
    return {room.cores < m_needs.coresPerNode ? 0 : room.cores, room.bound};
}

bool Fit::haveEnough(Nodes nodes) const
{
    nodes.removeIf([this](const Node* node) { return coresOn(*node) == 0; });
    const QSet<QString> required(m_needs.requiredNodes.begin(), m_needs.requiredNodes.end());
    const auto total = [&](const auto& amountOn) {
        qint64 ofRequired = 0;
        QList<qint64> ofOthers;
        for (const Node* node : std::as_const(nodes)) {
            if (required.contains(node->name))
                ofRequired += amountOn(*node);
            else
                ofOthers << amountOn(*node);
        }
        return ofRequired +
               sumOfBest(ofOthers, std::max<qsizetype>(m_needs.mostNodes.value_or(anyNumber) - required.size(), 0));
    };
    for (const auto& [feature, count] : m_needs.features.counts.asKeyValueRange()) {
        if (withFeature(nodes, feature).size() < count)
            return false;
    }
    const auto areThere = [&](const Device& wanted) {
        return total([&](const Node& node) { return devicesOn(node, wanted); }) >= wanted.count;
    };
    return nodes.size() >= m_leastNodes && total([this](const Node& node) { return coresOn(node); }) >= m_job.cores &&
           std::ranges::all_of(m_needs.devices, areThere) &&
           (m_needs.requiredNodes.isEmpty() || without(m_needs.requiredNodes, namesIn(nodes)).isEmpty());
}

bool Fit::haveEnoughInOrder(Nodes nodes) const
{
    if (!m_needs.wantsAdjacentNodes)
        return haveEnough(nodes);
    // The nodes lie in one array, in the scheduler's order.
    nodes.removeIf([this](const Node* node) { return coresOn(*node) == 0; });
    std::ranges::sort(nodes);
    Nodes row;
    for (const Node* node : std::as_const(nodes)) {
        if (!row.isEmpty() && node - row.last() != 1 && haveEnough(std::exchange(row, {})))
            return true;
        row << node;
    }
    return haveEnough(row);
}

bool Fit::isEnough(const Nodes& nodes) const
{
    if (m_needs.features.shared.isEmpty())
        return haveEnoughInOrder(nodes);
    return std::ranges::any_of(m_needs.features.shared,
                               [&](const QString& feature) { return haveEnoughInOrder(withFeature(nodes, feature)); });
}

int Fit::nodesNeeded(const Nodes& nodes) const
{
    int best = 0;
    for (const Node* node : nodes)
        best = std::max(best, coresOn(*node));
    const int forCores = best == 0 ? 0 : (m_job.cores + best - 1) / best;
    return std::max(m_leastNodes, std::min(forCores, m_needs.mostNodes.value_or(anyNumber)));
}

Footprint Fit::footprintOn(const Nodes& nodes) const
{
    const Device gpu{.name = "gpu"};
    const qint64 gpus =
        std::max(gpu.countIn(m_needs.devicesPerNode), gpu.countIn(m_needs.devices) / nodesNeeded(nodes));
    Footprint footprint{.cores = std::max(m_job.cores, 1),
                        .leastNodes = m_leastNodes,
                        .leastCoresPerNode =
                            std::max(m_needs.mostNodes == 1 ? m_job.cores : m_needs.coresPerNode, m_needs.coresPerTask),
                        .needs = {{.resource = "gpu", .perNode = static_cast<double>(gpus)}},
                        .takesWholeNodes = m_needs.wantsWholeNodes || (m_needs.wantsAllMemory && m_needs.countsMemory)};
    if (m_needs.countsMemory)
        footprint.needs.append({.resource = "memory",
                                .perCore = static_cast<double>(m_needs.memoryPerCore.count),
                                .perNode = static_cast<double>(m_needs.memoryPerNode.count)});
    for (const Node* node : nodes) {
        if (coresOn(*node) > 0)
            footprint.rooms.append({.node = node->name,
                                    .cores = processorsOn(*node).cores,
                                    .amounts = {{"memory", memoryOn(*node)}, {"gpu", devicesOn(*node, gpu)}}});
    }
    return footprint;
}

QString Fit::request() const
{
    const bool maySpread = m_leastNodes == 1 && m_needs.mostNodes != 1 && m_job.cores > m_needs.coresPerNode;
    QStringList parts{maySpread ? m_needs.coresText(m_job.cores)
                                : Tr::tr("%1 on %2").arg(m_needs.coresText(m_job.cores), nodeCount(m_leastNodes))};
    if (m_needs.coresPerNode > 1 && m_needs.coresPerNode != m_job.cores)
        parts << Tr::tr("at least %1 on each node").arg(m_needs.coresText(m_needs.coresPerNode));
    if (m_needs.memoryPerCore.count > 0)
        parts << Tr::tr("%1 of memory for each core").arg(formatSize(m_needs.memoryPerCore));
    else if (m_needs.memoryPerGpu.count > 0)
        parts << Tr::tr("%1 of memory for each GPU").arg(formatSize(m_needs.memoryPerGpu));
    else if (m_needs.memoryPerNode.count > 0)
        parts << Tr::tr("%1 of memory on each node").arg(formatSize(m_needs.memoryPerNode));
    else if (m_needs.wantsAllMemory && m_needs.countsMemory)
        parts << Tr::tr("all the memory of each node");
    for (const Device& device : m_needs.devices)
        parts << deviceText(device, device.count);
    for (const Device& device : m_needs.devicesPerNode) {
        if (device.countIn(m_needs.devices) == 0)
            parts << Tr::tr("%1 on each node").arg(deviceText(device, device.count));
    }
    if (!m_job.spec->requests.isEmpty())
        parts << m_job.spec->requests;
    if (!m_needs.features.text.isEmpty())
        parts << Tr::tr("the features “%1”").arg(m_needs.features.text);
    if (m_needs.socketsPerNode > 0)
        parts << Tr::tr("%Ln socket(s) on each node", nullptr, m_needs.socketsPerNode);
    if (m_needs.coresPerSocket > 0)
        parts << Tr::tr("%1 on each socket").arg(coreCount(m_needs.coresPerSocket));
    if (m_needs.mostTasksPerSocket)
        parts << Tr::tr("at most %Ln task(s) on each socket", nullptr, *m_needs.mostTasksPerSocket);
    if (m_needs.wantsAdjacentNodes)
        parts << Tr::tr("consecutive nodes");
    if (m_needs.wantsWholeNodes)
        parts << Tr::tr("no other job on its nodes");
    else if (m_needs.sharesOnlyWithOwner)
        parts << Tr::tr("no other user on its nodes");
    return parts.join(", ");
}

QString Fit::devicesText(const Node& node) const
{
    QStringList parts;
    for (const Device& wanted : m_needs.devicesPerNode)
        parts << deviceText(wanted, devicesOn(node, wanted));
    return parts.join(", ");
}

QString Fit::lackOn(const Node& node) const
{
    const auto amount = [this](const QString& text) {
        return m_isNow ? Tr::tr("%1 free").arg(text) : Tr::tr("%1 in all").arg(text);
    };
    const QString cores = m_needs.coresText(processorsOn(node).cores);
    const Room room = roomOn(node);
    switch (room.bound) {
    case Bound::Features:
        return node.features.isEmpty() ? Tr::tr("no features")
                                       : Tr::tr("only the features %1").arg(node.features.join(", "));
    case Bound::Devices: return amount(devicesText(node));
    case Bound::Sharing:
        return node.exclusiveUser.isEmpty() ? Tr::tr("in use by other jobs")
                                            : Tr::tr("kept for the jobs of %1").arg(node.exclusiveUser);
    case Bound::Memory: return Tr::tr("%1, but only %2 of memory").arg(amount(cores), formatSize({memoryOn(node)}));
    case Bound::Threads: return Tr::tr("%1, without the threads that the job does not use").arg(amount(cores));
    case Bound::Sockets:
        return Tr::tr("%Ln socket(s) of %1", nullptr, node.sockets).arg(coreCount(node.physicalCores() / node.sockets));
    case Bound::Reservation: return Tr::tr("%1, after reservations").arg(amount(cores));
    case Bound::QueueShare: return Tr::tr("%1 for jobs of %2").arg(amount(cores), m_job.queue);
    case Bound::Offer: return m_needs.offers[node.name].reason;
    case Bound::Cores: break;
    }
    return amount(m_needs.devicesPerNode.isEmpty() ? cores : Tr::tr("%1 and %2").arg(cores, devicesText(node)));
}

QStringList Fit::describe(const Nodes& nodes) const
{
    constexpr qsizetype mostLines = 8;
    // Wording the lack of each of thousands of nodes would take too long.
    const bool isByExample = nodes.size() > 200;
    QMap<QString, Nodes> byLack;
    for (const Node* node : nodes) {
        const Room room = roomOn(*node);
        const QString kind = QString::number(static_cast<int>(room.bound)) + ' ' + QString::number(room.cores);
        byLack[isByExample ? kind : lackOn(*node)] << node;
    }
    QList<Nodes> groups = byLack.values();
    std::ranges::stable_sort(groups, std::greater(), &Nodes::size);
    QStringList lines;
    for (const Nodes& group : std::as_const(groups)) {
        const Node& first = *group.first();
        lines << (isByExample && group.size() > 1
                      ? Tr::tr("%1, such as %2: %3.").arg(nodeCount(group.size()), first.name, lackOn(first))
                      : Tr::tr("%1: %2.").arg(briefList(namesIn(group)), lackOn(first)));
    }
    return firstOf(lines, mostLines);
}

} // namespace deck::waiting
