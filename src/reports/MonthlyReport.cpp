#include "reports/Builders.h"

namespace deck::reports {
namespace {

/// The reports from which this one takes its parts.
struct Parts {
    Report utilization;
    Report availability;
    Report usage;
    Report waiting;
    Report failures;
    Report autoscaling;
};

Result<Parts> partsOf(Source source)
{
    using enum JobDimension;
    DECK_LET(totals,
             source.history.jobs.totals(source.cluster.id, source.request.period, {User, Account, Queue, Cause}));
    source.jobTotals = totals;
    DECK_LET(utilization, utilizationReport(source));
    DECK_LET(availability, availabilityReport(source));
    DECK_LET(usage, usageReport(source));
    DECK_LET(waiting, waitingReport(source));
    DECK_LET(failures, failuresReport(source));
    DECK_LET(autoscaling, autoscalingReport(source));
    return Parts{utilization, availability, usage, waiting, failures, autoscaling};
}

QList<Figure> figuresNamed(const QList<Figure>& figures, const QStringList& keys)
{
    QList<Figure> named = figures;
    named.removeIf([&](const Figure& figure) { return !keys.contains(figure.what.key); });
    return named;
}

QList<Figure> keyFiguresOf(const Parts& parts)
{
    QList<Figure> costs = figuresNamed(parts.autoscaling.figures, {"cost"});
    costs.removeIf([](const Figure& cost) { return cost.value == Cell(); });
    return figuresNamed(parts.utilization.figures, {"utilization", "gpu_utilization"}) +
           figuresNamed(parts.availability.figures, {"availability"}) + parts.usage.figures +
           figuresNamed(parts.waiting.figures, {"mean_wait", "over_hour"}) +
           figuresNamed(parts.failures.figures, {"failed"}) + figuresNamed(parts.utilization.figures, {"observed"}) +
           costs;
}

/// With neither jobs nor any record of nodes, the cluster may not have existed yet.
bool isUnknown(const Parts& parts)
{
    return parts.usage.tables.first().rows.isEmpty() && parts.availability.figures.first().value == Cell();
}

Table comparisonOf(const QList<Figure>& now, const QList<Figure>& before)
{
    Table table{
        "comparison",
        Tr::tr("Compared with the period before"),
        {{"figure", Tr::tr("Figure")}, {"now", Tr::tr("This period")}, {"before", Tr::tr("The period before")}}};
    for (const Figure& figure : now) {
        const Cell earlier = figuresNamed(before, {figure.what.key}).value(0).value;
        table.rows.append(
            {figure.what.title, textOf(figure.value, figure.what.unit), textOf(earlier, figure.what.unit)});
    }
    return table;
}

} // namespace

Result<Report> monthlyReport(const Source& source)
{
    constexpr qsizetype mostRows = 10;
    Source earlier = source;
    earlier.request.period = periodBefore(source.request);
    DECK_LET(parts, partsOf(source));
    DECK_LET(partsBefore, partsOf(earlier));

    const QList<Figure> figures = keyFiguresOf(parts);
    Report report{
        .warnings = parts.utilization.warnings + parts.usage.warnings,
        .figures = figuresNamed(figures, {"utilization", "availability", "core_hours", "gpu_hours", "mean_wait"}),
        .plots = {parts.utilization.plots.first(), barsOf(Tr::tr("Core-hours by account"), parts.usage.tables[1], 2)},
        .tables = {comparisonOf(figures, isUnknown(partsBefore) ? QList<Figure>() : keyFiguresOf(partsBefore)),
                   parts.usage.tables[1], parts.usage.tables[0], parts.usage.tables[2], parts.failures.tables.first(),
                   parts.availability.tables.first()},
        .notes = parts.utilization.notes + parts.availability.notes + parts.usage.notes,
        .source = parts.utilization.source};
    report.plots += parts.usage.plots.mid(2);
    report.tables[4].title = Tr::tr("Why jobs failed");
    for (Table& table : report.tables)
        table.rowsOnPage = mostRows;
    if (!partsBefore.usage.warnings.isEmpty())
        report.notes << Tr::tr("The period before is only partly recorded, so its sums may be too low.");
    report.notes.removeDuplicates();
    return report;
}

} // namespace deck::reports
