#include "base/Period.h"

#include "base/Text.h"
#include "base/Utc.h"

#include <QRegularExpression>
#include <QTimeZone>

namespace deck {

QDate parseDate(const QString& text)
{
    const QDate iso = QDate::fromString(text, "yyyy-MM-dd");
    return iso.isValid() ? iso : QDate::fromString(text, dateFormat());
}

Result<QDateTime> parsePast(const QString& text, const QTimeZone& zone)
{
    static const QRegularExpression days(R"(^(\d{1,4})d$)");
    const QDateTime now = QDateTime::currentDateTimeUtc();
    QString trimmed = text.trimmed();
    if (const QDate date = parseDate(trimmed.left(10)); date.isValid())
        trimmed.replace(0, 10, date.toString(Qt::ISODate));
    if (const QDateTime time = QDateTime::fromString(trimmed, Qt::ISODate);
        time.isValid() && time.timeSpec() != Qt::LocalTime)
        return time.toUTC();
    if (const QDateTime wall =
            QDateTime::fromString((trimmed.size() == 10 ? trimmed + "T00:00" : trimmed) + 'Z', Qt::ISODate);
        wall.isValid())
        return momentOn(wall.date(), wall.time(), zone);
    if (const auto match = days.match(trimmed); match.hasMatch())
        return now.addDays(-match.captured(1).toInt());
    if (const Result<Seconds> ago = parseDuration(trimmed); ago && trimmed.back().isLetter())
        return now.addSecs(-ago->count());
    if (trimmed == "now")
        return now;
    return fail(ErrorKind::BadInput, Tr::tr("“%1” is not a time.").arg(text),
                Tr::tr("Write it like 2026-03-07 or 2026-03-07T14:30, or like 7d or 2h for that long ago."));
}

Result<QDateTime> parseFuture(const QString& text, const QTimeZone& zone)
{
    static const QRegularExpression relative(
        R"(\A(?:now|(?:now)? ?\+ ?(\d+ ?[dhms])(?:inutes?|ins?|econds?|ours?|ays?)?(.*))\z)");
    const QString trimmed = text.trimmed();
    if (const auto match = relative.match(trimmed); match.hasMatch()) {
        DECK_LET(wait, match.hasCaptured(1) ? parseDuration(match.captured(1) + match.captured(2)) : 0s);
        return QDateTime::fromSecsSinceEpoch(QDateTime::currentSecsSinceEpoch() + wait.count(), utcZone);
    }
    if (const Result<QDateTime> time = parsePast(trimmed, zone); time && parseDate(trimmed.left(10)).isValid())
        return QDateTime::fromSecsSinceEpoch(time->toSecsSinceEpoch(), utcZone);
    return fail(ErrorKind::BadInput, Tr::tr("“%1” is not a time.").arg(text),
                Tr::tr("Write it like 2027-03-07T14:30, now, or now+2h."));
}

Result<QTimeZone> parseZone(const QString& name)
{
    if (name.isEmpty())
        return QTimeZone::systemTimeZone().isValid() ? QTimeZone::systemTimeZone() : QTimeZone::utc();
    static const QRegularExpression utc(R"(\A(UTC|GMT)([+-]00:00)?\z)");
    // Qt takes any word for a rule in the style of POSIX.
    if (const QTimeZone zone(name.toUtf8());
        zone.isValid() && (name.contains('/') || name.contains(utc) || zone.hasDaylightTime() ||
                           zone.offsetFromUtc(QDateTime::currentDateTimeUtc()) != 0))
        return zone;
    return fail(ErrorKind::BadInput, Tr::tr("“%1” is not a time zone.").arg(name),
                Tr::tr("Write it like Europe/London or UTC+05:30."));
}

QDateTime momentOn(const QDate& date, const QTime& clock, const QTimeZone& zone)
{
    const QDateTime wall(date, clock, utcZone);
    const int before = zone.offsetFromUtc(wall.addDays(-1));
    const int after = zone.offsetFromUtc(wall.addDays(1));
    // Of a time that comes twice, the first.
    for (const int offset : {before, after}) {
        if (zone.offsetFromUtc(wall.addSecs(-offset)) == offset)
            return wall.addSecs(-offset);
    }
    return zone.nextTransition(wall.addDays(-1)).atUtc;
}

} // namespace deck
