#pragma once

#include "base/Period.h"
#include "changes/Plan.h"

namespace deck::maintenance {

/// Nodes, and when they are wanted.
struct Window {
    QStringList nodes;
    Period period;
};

/// What the running jobs mean for a window. Jobs are taken to use all of their time limit.
struct Outlook {
    struct Overlap {
        Job job;
        QDateTime end; ///< Invalid if the job has no time limit.
    };

    QList<Overlap> overlaps;          ///< The last to end comes first.
    QMap<QString, QDateTime> emptyAt; ///< Of each node that has jobs. Invalid if one has no time limit.
    QDateTime earliestCleanStart;     ///< Invalid if a job has no time limit.
    QString blindSpot;

    /// A sentence or two on the overlaps and the earliest clean start.
    QString summary() const;
};

Outlook outlookFor(const Window& window, const Snapshot& snapshot);

/// For the users of the cluster.
QString noticeFor(const QString& cluster, const Window& window, const Outlook& outlook, bool isOfAllNodes);

struct Booking {
    QString name;
    Window window;
    bool isMaintenance = true; ///< It may then overlap running jobs and other reservations.
    QStringList users{"root"};
};

Result<Plan> planBooking(const Cluster& cluster, const Booking& booking, const Stop& stop);

/// What is left out stays as it is.
struct Move {
    QString name;
    QStringList nodes;
    QDateTime start;
    std::optional<Seconds> duration;
};

Result<Plan> planMove(const Cluster& cluster, const Move& move, const Stop& stop);
Result<Plan> planDeletion(const Cluster& cluster, const QString& name, const Stop& stop);

/// The window that a plan of these leaves reserved.
std::optional<Window> windowOf(const Plan& plan);

} // namespace deck::maintenance
