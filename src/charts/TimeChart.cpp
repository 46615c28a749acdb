#include "charts/TimeChart.h"

#include "base/Text.h"

#include <QAreaSeries>
#include <QDateTimeAxis>
#include <QLineSeries>
#include <QScatterSeries>
#include <QToolTip>
#include <QValueAxis>

namespace deck::charts {
namespace {

/// The stretches between its gaps.
QList<QList<QPointF>> stretchesOf(const Curve& curve)
{
    QList<QList<QPointF>> stretches(1);
    for (const Curve::Point& point : curve.points) {
        if (point.value)
            stretches.last() << QPointF(static_cast<double>(point.time.toMSecsSinceEpoch()), *point.value);
        else if (!stretches.last().isEmpty())
            stretches.emplace_back();
    }
    return stretches;
}

QColor colorOf(const QList<Curve>& curves, qsizetype index)
{
    return seriesColor(curves[index].color.value_or(index));
}

QList<QAbstractSeries*> linesOf(const QList<Curve>& curves, double& highest)
{
    constexpr std::array dashes{Qt::SolidLine, Qt::DashLine, Qt::DotLine, Qt::DashDotLine};
    QList<QAbstractSeries*> series;
    for (qsizetype index = 0; index < curves.size(); ++index) {
        QString name = curves[index].name.toHtmlEscaped();
        for (const QList<QPointF>& stretch : stretchesOf(curves[index])) {
            auto* line = new QLineSeries;
            line->setName(std::exchange(name, {}));
            line->setPen(
                QPen(colorOf(curves, index), 2, dashes.at(curves[index].color.value_or(index) % dashes.size())));
            line->setPointsVisible(stretch.size() == 1);
            line->setMarkerSize(2);
            line->replace(stretch);
            series << line;
            for (const QPointF& point : stretch)
                highest = std::max(highest, point.y());
        }
    }
    return series;
}

/// Qt's own bars cannot stand on an axis of time, so each curve is an area with the outline of its columns.
QList<QAbstractSeries*> columnsOf(const Plot& shown, double& highest)
{
    const qsizetype count = shown.curves.value(0).points.size();
    const double halfWidth =
        (count > 200 ? 0.5 : 0.4) * static_cast<double>(shown.period.length().count()) / static_cast<double>(count);
    QList<double> tops(count);
    QList<QAbstractSeries*> series;
    for (qsizetype index = 0; index < shown.curves.size(); ++index) {
        QList<QPointF> outline;
        for (qsizetype place = 0; place < count; ++place) {
            const Curve::Point& point = shown.curves[index].points[place];
            const auto middle = static_cast<double>(point.time.toMSecsSinceEpoch());
            const double top = tops[place] += point.value.value_or(0);
            outline += {
                {middle - halfWidth, 0}, {middle - halfWidth, top}, {middle + halfWidth, top}, {middle + halfWidth, 0}};
            highest = std::max(highest, top);
        }
        auto* area = new QAreaSeries;
        auto* line = new QLineSeries(area);
        line->replace(outline);
        area->setUpperSeries(line);
        area->setName(shown.curves[index].name.toHtmlEscaped());
        area->setBrush(colorOf(shown.curves, index));
        area->setPen(Qt::NoPen);
        // The taller ones stand behind.
        series.prepend(area);
    }
    return series;
}

QScatterSeries* seriesOfMarks(const QList<Plot::Mark>& marks, double height)
{
    QList<QPointF> points;
    for (const Plot::Mark& mark : marks)
        points << QPointF(static_cast<double>(mark.time.toMSecsSinceEpoch()), height);
    auto* series = new QScatterSeries;
    series->setName(Tr::tr("Changes by ClusterDeck"));
    series->setMarkerShape(QScatterSeries::MarkerShapeTriangle);
    series->setMarkerSize(10);
    series->setColor(seriesColor(5));
    series->replace(points);
    QObject::connect(series, &QScatterSeries::hovered, series, [=](const QPointF& point, bool isOver) {
        const QString text = oneLine(marks.value(points.indexOf(point)).text.left(200));
        QToolTip::showText(QCursor::pos(), isOver ? "<p>" + text.toHtmlEscaped() + "</p>" : QString());
    });
    return series;
}

QString timeFormat(qint64 seconds)
{
    constexpr qint64 day = 86'400;
    if (seconds > day)
        return seconds > 4 * day ? dayOfYearFormat() : "ddd HH:mm";
    return seconds < 600 ? "HH:mm:ss" : "HH:mm";
}

} // namespace

void TimeChart::display(const Plot& shown)
{
    double highest = 0;
    QList<QAbstractSeries*> series = shown.isOfTotals ? columnsOf(shown, highest) : linesOf(shown.curves, highest);
    auto* times = new QDateTimeAxis;
    auto* values = new QValueAxis;
    if (!shown.marks.isEmpty())
        series << seriesOfMarks(shown.marks, fitAxis(*values, highest) * 0.97);
    plot(shown.title, series, times, values);
    const qint64 seconds = shown.period.from.secsTo(shown.period.until);
    // Less the hour that a change of the clocks may add.
    const qint64 days = qCeil(static_cast<double>(seconds - 3600) / 86'400);
    times->setFormat(timeFormat(seconds));
    times->setRange(shown.period.from, days > 4 ? shown.period.from.addDays(days) : shown.period.until);
    // So that each tick is the same time of another day.
    for (const int parts : {5, 6, 7}) {
        if (days > 0 && days % parts == 0)
            times->setTickCount(parts + 1);
    }
    fitAxis(*values, highest);
}

} // namespace deck::charts
