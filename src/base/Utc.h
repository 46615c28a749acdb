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

} // namespace deck
