#include "reports/Builders.h"
#include "reports/Catalogue.h"

namespace deck::reports {
namespace {

using enum JobTally::Figure;

/// A column, and how to get it from the sums.
struct Measure {
    Column column;
    std::function<Cell(const JobTally&)> of;
};

Measure counted(const char* key, const QString& title, JobTally::Figure figure)
{
    return {{key, title, Unit::Count}, [=](const JobTally& tally) { return count(tally[figure]); }};
}

Measure hoursIn(const char* key, const QString& title, JobTally::Figure figure)
{
    return {{key, title, Unit::Amount},
            [=](const JobTally& tally) { return Cell(static_cast<double>(tally[figure]) / 3600); }};
}

Measure gpuHours()
{
    return hoursIn("gpu_hours", Tr::tr("GPU-hours"), GpuSeconds);
}

Measure quotient(const Column& column, JobTally::Figure part, JobTally::Figure whole, double factor = 1)
{
    return {column, [=](const JobTally& tally) {
                return ratio(static_cast<double>(tally[part]) * factor, static_cast<double>(tally[whole]));
            }};
}

JobDimension dimensionOf(Grouping grouping)
{
    return static_cast<JobDimension>(std::max(qToUnderlying(grouping) - qToUnderlying(Grouping::Month), 0));
}

/// The sums of a period's jobs, and the times for which they are known.
class Jobs {
public:
    static Result<Jobs> read(const Source& source, const QList<Grouping>& usual = {})
    {
        Jobs jobs(source, source.request.by == Grouping::Usual || source.isByTime() ? usual : QList{source.request.by});
        QList<JobDimension> dimensions;
        for (const Grouping grouping : std::as_const(jobs.groupings))
            dimensions << dimensionOf(grouping);
        DECK_LET(totals, source.jobTotals
                             ? *source.jobTotals
                             : source.history.jobs.totals(source.cluster.id, source.request.period, dimensions));
        DECK_LET(observed, source.history.observations.observed(source.cluster.id, source.request.period));
        DECK_LET(accounted, source.history.jobs.accountedPeriod(source.cluster.id));
        jobs.totals = totals;
        jobs.m_blindSpot = accounted.blindSpot;
        jobs.m_accounted = accounted.known();
        // Polls see GPUs that an accounting may not record, and half of the truth would mislead.
        jobs.countsGpus = (accounted.countsGpus || !accounted.from.isValid()) && totals.all[GpuSeconds] > 0;
        jobs.m_known = accounted.from.isValid() ? QList{jobs.m_accounted} : observed;
        return jobs;
    }

    Report begin(const QList<Measure>& measures, const QString& note) const
    {
        const Period& period = m_source.request.period;
        Report report{.notes = {note}};
        for (const Measure& measure : measures)
            report.figures.append({measure.column, cellOf(measure, totals.all, period)});
        if (!m_blindSpot.isEmpty())
            report.warnings << m_blindSpot;
        if (!m_accounted.from.isValid())
            report.warnings << Tr::tr("No accounting has been read, so this has only the jobs that polls saw running.");
        else if (m_accounted.from > period.from ||
                 m_accounted.until.secsTo(period.until) > longestObservedPause.count())
            report.warnings << Tr::tr("The accounting covers only the time from %1 to %2.")
                                   .arg(m_source.textOf(m_accounted.from), m_source.textOf(m_accounted.until));
        return report;
    }

    /// By the first of the groupings, or else over time.
    Table table(const QList<Measure>& measures) const
    {
        if (!groupings.isEmpty())
            return ranking(groupings.first(), measures, 1);
        Table table = tableOf("steps", Tr::tr("Over time"), {"step", Tr::tr("From"), Unit::Time}, measures);
        for (const Period& step : m_source.steps()) {
            table.rows.append({m_source.nameOf(step)});
            for (const Measure& measure : measures)
                table.rows.last() << cellOf(measure, totals.during(step), step);
        }
        return table;
    }

    Table ranking(Grouping grouping, const QList<Measure>& measures, qsizetype rankedColumn) const
    {
        static constexpr std::array keys{"", "users", "accounts", "queues", "causes", "nodes", "projects"};
        const QStringList titles{{},
                                 Tr::tr("By user"),
                                 Tr::tr("By account"),
                                 Tr::tr("By queue"),
                                 Tr::tr("By cause"),
                                 Tr::tr("By node"),
                                 Tr::tr("By project")};
        const JobDimension dimension = dimensionOf(grouping);
        Table table = tableOf(keys[qToUnderlying(dimension)], titles[qToUnderlying(dimension)],
                              {"name", label(grouping)}, measures);
        const QHash<QString, JobTally> tallies = totals.by[dimension];
        for (const auto& [name, tally] : tallies.asKeyValueRange()) {
            if (tally.figures == JobTally().figures)
                continue;
            const QString owner = name.isEmpty() ? Tr::tr("(none)") : name;
            table.rows.append({grouping == Grouping::Cause ? endingText(name) : owner});
            for (const Measure& measure : measures)
                table.rows.last() << measure.of(tally);
        }
        rank(table, rankedColumn);
        return table;
    }

    Plot totalsPlot(const QString& title, const QList<Measure>& measures) const
    {
        Plot columns = plot(title, measures);
        columns.isOfTotals = true;
        return columns;
    }

    Plot plot(const QString& title, const QList<Measure>& measures) const
    {
        QStringList names;
        for (const Measure& measure : measures)
            names << measure.column.title;
        const QList<Period> points = m_source.plotSteps();
        const bool isHourly = points.size() < 3 || points[1].length() <= 1h;
        return m_source.plot((isHourly ? Tr::tr("%1, by hour") : Tr::tr("%1, by day")).arg(title), names, points,
                             [&](qsizetype curve, qsizetype point) {
                                 return cellOf(measures[curve], totals.during(points[point]), points[point]);
                             });
    }

    JobTotals totals;
    QList<Grouping> groupings;
    bool countsGpus = false;

private:
    Jobs(const Source& source, const QList<Grouping>& wanted) : groupings(wanted), m_source(source) {}

    static Table tableOf(const char* key, const QString& title, const Column& first, const QList<Measure>& measures)
    {
        Table table{key, title, {first}, Tr::tr("There are no such jobs in this period.")};
        for (const Measure& measure : measures)
            table.columns << measure.column;
        return table;
    }

    Cell cellOf(const Measure& measure, const JobTally& tally, const Period& step) const
    {
        const auto overlaps = [&](const Period& known) { return known.overlaps(step); };
        const bool isKnown = tally.figures != JobTally().figures || std::ranges::any_of(m_known, overlaps);
        return isKnown ? measure.of(tally) : Cell();
    }

    const Source& m_source;
    QList<Period> m_known;
    Period m_accounted;
    QString m_blindSpot;
};

} // namespace

Result<Report> throughputReport(const Source& source)
{
    DECK_LET(jobs, Jobs::read(source));
    QList measures{counted("ended", Tr::tr("Jobs ended"), Ended), counted("completed", Tr::tr("Completed"), Completed),
                   counted("failed", Tr::tr("Failed"), Failed), counted("cancelled", Tr::tr("Cancelled"), Cancelled),
                   hoursIn("core_hours", Tr::tr("Core-hours"), CoreSeconds)};
    if (jobs.countsGpus)
        measures << gpuHours();
    Report report = jobs.begin(
        measures,
        Tr::tr("A job, or a task of an array, counts when it ends. Its core-hours count when they are used."));
    report.plots << jobs.totalsPlot(Tr::tr("Jobs that ended"), measures.mid(1, 3));
    report.tables << jobs.table(measures);
    return report;
}

Result<Report> waitingReport(const Source& source)
{
    DECK_LET(jobs, Jobs::read(source));
    const QList measures{
        counted("started", Tr::tr("Jobs started"), Started),
        quotient({"mean_wait", Tr::tr("Mean wait"), Unit::Duration}, WaitSeconds, Started),
        quotient({"mean_turnaround", Tr::tr("Mean turnaround"), Unit::Duration}, TurnaroundSeconds, Ended),
        quotient({"over_minute", Tr::tr("Waited over 1 min"), Unit::Percent}, WaitedOverMinute, Started, 100),
        quotient({"over_hour", Tr::tr("Waited over 1 h"), Unit::Percent}, WaitedOverHour, Started, 100),
        quotient({"over_day", Tr::tr("Waited over 1 d"), Unit::Percent}, WaitedOverDay, Started, 100)};
    Report report = jobs.begin(measures.mid(0, 5),
                               Tr::tr("The wait is the time from when a job is free of holds and dependencies until it "
                                      "starts, and is counted when the job starts. Turnaround is the time from "
                                      "submission until the job ends, and is counted when the job ends."));
    report.plots << jobs.plot(Tr::tr("Mean minutes"),
                              {quotient({"", Tr::tr("Wait")}, WaitSeconds, Started, 1.0 / 60),
                               quotient({"", Tr::tr("Turnaround")}, TurnaroundSeconds, Ended, 1.0 / 60)});
    report.tables << jobs.table(measures);
    return report;
}

Result<Report> usageReport(const Source& source)
{
    DECK_LET(jobs, Jobs::read(source, {Grouping::User, Grouping::Account, Grouping::Queue}));
    const auto whole = static_cast<double>(jobs.totals.all[CoreSeconds]);
    QList measures{counted("jobs", Tr::tr("Jobs that ran"), Ran),
                   hoursIn("core_hours", Tr::tr("Core-hours"), CoreSeconds),
                   Measure{{"share", Tr::tr("Share"), Unit::Percent}, [=](const JobTally& tally) {
                               return ratio(100 * static_cast<double>(tally[CoreSeconds]), whole);
                           }}};
    if (jobs.countsGpus)
        measures << gpuHours();
    Report report = jobs.begin(
        measures.mid(0, 2) + measures.mid(3),
        Tr::tr("Every job that ran at some time in the period counts, but only with the core-hours that it used in the "
               "period. Where the scheduler allocates hardware threads, each thread counts as a core."));
    for (const Grouping grouping : std::as_const(jobs.groupings))
        report.tables << jobs.ranking(grouping, measures, 2);
    report.plots << barsOf(Tr::tr("Most core-hours"), report.tables.first(), 2)
                 << jobs.totalsPlot(Tr::tr("Core-hours"), measures.mid(1, 1));
    if (jobs.countsGpus)
        report.plots << jobs.totalsPlot(Tr::tr("GPU-hours"), measures.mid(3));
    return report;
}

Result<Report> failuresReport(const Source& source)
{
    DECK_LET(jobs, Jobs::read(source, {Grouping::Cause, Grouping::Node}));
    const QList measures{counted("failed", Tr::tr("Jobs failed"), Failed),
                         hoursIn("lost_core_hours", Tr::tr("Core-hours lost"), LostCoreSeconds),
                         quotient({"failure_rate", Tr::tr("Share of ended jobs"), Unit::Percent}, Failed, Ended, 100)};
    Report report = jobs.begin(
        measures,
        Tr::tr(
            "A failed job counts for each of its nodes, unless it ran out of time or memory. That does not mean that "
            "the nodes were at fault. Cancelled and requeued jobs, and ClusterDeck's probes, are not failures."));
    if (source.cluster.scheduler == "gridengine")
        report.notes << Tr::tr("Grid Engine records a job that was killed with SIGKILL or SIGTERM in the same way as a "
                               "deleted job, so such a job counts as cancelled.");
    for (const Grouping grouping : std::as_const(jobs.groupings)) {
        report.tables << jobs.ranking(grouping, measures.mid(0, grouping == Grouping::Node ? 1 : 2), 1);
        report.tables.last().rows.removeIf([](const QList<Cell>& row) { return row[1] == Cell(0.0); });
    }
    report.plots << jobs.totalsPlot(Tr::tr("Failures"), measures.mid(0, 1))
                 << barsOf(Tr::tr("Most failures"), report.tables.first(), 1);
    return report;
}

} // namespace deck::reports
