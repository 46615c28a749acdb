#include "schedulers/limits/NodeLedger.h"

namespace deck::limits {

NodeLedger::Placement NodeLedger::place(const Footprint& footprint)
{
    const qsizetype count = footprint.rooms.size();
    qsizetype& full = m_fullRooms[&footprint];
    Placement placement;
    int wanted = footprint.cores;
    for (qsizetype index = full; index < count; ++index) {
        const Footprint::Room& room = footprint.rooms[m_order == Order::FirstNodeFirst ? index : count - 1 - index];
        const int left = coresLeftFor(footprint, room);
        if (left < footprint.leastCoresPerNode) {
            full += index == full ? 1 : 0;
            continue;
        }
        const int furtherNodes = std::max(footprint.leastNodes - static_cast<int>(placement.size()) - 1, 0);
        const int cores =
            std::clamp(wanted - furtherNodes * footprint.leastCoresPerNode, footprint.leastCoresPerNode, left);
        const Mebibytes memory{std::max(footprint.memoryPerNode.count, footprint.memoryPerCore.count * cores)};
        placement << (footprint.takesWholeNodes ? room
                                                : Footprint::Room{room.node, cores, memory, footprint.gpusPerNode});
        wanted -= cores;
        if (wanted <= 0 && furtherNodes == 0)
            return placement;
    }
    full = count;
    return {};
}

void NodeLedger::take(const Placement& placement)
{
    for (const Footprint::Room& part : placement) {
        Footprint::Room& taken = m_taken[part.node];
        taken.cores += part.cores;
        taken.memory.count += part.memory.count;
        taken.gpus += part.gpus;
    }
}

int NodeLedger::coresLeftFor(const Footprint& footprint, const Footprint::Room& room) const
{
    const Footprint::Room taken = m_taken.value(room.node);
    const qint64 memory = std::max<qint64>(room.memory.count - taken.memory.count, 0);
    const int gpus = std::max(room.gpus - taken.gpus, 0);
    if ((footprint.takesWholeNodes && taken.cores > 0) || memory < footprint.memoryPerNode.count ||
        gpus < footprint.gpusPerNode)
        return 0;
    const int cores = room.cores - taken.cores;
    return footprint.memoryPerCore.count == 0
               ? cores
               : static_cast<int>(std::min<qint64>(cores, memory / footprint.memoryPerCore.count));
}

} // namespace deck::limits
