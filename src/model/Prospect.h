#pragma once

#include <QHash>
#include <QStringList>

#include <memory>

namespace deck {

/// What one task of a waiting job takes of nodes, and what the nodes that suit it have free.
struct Footprint {
    /// Memory, GPUs or anything else that is used up, apart from cores.
    struct Need {
        QString resource;
        double perCore = 0;
        double perNode = 0;
    };
    struct Room {
        QString node;
        int cores = 0;
        QHash<QString, double> amounts; ///< By resource. One that is absent does not run out there.
    };

    int cores = 1;
    int leastNodes = 1;
    int leastCoresPerNode = 1;
    QList<Need> needs;
    bool takesWholeNodes = false;
    QList<Room> rooms;
};

/// Whether the nodes could take a waiting job now, if no limit held it back.
struct Prospect {
    enum class Kind { HasRoom, NodesAreBusy, NowhereToRun, NotChecked }; ///< A licence counts as a node.

    Kind kind = Kind::HasRoom;
    std::shared_ptr<const Footprint> footprint; ///< Of a job that has room. Without one, the room never runs out.
};

/// By the id of the item. One that is absent is taken to have room.
using Prospects = QHash<QString, Prospect>;

} // namespace deck
