#include "diagnosis/LogText.h"

#include "base/Text.h"
#include "base/Utc.h"
#include "diagnosis/LogLayout.h"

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
    QDateTime time = zone;
    time.setDate(date);
    time.setTime(clock);
    return time;
}

/// Mail quoting or grep's file name may come before the time.
QRegularExpressionMatch findStamp(const QString& text)
{
    static const QString name = "(?<name>Jan|Feb|Mar|Apr|May|Jun|Jul|Aug|Sep|Oct|Nov|Dec)";
    static const auto layout = [](const QString& date) {
        return QRegularExpression("(?<![0-9/])" + date +
                                      R"((?:[T:]|,?\s+)(?<clock>\d\d?:\d\d:\d\d)(?:[.,]\d+)?(?:\s(?<half>[AP]M)\b)?)"
                                      R"((?:\s?(?<zone>Z|[+-]\d\d:?\d\d|UTC|GMT)\b)?(?: (?<lateYear>20\d\d)\b)?)",
                                  QRegularExpression::UseUnicodePropertiesOption);
    };
    static const QList<QRegularExpression> layouts{layout(name + R"(\s+(?<day>\d\d?)(?:,? (?<year>\d{4}))?)"),
                                                   layout(R"((?<year>\d{4})[-/](?<month>\d\d)[-/](?<day>\d\d))"),
                                                   layout(R"((?<month>\d\d?)/(?<day>\d\d?)(?:/(?<year>\d{4}))?)"),
                                                   layout(R"((?<day>\d\d?)\.(?<month>\d\d?)\.(?<year>\d{4}))"),
                                                   layout(R"((?<day>\d\d?)[ /-])" + name + R"([ /-](?<year>\d{4}))"),
                                                   QRegularExpression(R"(^\[?(?<epoch>[12]\d{9})(?:\.\d+)?\]?\s)")};
    // The message may have a time of its own.
    QRegularExpressionMatch first;
    for (const QRegularExpression& form : layouts) {
        const auto match = form.match(text);
        if (match.hasMatch() && (!first.hasMatch() || match.capturedStart() < first.capturedStart()))
            first = match;
        if (first.capturedStart() == 0)
            break;
    }
    return first;
}

bool hasStamp(const QString& text)
{
    return findStamp(text).hasMatch();
}

/// Whether the text has a time stamp such as "13/11/2026 4:", with these two numbers.
bool hasSlashedDate(const QString& text, const QString& first, const QString& second)
{
    return text.contains(QRegularExpression(QString(R"((?<![0-9/])(%1)/(%2)/\d{4},?\s+\d\d?:)").arg(first, second)));
}

constexpr auto anyDay = R"(\d\d?)";
constexpr auto dayThatIsNoMonth = R"(1[3-9]|[23]\d)";

std::optional<StampedLine> readStamp(const QString& text, const QDateTime& now, bool isDayFirst)
{
    static const QString months = "JanFebMarAprMayJunJulAugSepOctNovDec";
    const QRegularExpressionMatch match = findStamp(text);
    if (!match.hasMatch())
        return std::nullopt;
    StampedLine stamped{.line = {.message = text.mid(match.capturedEnd()).simplified(), .text = text.trimmed()},
                        .month = match.hasCaptured(u"name")
                                     ? static_cast<int>(months.indexOf(match.captured(u"name"))) / 3 + 1
                                     : match.captured(u"month").toInt(),
                        .day = match.captured(u"day").toInt(),
                        .clock = QTime::fromString(match.captured(u"clock").rightJustified(8, '0'), Qt::ISODate)};
    if (match.hasCaptured(u"epoch")) {
        stamped.line.time = QDateTime::fromSecsSinceEpoch(match.captured(u"epoch").toLongLong(), utcZone);
        return stamped;
    }
    if (isDayFirst && match.capturedStart(u"month") == match.capturedStart())
        std::swap(stamped.month, stamped.day);
    if (match.hasCaptured(u"half") && (stamped.clock.hour() >= 12) != (match.captured(u"half") == "PM"))
        stamped.clock = stamped.clock.addSecs(12 * 3600);
    const int year = match.captured(match.hasCaptured(u"year") ? u"year" : u"lateYear").toInt();
    const QDate date(year > 0 ? year : 2000, stamped.month, stamped.day);
    if (!stamped.clock.isValid() || !date.isValid())
        return std::nullopt;
    if (const QString zone = match.captured(u"zone"); year > 0 && zone.isEmpty())
        stamped.line.time = at(date, stamped.clock, now);
    else if (year > 0)
        stamped.line.time = QDateTime::fromString(
            date.toString(Qt::ISODate) + 'T' + stamped.clock.toString(Qt::ISODate) + (zone[0].isLetter() ? "Z" : zone),
            Qt::ISODate);
    return stamped;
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

/// In the zone of `other`.
QDateTime inZoneOf(const QDateTime& time, const QDateTime& other)
{
    return time.toOffsetFromUtc(other.offsetFromUtc());
}

} // namespace

QString decodeText(const QByteArray& bytes)
{
    return QStringDecoder(QStringConverter::encodingForData(bytes).value_or(QStringConverter::Utf8))(bytes);
}

QStringList notesOnLog(const QString& text)
{
    QStringList notes = notesOnCutLines(text, hasStamp);
    if (hasSlashedDate(text, anyDay, anyDay) && !hasSlashedDate(text, dayThatIsNoMonth, anyDay) &&
        !hasSlashedDate(text, anyDay, dayThatIsNoMonth))
        notes << Tr::tr("The dates could have the day or the month first. They are read with the month first.");
    return notes;
}

QList<LogLine> readLogLines(const QString& text, const QDateTime& now)
{
    const bool isDayFirst = hasSlashedDate(text, dayThatIsNoMonth, anyDay);
    QList<StampedLine> stamped;
    for (const QString& line : unwrapEntries(text, hasStamp)) {
        if (const std::optional<StampedLine> found = readStamp(line, now, isDayFirst))
            stamped << *found;
    }
    // A day ahead, because the log's zone may not be the one that was assumed.
    for (int yearsBack = 0; yearsBack <= 8; ++yearsBack) {
        if (const auto lines = withYears(stamped, now.date().addDays(1).addYears(-yearsBack), now))
            return *lines;
    }
    return {};
}

QString clockText(const QDateTime& time, const QDateTime& now)
{
    const QDateTime local = inZoneOf(time, now);
    const QString clock = local.toString(local.time().second() == 0 ? "HH:mm" : "HH:mm:ss");
    return local.date() == now.date() ? clock : QLocale().toString(local.date(), dayOfYearFormat()) + ' ' + clock;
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
