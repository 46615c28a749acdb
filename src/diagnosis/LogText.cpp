#include "diagnosis/LogText.h"

#include <QDir>
#include <QFile>
#include <QLocale>
#include <QRegularExpression>
#include <QStringDecoder>
#include <QTimeZone>

namespace deck {
namespace {

/// A line whose year may still be unknown.
struct StampedLine {
    LogLine line;
    int month = 0;
    int day = 0;
    QTime clock;
};

QDateTime at(const QDate& date, const QTime& clock, const QDateTime& zone)
{
    if (zone.timeSpec() == Qt::TimeZone)
        return {date, clock, zone.timeZone()};
    return {date, clock, zone.timeSpec(), zone.timeSpec() == Qt::OffsetFromUTC ? zone.offsetFromUtc() : 0};
}

std::optional<StampedLine> readStamp(const QString& text, const QDateTime& now)
{
    static const QString months = "JanFebMarAprMayJunJulAugSepOctNovDec";
    // Mail quoting or grep's file name may come before the time.
    static const QRegularExpression stamp(
        R"((?:(?<date>\d{4}-\d\d-\d\d)[T ]|\b(?<name>Jan|Feb|Mar|Apr|May|Jun|Jul|Aug|Sep|Oct|Nov|Dec)\s+(?<day>\d\d?)\s+)"
        R"(|\b(?<month>\d\d)/(?<slashDay>\d\d) )(?<clock>\d\d?:\d\d:\d\d)(?:[.,]\d+)?(?<zone>Z|[+-]\d\d:?\d\d)?)",
        QRegularExpression::UseUnicodePropertiesOption);
    const auto match = stamp.match(text);
    StampedLine stamped{.line = {.message = text.mid(match.capturedEnd()).simplified(), .text = text.trimmed()},
                        .clock = QTime::fromString(match.captured(u"clock").rightJustified(8, '0'), Qt::ISODate)};
    if (!stamped.clock.isValid())
        return std::nullopt;
    if (match.hasCaptured(u"date")) {
        const QDateTime time = QDateTime::fromString(
            match.captured(u"date") + 'T' + stamped.clock.toString(Qt::ISODate) + match.captured(u"zone"), Qt::ISODate);
        stamped.line.time = match.hasCaptured(u"zone") ? time : at(time.date(), stamped.clock, now);
        return time.date().isValid() ? std::optional(stamped) : std::nullopt;
    }
    stamped.month = match.hasCaptured(u"name") ? static_cast<int>(months.indexOf(match.capturedView(u"name"))) / 3 + 1
                                               : match.capturedView(u"month").toInt();
    stamped.day = (match.captured(u"day") + match.captured(u"slashDay")).toInt();
    return QDate::isValid(2000, stamped.month, stamped.day) ? std::optional(stamped) : std::nullopt;
}

/// Works back from the last line, which is no later than `limit`. It fails if a 29 February falls in a common year.
std::optional<QList<LogLine>> withYears(const QList<StampedLine>& stamped, QDate limit, const QDateTime& now)
{
    // Lines may be out of order, but not by this much.
    constexpr int slackDays = 30;
    QList<LogLine> lines(stamped.size());
    for (qsizetype index = stamped.size() - 1; index >= 0; --index) {
        const auto& [line, month, day, clock] = stamped[index];
        const bool isLater = std::pair(month, day) > std::pair(limit.month(), limit.day());
        const QDate date = line.time.isValid() ? line.time.date() : QDate(limit.year() - (isLater ? 1 : 0), month, day);
        if (!date.isValid())
            return std::nullopt;
        lines[index] = line;
        if (!line.time.isValid())
            lines[index].time = at(date, clock, now);
        limit = date.addDays(slackDays);
    }
    // A time that the clocks skipped.
    lines.removeIf([](const LogLine& line) { return !line.time.isValid(); });
    return lines;
}

} // namespace

QString decodeText(const QByteArray& bytes)
{
    return QStringDecoder(QStringConverter::encodingForData(bytes).value_or(QStringConverter::Utf8))(bytes);
}

Result<QString> readTextFile(const QString& path)
{
    constexpr qint64 mostBytes = qint64{64} << 20;
    QFile file(path);
    if (!(path == "-" ? file.open(stdin, QFile::ReadOnly) : file.open(QFile::ReadOnly)))
        return fail(ErrorKind::BadInput,
                    Tr::tr("%1 cannot be read: %2").arg(QDir::toNativeSeparators(path), file.errorString()));
    if (!file.isSequential() && file.size() > mostBytes)
        file.seek(file.size() - mostBytes);
    const QByteArray bytes = file.readAll();
    if (bytes.startsWith("\x1f\x8b"))
        return fail(ErrorKind::BadInput, Tr::tr("%1 is compressed.").arg(QDir::toNativeSeparators(path)),
                    Tr::tr("Unpack it first."));
    return decodeText(bytes);
}

QList<LogLine> readLogLines(const QString& text, const QDateTime& now)
{
    QList<StampedLine> stamped;
    for (const QString& line : QString(text).replace('\r', '\n').split('\n', Qt::SkipEmptyParts)) {
        if (const std::optional<StampedLine> found = readStamp(line, now))
            stamped << *found;
    }
    // A day ahead, because the log's zone may not be the one that was assumed.
    for (int yearsBack = 0; yearsBack <= 8; ++yearsBack) {
        if (const auto lines = withYears(stamped, now.date().addDays(1).addYears(-yearsBack), now))
            return *lines;
    }
    return {};
}

QDateTime inZoneOf(const QDateTime& time, const QDateTime& other)
{
    return time.toOffsetFromUtc(other.offsetFromUtc());
}

QString clockText(const QDateTime& time, const QDateTime& now)
{
    const QDateTime local = inZoneOf(time, now);
    const QString clock = local.toString(local.time().second() == 0 ? "HH:mm" : "HH:mm:ss");
    return local.date() == now.date() ? clock : QLocale().toString(local.date(), "d MMM ") + clock;
}

Result<QDateTime> parseMoment(const QString& text, const QDateTime& now)
{
    const QString trimmed = text.trimmed();
    if (const QTime clock = QTime::fromString(trimmed.indexOf(':') == 1 ? '0' + trimmed : trimmed, Qt::ISODate);
        clock.isValid() && trimmed.contains(':'))
        return at(now.date().addDays(clock > now.time() ? -1 : 0), clock, now);
    const QDateTime time = QDateTime::fromString(trimmed, Qt::ISODate);
    if (!time.isValid() || !trimmed.contains(':'))
        return fail(ErrorKind::BadInput, Tr::tr("“%1” is not a time.").arg(text),
                    Tr::tr("Write it like 03:41:30, or like 2026-03-07T03:41:30Z."));
    return time.timeSpec() == Qt::LocalTime ? at(time.date(), time.time(), now) : time;
}

} // namespace deck
