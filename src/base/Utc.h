#pragma once

#include <QDateTime>
#include <QTimeZone>

namespace deck {

// Qt 6.5 replaced Qt::TimeSpec as the way to name a zone. QTimeZone::utc() works in all versions, but is far slower.
#if QT_VERSION >= QT_VERSION_CHECK(6, 5, 0)
inline constexpr auto utcZone = QTimeZone::UTC;
#else
inline constexpr auto utcZone = Qt::UTC;
#endif

/// Schedulers write 0 for a time that they do not know, which gives an invalid time.
inline QDateTime timeOfEpoch(qint64 seconds)
{
    return seconds > 0 ? QDateTime::fromSecsSinceEpoch(seconds, utcZone) : QDateTime();
}

} // namespace deck
