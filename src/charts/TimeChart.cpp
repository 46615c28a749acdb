#include "charts/TimeChart.h"

#include <QDateTimeAxis>
#include <QLineSeries>
#include <QValueAxis>

#include <cmath>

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

/// A round step of which four reach above `highest`.
double roundStep(double highest)
{
    const double least = std::max(highest * 1.02 / 4, 1.0);
    const double power = std::pow(10, std::floor(std::log10(least)));
    return std::ceil(least / power) * power;
}

QString timeFormat(qint64 seconds)
{
    constexpr qint64 day = 86'400;
    if (seconds > day)
        return seconds > 4 * day ? "d MMM" : "ddd HH:mm";
    return seconds < 600 ? "HH:mm:ss" : "HH:mm";
}

} // namespace

void TimeChart::display(const QString& title, const QList<Curve>& curves, const QDateTime& from, const QDateTime& until)
{
    constexpr std::array dashes{Qt::SolidLine, Qt::DashLine, Qt::DotLine, Qt::DashDotLine};
    QList<QAbstractSeries*> series;
    double highest = 0;
    for (qsizetype index = 0; index < curves.size(); ++index) {
        QString name = curves[index].name.toHtmlEscaped();
        for (const QList<QPointF>& stretch : stretchesOf(curves[index])) {
            auto* line = new QLineSeries;
            line->setName(std::exchange(name, {}));
            line->setPen(QPen(seriesColor(index), 2, dashes[index % dashes.size()]));
            line->setPointsVisible(stretch.size() == 1);
            line->replace(stretch);
            series << line;
            for (const QPointF& point : stretch)
                highest = std::max(highest, point.y());
        }
    }
    auto* times = new QDateTimeAxis;
    auto* values = new QValueAxis;
    plot(title, series, times, values);
    times->setFormat(timeFormat(from.secsTo(until)));
    times->setRange(from, until);
    values->setRange(0, 4 * roundStep(highest));
    values->setLabelFormat("%.0f");
}

} // namespace deck::charts
