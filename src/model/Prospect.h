#pragma once

#include "base/Units.h"

#include <QHash>
#include <QStringList>

#include <memory>

namespace deck {

/// What one task of a waiting job takes of nodes, and what the nodes that suit it have free.
struct Footprint {
    struct Room {
        QString node;
        int cores = 0;
        Mebibytes memory;
        int gpus = 0;
    };

    int cores = 1;
    int leastNodes = 1;
    int leastCoresPerNode = 1;
    Mebibytes memoryPerNode;
    Mebibytes memoryPerCore;
    int gpusPerNode = 0;
    bool takesWholeNodes = false;
    QList<Room> rooms;
};

/// Whether the nodes could take a waiting job now, if no limit held it back.
struct Prospect {
    enum class Kind { HasRoom, NodesAreBusy, NowhereToRun, NotChecked };

    Kind kind = Kind::HasRoom;
    std::shared_ptr<const Footprint> footprint; ///< Of a job that has room. Without one, the room never runs out.
};

/// By the id of the item. One that is absent is taken to have room.
using Prospects = QHash<QString, Prospect>;

} // namespace deck
