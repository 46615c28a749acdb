#pragma once

#include "history/Schedule.h"
#include "model/Plot.h"

#include <variant>

namespace deck::reports {

struct Request {
    ReportKind kind = ReportKind::Status;
    Grouping by = Grouping::Usual;
    Period period;
    QTimeZone zone;
    OperationId operation; ///< Of an incident.
};

/// A time is a text in the order of ISO, which is kept for CSV and JSON.
enum class Unit { Text, Time, Count, Amount, Percent, Duration, Money };

/// Empty where nothing was observed. A duration is in seconds.
using Cell = std::variant<std::monostate, QString, double>;

inline Cell count(qint64 value)
{
    return static_cast<double>(value);
}

/// Empty if there is no whole.
Cell ratio(double part, double whole);

struct Column {
    const char* key; ///< For JSON. Never translated, and never changed once released.
    QString title;
    Unit unit = Unit::Text;
};

struct Table {
    const char* key;
    QString title;
    QList<Column> columns;
    QString whenEmpty;
    bool isRanking = false; ///< Then a page shows only its top, and the CSV all.
    QList<QList<Cell>> rows;
    qsizetype rowsOnPage = 50; ///< Of a ranking.
};

/// One of the large numbers at the top.
struct Figure {
    Column what;
    Cell value;
};

/// A report as data, with no markup in any of its texts.
struct Report {
    QString title;
    QString cluster;
    QString scope;        ///< The period or the moment.
    QStringList warnings; ///< Above the figures, because they change how those are read.
    QList<Figure> figures;
    QList<Plot> plots; ///< In the wall-clock time of the request's zone.
    QList<Table> tables;
    QStringList notes; ///< How the figures were made.
    QString source;    ///< Where that is not the usual one.
};

/// For people.
QString textOf(const Cell& cell, Unit unit);
/// For spreadsheets.
QString plainTextOf(const Cell& cell);

/// The calendar month before a calendar month, and otherwise the same length of time before.
Period periodBefore(const Request& request);

} // namespace deck::reports
