#include "core/Snapshot.h"

namespace deck {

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

} // namespace deck
