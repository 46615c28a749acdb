#include "schedulers/pbsfamily/Text.h"

#include "base/Utc.h"
#include "model/Job.h"
#include "schedulers/limits/LimitTuning.h"

#include <QRegularExpression>

namespace deck::pbsfamily {

QMap<QString, Values> parseSettings(QString text, QStringView heading)
{
    QMap<QString, Values> settings;
    QString name;
    // Long lines are wrapped, even within a word.
    for (const QString& line : text.remove("\n\t").split('\n')) {
        if (line.startsWith(heading)) {
            name = line.mid(heading.size()).trimmed();
        } else if (line.contains(" = ") && !name.isEmpty()) {
            QString& value = settings[name][line.section(" = ", 0, 0).trimmed()];
            value += (value.isEmpty() ? "" : ",") + line.section(" = ", 1).trimmed();
        }
    }
    return settings;
}

QStringList managersOf(const Values& server)
{
    static const QRegularExpression host("@.*");
    return (server["managers"] + ',' + server["operators"]).split(',', Qt::SkipEmptyParts).replaceInStrings(host, {});
}

QString shortJobId(const QString& id)
{
    return id.trimmed().section('.', 0, 0);
}

QDateTime epochTime(const QString& text)
{
    return timeOfEpoch(text.toLongLong());
}

std::optional<Seconds> timeSpan(const QString& text)
{
    const std::optional<qint64> seconds = limits::parseClockTime(text);
    return seconds ? std::optional(Seconds(*seconds)) : std::nullopt;
}

std::optional<double> mebibytesIn(const QString& text)
{
    // A word is 8 bytes.
    static const QRegularExpression form(R"(\A(\d{1,15})(?:([kmgtp]?)([bw]))?\z)");
    constexpr double largest = 1e15;
    const auto match = form.match(text.toLower());
    if (!match.hasMatch())
        return std::nullopt;
    const QStringView prefix = match.capturedView(2);
    const double power = prefix.isEmpty() ? -2 : static_cast<double>(QStringView(u"kmgtp").indexOf(prefix) - 1);
    const double unit = std::pow(1024.0, power) * (match.capturedView(3) == u"w" ? 8 : 1);
    return std::min(match.capturedView(1).toDouble() * unit, largest);
}

std::optional<Mebibytes> sizeIn(const QString& text)
{
    const std::optional<double> size = mebibytesIn(text);
    return size ? std::optional(Mebibytes{qRound64(*size)}) : std::nullopt;
}

Allocation allocationIn(const QString& execHost)
{
    Allocation allocation;
    qint64 cores = 0;
    for (const QString& part : execHost.trimmed().split('+', Qt::SkipEmptyParts)) {
        allocation.hosts << part.section('/', 0, 0);
        if (part.contains('*')) {
            cores += part.section('*', 1).toUShort();
            continue;
        }
        for (const TaskRange& range : parseTaskRanges(part.section('/', 1)))
            cores += range.size();
    }
    allocation.hosts.removeDuplicates();
    allocation.cores = static_cast<int>(std::min<qint64>(cores, std::numeric_limits<int>::max()));
    return allocation;
}

} // namespace deck::pbsfamily
