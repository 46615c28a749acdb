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
        Footprint::Room part{room.node, footprint.takesWholeNodes ? room.cores : cores};
        for (const Footprint::Need& need : footprint.needs)
            part.amounts[need.resource] = std::max(need.perNode, need.perCore * cores);
        placement << part;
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
        for (const auto& [resource, amount] : part.amounts.asKeyValueRange())
            taken.amounts[resource] += amount;
    }
}

int NodeLedger::coresLeftFor(const Footprint& footprint, const Footprint::Room& room) const
{
    const Footprint::Room taken = m_taken.value(room.node);
    if (footprint.takesWholeNodes && taken.cores > 0)
        return 0;
    double cores = room.cores - taken.cores;
    for (const auto& [resource, perCore, perNode] : footprint.needs) {
        if (!room.amounts.contains(resource))
            continue;
        const double left = std::max(room.amounts[resource] - taken.amounts.value(resource), 0.0);
        if (left < perNode)
            return 0;
        if (perCore > 0)
            cores = std::min(cores, left / perCore);
    }
    return static_cast<int>(cores);
}

} // namespace deck::limits
