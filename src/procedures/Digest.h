#pragma once

#include "history/History.h"
#include "model/Diagnosis.h"

namespace deck {

/// What the overview tells of a cluster beside its present state. It comes from the history alone.
struct Digest {
    QList<Averages> trend; ///< Of the last day, in equal steps.
    Diagnosis diagnosis;   ///< The latest, without its muted findings.
    QStringList changes;   ///< Sentences on what has happened since the last look.
};

Result<Digest> digestOf(const History& history, ClusterId cluster, const QList<Node>& nodes, const QDateTime& lastLook);

/// A sentence for each maintenance window that is under way or to come, the next one first.
QStringList comingMaintenance(QList<Reservation> reservations, const QDateTime& now);

} // namespace deck
