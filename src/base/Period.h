#pragma once

#include "base/Units.h"

#include <QDateTime>

namespace deck {

/// It includes its start, and not its end.
struct Period {
    QDateTime from;
    QDateTime until;

    Milliseconds length() const { return Milliseconds(from.msecsTo(until)); }
    bool overlaps(const Period& other) const { return from < other.until && other.from < until; }
    Milliseconds overlapWith(const Period& other) const
    {
        return std::max(Period{std::max(from, other.from), std::min(until, other.until)}.length(), 0ms);
    }
};

/// In ISO's form, or as ClusterDeck prints it. Invalid for anything else.
QDate parseDate(const QString& text);

/// A date, which stands for its start, a date and a time, or a duration that long ago. Without a zone it is in `zone`.
Result<QDateTime> parsePast(const QString& text, const QTimeZone& zone);

/// A date and a time as parsePast() reads them, "now", or a duration from now, as in "now+2h". It has whole seconds.
Result<QDateTime> parseFuture(const QString& text, const QTimeZone& zone);

/// An empty name is this computer's zone.
Result<QTimeZone> parseZone(const QString& name);

/// A time that the clocks skip counts as the first one after the jump.
QDateTime momentOn(const QDate& date, const QTime& clock, const QTimeZone& zone);

} // namespace deck
