#include "diagnosis/health/Sample.h"

namespace deck::health {

std::optional<qint64> Sample::add(QStringView line)
{
    const qsizetype space = line.indexOf(u' ');
    const bool isText = line.startsWith(u'+');
    if (space < 2 || (!isText && !line.startsWith(u'='))) {
        if (!line.trimmed().isEmpty())
            complaint = line.trimmed().toString();
        return std::nullopt;
    }
    const QStringView key = line.sliced(1, space - 1);
    const QStringView rest = line.sliced(space + 1);
    if (isText) {
        readings[key.toString()].lines << rest.toString();
    } else if (key == u"done") {
        isComplete = true;
        return rest.toLongLong();
    } else {
        readings[key.toString()].status = rest.toInt();
    }
    return std::nullopt;
}

void Sample::compareClock(qint64 own, qint64 earliest, qint64 latest)
{
    clockLead = Seconds(own - std::clamp(own, earliest, std::max(earliest, latest)));
}

} // namespace deck::health
