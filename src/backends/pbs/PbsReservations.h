#pragma once

#include "model/Snapshot.h"

namespace deck::pbs {

struct BookedReservation {
    QString id; ///< It is also the name of its queue.
    Reservation reservation;
};
/// From `pbs_rstat -f`. One that has no name, or shares its name, goes by its id.
QList<BookedReservation> parseReservations(const QString& text, const QHash<QString, QString>& hostsByVnode);

} // namespace deck::pbs
