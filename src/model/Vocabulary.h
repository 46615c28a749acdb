#pragma once

#include "base/Tr.h"
#include "model/PriorityUnit.h"

namespace deck {

/// A scheduler's own words for what all schedulers have. The defaults are the neutral words.
struct Vocabulary {
    QString queue = Tr::tr("Queue");
    QString queues = Tr::tr("Queues");
    QString byQueue = Tr::tr("By queue");
    QString features = Tr::tr("Features");
    QString byFeature = Tr::tr("By feature");
    QString account = Tr::tr("Account");
    QString takeOffline = Tr::tr("Take &Offline…");
    QString bringOnline = Tr::tr("Bring O&nline…");
    QString takeNodesOffline = Tr::tr("Take %1 offline"); ///< With a place for the nodes' names, like the next.
    QString bringNodesOnline = Tr::tr("Bring %1 online");
    bool showsOwnStates = false;        ///< Its states are plain words, so lists show them in place of ClusterDeck's.
    bool writesTasksInBrackets = false; ///< "7[3]" is task 3 of job 7.
    QString (*nameOfPriority)(qint64) = nullptr;
    PriorityUnit priorityUnit;

    QString priorityText(qint64 priority) const
    {
        return nameOfPriority ? nameOfPriority(priority) : priorityUnit.text(priority);
    }
};

} // namespace deck
