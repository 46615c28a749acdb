#include "reports/Steps.h"
#include "base/Utc.h"

namespace deck::reports {
namespace {

Grouping stepOf(const Request& request)
{
    if (request.by != Grouping::Usual && request.by <= Grouping::Month)
        return request.by;
    const Milliseconds length = request.period.length();
    if (length <= 49h)
        return Grouping::Hour;
    if (length <= 45 * 24h)
        return Grouping::Day;
    return length <= 180 * 24h ? Grouping::Week : Grouping::Month;
}

QDateTime endOfStep(const QDateTime& time, Grouping step, const QTimeZone& zone)
{
    const qint64 wall = time.toSecsSinceEpoch() + zone.offsetFromUtc(time);
    if (step == Grouping::Hour)
        return QDateTime::fromSecsSinceEpoch(time.toSecsSinceEpoch() + 3600 - wall % 3600, utcZone);
    const QDate date = QDateTime::fromSecsSinceEpoch(wall, utcZone).date();
    const QDate next = step == Grouping::Month ? date.addDays(1 - date.day()).addMonths(1)
                                               : date.addDays(step == Grouping::Week ? 8 - date.dayOfWeek() : 1);
    return momentOn(next, {0, 0}, zone);
}

QList<Period> stepsBy(Grouping step, const Request& request)
{
    QList<Period> steps;
    for (QDateTime time = request.period.from; time < request.period.until; time = steps.last().until)
        steps.append(
            {time, std::min(std::max(endOfStep(time, step, request.zone), time.addSecs(1)), request.period.until)});
    return steps;
}

/// Charts show local time, so this is the local time that looks like the zone's.
QDateTime wallClock(const QDateTime& time, const QTimeZone& zone)
{
    const QDateTime there = time.toOffsetFromUtc(zone.offsetFromUtc(time));
    return momentOn(there.date(), there.time(), QTimeZone::systemTimeZone());
}

} // namespace

QList<Period> Source::steps() const
{
    return stepsBy(stepOf(request), request);
}

QList<Period> Source::plotSteps() const
{
    return stepsBy(request.period.length() <= 15 * 24h ? Grouping::Hour : Grouping::Day, request);
}

Result<QList<Averages>> Source::observedAverages(const QList<Period>& steps) const
{
    QList<QDateTime> edges{request.period.until};
    std::ranges::transform(steps, std::back_inserter(edges), &Period::from);
    if (!knownAverages.contains(edges)) {
        DECK_LET(averages, history.observations.averages(cluster.id, steps));
        knownAverages[edges] = averages;
    }
    return knownAverages[edges];
}

QString Source::nameOf(const Period& step) const
{
    const Grouping size = stepOf(request);
    return size == Grouping::Hour ? isoOf(step.from) : isoOf(step.from).left(size == Grouping::Month ? 7 : 10);
}

QString Source::textOf(const QDateTime& time) const
{
    return reports::textOf(isoOf(time), Unit::Time);
}

QString Source::isoOf(const QDateTime& time) const
{
    return time.isValid() ? time.toOffsetFromUtc(request.zone.offsetFromUtc(time)).toString("yyyy-MM-dd HH:mm")
                          : QString();
}

Plot Source::plot(const QString& title, const QStringList& curves, const QList<Period>& points,
                  const std::function<Cell(qsizetype, qsizetype)>& value) const
{
    Plot plot{title, {wallClock(request.period.from, request.zone), wallClock(request.period.until, request.zone)}};
    for (const QString& name : curves)
        plot.curves.append({name});
    for (qsizetype step = 0; step < points.size(); ++step) {
        const QDateTime middle = wallClock(points[step].from.addMSecs(points[step].length().count() / 2), request.zone);
        for (qsizetype curve = 0; curve < curves.size(); ++curve) {
            const Cell cell = value(curve, step);
            plot.curves[curve].points.append(
                {middle, std::holds_alternative<double>(cell) ? std::optional(std::get<double>(cell)) : std::nullopt});
        }
    }
    for (const OperationRecord& record : history.journal.operations(cluster.id).value_or(QList<OperationRecord>())) {
        if (record.started >= request.period.from && record.started < request.period.until)
            plot.marks.append({wallClock(record.started, request.zone), record.title});
    }
    return plot;
}

Plot Source::coresPlot(const QList<Period>& points, const QList<Averages>& values) const
{
    return plot(Tr::tr("Cores"), {Tr::tr("In use"), Tr::tr("In service"), Tr::tr("Installed")}, points,
                [&](qsizetype curve, qsizetype point) {
                    const Averages& mean = values[point];
                    return ifSeen(mean, std::array{mean.coresInUse, mean.coresInService, mean.cores}[curve]);
                });
}

Plot Source::jobsPlot(const QList<Period>& points, const QList<Averages>& values) const
{
    return plot(Tr::tr("Jobs"), {Tr::tr("Running"), Tr::tr("Waiting")}, points, [&](qsizetype curve, qsizetype point) {
        return ifSeen(values[point], curve == 0 ? values[point].running : values[point].waiting);
    });
}

Plot Source::gpusPlot(const QList<Period>& points, const QList<Averages>& values) const
{
    return plot(Tr::tr("GPUs"), {Tr::tr("In use"), Tr::tr("Installed")}, points, [&](qsizetype curve, qsizetype point) {
        const Averages& mean = values[point];
        return mean.gpusObserved > 0ms ? Cell(curve == 0 ? mean.gpusInUse : mean.gpus) : Cell();
    });
}

Plot Source::memoryPlot(const QList<Period>& points, const QList<Averages>& values) const
{
    return plot(Tr::tr("Memory (GiB)"), {Tr::tr("In use"), Tr::tr("Installed")}, points,
                [&](qsizetype curve, qsizetype point) {
                    const Averages& mean = values[point];
                    return mean.gpusObserved > 0ms ? Cell(curve == 0 ? mean.memoryInUse : mean.memory) : Cell();
                });
}

Plot barsOf(const QString& title, const Table& table, qsizetype column)
{
    Plot plot{title};
    for (const QList<Cell>& row : table.rows.mid(0, 8))
        plot.bars.append({plainTextOf(row.first()), std::get<double>(row[column])});
    return plot;
}

void rank(Table& table, qsizetype column)
{
    table.isRanking = true;
    std::ranges::sort(table.rows, [column](const QList<Cell>& one, const QList<Cell>& other) {
        return std::tie(other[column], one.first()) < std::tie(one[column], other.first());
    });
}

void addCoverage(Report& report, Milliseconds observed, const Period& period)
{
    const double percent = std::min(100 * inHours(observed) / inHours(period.length()), 100.0);
    report.figures.append({{"observed", Tr::tr("Share of period observed"), Unit::Percent}, percent});
    if (percent < 99)
        report.warnings << Tr::tr("The cluster was observed for %1 of this period. The figures cover only the observed "
                                  "time, and the rest shows as gaps and dashes.")
                               .arg(textOf(percent, Unit::Percent));
}

} // namespace deck::reports
