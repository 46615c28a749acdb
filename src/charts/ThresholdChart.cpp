#include "charts/ThresholdChart.h"

#include <QBarCategoryAxis>
#include <QBarSet>
#include <QLineSeries>
#include <QStackedBarSeries>
#include <QValueAxis>

namespace deck::charts {
namespace {

constexpr qsizetype mostBars = 24;

QStackedBarSeries* makeBars(const QList<Gauge>& gauges, double unit)
{
    auto* series = new QStackedBarSeries;
    for (const bool inAlarm : {true, false}) {
        if (std::ranges::none_of(gauges, [&](const Gauge& gauge) { return gauge.alarmAfter == inAlarm; }))
            continue;
        auto* bars = new QBarSet(inAlarm ? Tr::tr("In alarm") : Tr::tr("Within the threshold"));
        bars->setColor(inAlarm ? 0xe0625c : 0x5b9be3);
        for (const Gauge& gauge : gauges)
            bars->append(gauge.alarmAfter == inAlarm ? gauge.value / unit : 0);
        series->append(bars);
    }
    return series;
}

/// Level across each bar, because overrides give instances thresholds of their own.
QLineSeries* makeLine(const QList<Gauge>& gauges, std::optional<double> Gauge::*threshold, double unit,
                      const QString& name, const QPen& pen)
{
    QList<QPointF> points;
    double position = 0;
    for (const Gauge& gauge : gauges) {
        if (const std::optional<double> level = gauge.*threshold)
            points << QPointF(position - 0.5, *level / unit) << QPointF(position + 0.5, *level / unit);
        ++position;
    }
    auto* line = new QLineSeries;
    line->replace(points);
    line->setName(name);
    line->setPen(pen);
    return line;
}

} // namespace

void ThresholdChart::display(const QString& field, QList<Gauge> gauges)
{
    QString title = field;
    if (gauges.size() > mostBars) {
        title =
            Tr::tr("%1, on %2 of %3 instances").arg(field, QString::number(mostBars), QString::number(gauges.size()));
        std::ranges::stable_sort(gauges, std::greater(),
                                 [](const Gauge& gauge) { return std::pair(gauge.alarmAfter, gauge.value); });
        gauges.resize(mostBars);
    }
    double highest = 0;
    auto* hosts = new QBarCategoryAxis;
    for (const Gauge& gauge : gauges) {
        highest = std::max({highest, gauge.value, gauge.threshold.value_or(0), gauge.proposed.value_or(0)});
        // Qt Charts reads every label as markup.
        hosts->append(gauge.instance.section('@', 1).toHtmlEscaped());
    }
    // Only sizes in bytes get this large.
    const double unit = highest > 1e8 ? 1024.0 * 1024 * 1024 : 1;

    QList<QAbstractSeries*> series{makeBars(gauges, unit)};
    if (std::ranges::any_of(gauges, [](const Gauge& gauge) { return gauge.threshold.has_value(); }))
        series << makeLine(gauges, &Gauge::threshold, unit, Tr::tr("Present threshold"),
                           QPen(palette().text(), 2, Qt::DashLine));
    if (std::ranges::any_of(gauges,
                            [](const Gauge& gauge) { return gauge.proposed && gauge.proposed != gauge.threshold; }))
        series << makeLine(gauges, &Gauge::proposed, unit, Tr::tr("New threshold"), QPen(QColor(0xd98a12), 3));

    auto* values = new QValueAxis;
    plot(unit > 1 ? Tr::tr("%1 (GiB)").arg(title) : title, series, hosts, values);
    hosts->setGridLineVisible(false);
    values->setRange(0, std::max(highest / unit * 1.05, 0.1));
    values->setTickCount(4);
    values->applyNiceNumbers();
}

} // namespace deck::charts
