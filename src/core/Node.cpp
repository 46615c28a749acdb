#include "core/Node.h"

namespace deck {

QString label(NodeState state)
{
    switch (state) {
    case NodeState::Idle: return Tr::tr("Idle");
    case NodeState::Mixed: return Tr::tr("Partly busy");
    case NodeState::Busy: return Tr::tr("Busy");
    case NodeState::Draining: return Tr::tr("Draining");
    case NodeState::Offline: return Tr::tr("Offline");
    case NodeState::Down: return Tr::tr("Down");
    case NodeState::Maintenance: return Tr::tr("Maintenance");
    case NodeState::PoweredDown: return Tr::tr("Powered down");
    case NodeState::Other: break;
    }
    return Tr::tr("Other");
}

QString stateText(const Node& node)
{
    if (node.state == NodeState::Other)
        return node.schedulerState;
    if (!node.responding && node.state != NodeState::Down && node.state != NodeState::PoweredDown)
        return Tr::tr("%1, not responding").arg(label(node.state));
    return label(node.state);
}

} // namespace deck
