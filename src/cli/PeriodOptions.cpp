#include "cli/PeriodOptions.h"

namespace deck::cli {

void PeriodOptions::addTo(Syntax& verb, const QString& usualLength)
{
    usualFrom = usualLength;
    verb.option("--from", "TIME", from,
                Tr::tr("A date, a time, or 30d for that long ago; %1 unless given").arg(usualLength));
    verb.option("--to", "TIME", until, Tr::tr("A date includes that whole day; now unless given"));
}

Result<Period> PeriodOptions::period(const QTimeZone& zone) const
{
    DECK_LET(start, parsePast(from.value_or(usualFrom), zone));
    const QString last = until.value_or("now");
    const QDate lastDay = parseDate(last);
    DECK_LET(end, parsePast(lastDay.isValid() ? lastDay.addDays(1).toString(Qt::ISODate) : last, zone));
    if (start >= std::min(end, QDateTime::currentDateTimeUtc()))
        return fail(ErrorKind::BadInput, Tr::tr("The period must begin in the past, and before it ends."));
    return Period{start, last == "now" ? end.addDays(1) : end};
}

} // namespace deck::cli
