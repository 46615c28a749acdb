#include "model/ReservationValue.h"

#include "base/HostList.h"

namespace deck {

QString valueOf(const Reservation& reservation)
{
    const auto joined = [](const QStringList& names) { return sortedNaturally(names).join(','); };
    return QStringList{foldHostList(hostsNamedBy(reservation.nodes)), reservation.start.toUTC().toString(Qt::ISODate),
                       reservation.end.toUTC().toString(Qt::ISODate), joined(reservation.users),
                       joined(reservation.accounts),
                       // Slurm adds these two by itself.
                       joined(without(reservation.flags, {"SPEC_NODES", "ALL_NODES"}))}
        .join(' ');
}

Reservation reservationIn(const QString& value)
{
    const QStringList words = value.split(' ');
    const auto list = [&](int index) { return words.value(index).split(',', Qt::SkipEmptyParts); };
    return {.nodes = words.value(0),
            .start = QDateTime::fromString(words.value(1), Qt::ISODate),
            .end = QDateTime::fromString(words.value(2), Qt::ISODate),
            .users = list(3),
            .flags = list(5),
            .accounts = list(4)};
}

} // namespace deck
