#include "charts/PriorityChart.h"

#include "base/Tr.h"

#include <QBarCategoryAxis>
#include <QBarSet>
#include <QHorizontalStackedBarSeries>
#include <QValueAxis>

namespace deck::charts {

void PriorityChart::display(const QList<JobPriority>& jobs, PriorityUnit unit)
{
    // The axis counts from the bottom.
    const QList<JobPriority> rows(jobs.rbegin(), jobs.rend());
    auto* series = new QHorizontalStackedBarSeries;
    series->setBarWidth(0.6);
    for (const QString& factor : factorsOf(jobs)) {
        QStringList values;
        for (const JobPriority& job : jobs)
            values << unit.text(job.points.value(factor));
        auto* bars = new QBarSet(QString("%1: %2").arg(factorLabel(factor), values.join(" / ")).toHtmlEscaped());
        bars->setColor(seriesColor(series->count()));
        for (const JobPriority& job : rows)
            bars->append(job.points.value(factor) / unit.scale());
        series->append(bars);
    }
    auto* names = new QBarCategoryAxis;
    for (const JobPriority& job : rows)
        names->append(QString("%1 (%2)").arg(job.id.text, job.user).toHtmlEscaped());
    auto* points = new QValueAxis;
    plot(Tr::tr("Points of priority"), {series}, points, names);
    names->setGridLineVisible(false);
    points->setLabelFormat(unit.decimals == 0 ? "%.0f" : "%.2f");
    points->applyNiceNumbers();
}

} // namespace deck::charts
