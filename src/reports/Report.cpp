#include "reports/Report.h"

#include "base/Text.h"

#include <QLocale>

namespace deck::reports {

Cell ratio(double part, double whole)
{
    return whole > 0 ? Cell(part / whole) : Cell();
}

QString textOf(const Cell& cell, Unit unit)
{
    const double* number = std::get_if<double>(&cell);
    if (const QString iso = unit == Unit::Time ? plainTextOf(cell) : QString(); iso.size() >= 10)
        return QDate::fromString(iso.first(10), Qt::ISODate).toString(dateFormat()) + iso.sliced(10);
    if (!number)
        return std::holds_alternative<QString>(cell) ? std::get<QString>(cell) : "–";
    QLocale locale;
    locale.setNumberOptions(QLocale::DefaultNumberOptions);
    // Rounding must not hide an outage.
    if (unit == Unit::Percent && *number > 99.9 && *number < 100 - 1e-9)
        return '>' + Tr::tr("%1%").arg(locale.toString(99.9));
    if (unit == Unit::Amount && *number > 0 && *number < 0.01)
        return '<' + locale.toString(0.01);
    switch (unit) {
    case Unit::Amount: return locale.toString(*number, 'f', *number > 0 && *number < 1 ? 2 : 1);
    case Unit::Percent: return Tr::tr("%1%").arg(locale.toString(*number, 'f', 1));
    case Unit::Duration: return formatDuration(Seconds(qRound64(*number)));
    case Unit::Money: return locale.toString(*number, 'f', 2);
    default: return locale.toString(qRound64(*number));
    }
}

QString plainTextOf(const Cell& cell)
{
    if (const double* number = std::get_if<double>(&cell))
        return QString::number(std::round(*number * 1e6) / 1e6, 'f', QLocale::FloatingPointShortest);
    return std::holds_alternative<QString>(cell) ? std::get<QString>(cell) : QString();
}

Period periodBefore(const Request& request)
{
    const Period& period = request.period;
    const QDate first = period.from.toTimeZone(request.zone).date();
    const bool isMonth = first.day() == 1 && period.until == momentOn(first.addMonths(1), {0, 0}, request.zone);
    return {isMonth ? momentOn(first.addMonths(-1), {0, 0}, request.zone)
                    : period.from.addMSecs(-period.length().count()),
            period.from};
}

} // namespace deck::reports
