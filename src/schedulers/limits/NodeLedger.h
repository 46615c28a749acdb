#pragma once

#include "model/Prospect.h"

namespace deck::limits {

/// Keeps count of what the tasks that a forecast lets in take of the free nodes.
class NodeLedger {
public:
    enum class Order { FirstNodeFirst, LastNodeFirst };
    using Placement = QList<Footprint::Room>; ///< What one task takes.

    explicit NodeLedger(Order order) : m_order(order) {}

    /// Empty if there is no room left for such a task.
    Placement place(const Footprint& footprint);
    void take(const Placement& placement);

private:
    int coresLeftFor(const Footprint& footprint, const Footprint::Room& room) const;

    Order m_order;
    QHash<QString, Footprint::Room> m_taken; ///< By node.
    /// So many of the first rooms are of no more use, and are not looked at again.
    QHash<const Footprint*, qsizetype> m_fullRooms;
};

} // namespace deck::limits
