#include "model/Sample.h"

#include "reports/Builders.h"
#include "reports/NodeRecord.h"

namespace deck::reports {
namespace {

/// The whole period, the rows of its table and the points of its charts.
struct Observed {
    Averages whole;
    QList<Period> steps;
    QList<Averages> byStep;
    QList<Period> points;
    QList<Averages> byPoint;
};

Result<Observed> observedFor(const Source& source, const NodeRecord& record)
{
    const QList<Period> steps = source.steps();
    const QList<Period> points = source.plotSteps();
    DECK_LET(whole, record.averages({source.request.period}));
    DECK_LET(byStep, record.averages(steps));
    DECK_LET(byPoint, record.averages(points));
    return Observed{whole.first(), steps, byStep, points, byPoint};
}

void addSource(Report& report, const NodeRecord& record, Milliseconds covered, const Period& period)
{
    addCoverage(report, covered, period);
    if (!record.isFromAccounting())
        return;
    report.source = Tr::tr("ClusterDeck did not observe all of this period, so these figures come from the scheduler's "
                           "accounting: its jobs and its node events.");
    report.notes << report.source;
    if (!report.warnings.isEmpty())
        report.warnings.last() = Tr::tr("The accounting covers %1 of this period. The figures are only for that time.")
                                     .arg(textOf(report.figures.last().value, Unit::Percent));
}

double nodesOut(const Averages& averages)
{
    double sum = 0;
    for (const auto& [state, number] : averages.nodes.asKeyValueRange())
        sum += isOutage(state) ? number : 0;
    return sum;
}

Cell availabilityOf(const Averages& averages)
{
    const double all = std::accumulate(averages.nodes.begin(), averages.nodes.end(), 0.0);
    return ratio(100 * (all - nodesOut(averages)), all);
}

Cell observedShare(Milliseconds observed, const Period& step)
{
    return std::min(100 * inHours(observed) / inHours(step.length()), 100.0);
}

Table outageTableOf(const QList<NodeOutages>& outages)
{
    Table table{"nodes",
                Tr::tr("Nodes that were out of service"),
                {{"node", Tr::tr("Node")},
                 {"availability", Tr::tr("Available", "a share of time"), Unit::Percent},
                 {"hours_out", Tr::tr("Hours out"), Unit::Amount},
                 {"outages", Tr::tr("Outages"), Unit::Count},
                 {"reason", Tr::tr("Main cause")}},
                Tr::tr("No node was seen out of service.")};
    for (const NodeOutages& one : outages)
        table.rows.append({one.node, ratio(100 * (one.hoursListed - one.hoursOut), one.hoursListed), one.hoursOut,
                           count(one.count), one.mainCause});
    rank(table, 2);
    return table;
}

struct GroupHours {
    Milliseconds observed{};
    double live = 0;
    double idle = 0;
};

/// A sample stands for the time until the next, or before a gap for the usual interval. An empty name is all groups.
QList<GroupHours> groupHours(const QList<GroupSample>& samples, const QList<Period>& steps, const QString& group = {})
{
    QList<GroupHours> sums(steps.size());
    qsizetype step = 0;
    for (auto sample = samples.begin(); sample != samples.end();) {
        const QDateTime time = sample->time;
        const auto next =
            std::find_if(sample, samples.end(), [&](const GroupSample& other) { return other.time != time; });
        const Milliseconds pause = next == samples.end() ? 24h : Period{time, next->time}.length();
        const Milliseconds length = std::min<Milliseconds>(pause <= longestObservedPause ? pause : 5min,
                                                           Period{time, steps.last().until}.length());
        while (step + 1 < steps.size() && time >= steps[step].until)
            ++step;
        sums[step].observed += length;
        for (; sample != next; ++sample) {
            const double hours = group.isEmpty() || sample->group == group ? inHours(length) : 0;
            sums[step].live += sample->live * hours;
            sums[step].idle += sample->idle * hours;
        }
    }
    return sums;
}

} // namespace

Result<Report> utilizationReport(const Source& source)
{
    DECK_LET(record, NodeRecord::read(source));
    DECK_LET(seen, observedFor(source, record));
    // Only polls count the jobs that wait.
    DECK_LET(polled, observedFor(source, NodeRecord(source)));
    const bool hasGpus = seen.whole.gpus > 0 && seen.whole.gpusObserved > 0ms;
    QList<Column> columns{{"step", Tr::tr("From"), Unit::Time},
                          {"utilization", Tr::tr("Utilization"), Unit::Percent},
                          {"core_hours", Tr::tr("Core-hours used"), Unit::Amount},
                          {"cores_in_use", Tr::tr("Cores in use"), Unit::Amount},
                          {"cores_in_service", Tr::tr("Cores in service"), Unit::Amount},
                          {"waiting", Tr::tr("Jobs waiting"), Unit::Amount},
                          {"observed", Tr::tr("Observed"), Unit::Percent}};
    if (hasGpus)
        columns.append({"gpu_utilization", Tr::tr("GPUs in use"), Unit::Percent});
    const auto rowOf = [&](const Averages& mean, const Averages& ofPolls, const Period& step) {
        const QList<Cell> cells{source.nameOf(step),
                                ratio(100 * mean.coresInUse, mean.coresInService),
                                ifSeen(mean, mean.coresInUse * inHours(mean.observed)),
                                ifSeen(mean, mean.coresInUse),
                                ifSeen(mean, mean.coresInService),
                                ifSeen(ofPolls, ofPolls.waiting),
                                observedShare(mean.observed, step),
                                ratio(100 * mean.gpusInUse, mean.gpus)};
        return cells.first(columns.size());
    };
    Report report{.tables = {{"steps", Tr::tr("Over time"), columns}},
                  .notes = {Tr::tr("Utilization is the cores allocated to jobs, divided by the cores in service. The "
                                   "numbers of cores and jobs are averages over the observed time.")}};
    const QList<int> headlineColumns = hasGpus ? QList{1, 2, 7, 5} : QList{1, 2, 3, 5};
    for (const qsizetype column : headlineColumns)
        report.figures.append({columns[column], rowOf(seen.whole, polled.whole, source.request.period)[column]});
    addSource(report, record, seen.whole.observed, source.request.period);
    for (qsizetype step = 0; step < seen.steps.size(); ++step)
        report.tables.first().rows << rowOf(seen.byStep[step], polled.byStep[step], seen.steps[step]);
    report.plots << source.coresPlot(seen.points, seen.byPoint);
    if (hasGpus)
        report.plots << source.gpusPlot(seen.points, seen.byPoint);

    if (polled.whole.observed > 0ms)
        report.plots << source.jobsPlot(polled.points, polled.byPoint);
    return report;
}

Result<Report> availabilityReport(const Source& source)
{
    DECK_LET(record, NodeRecord::read(source));
    DECK_LET(seen, observedFor(source, record));
    DECK_LET(outages, record.outages());
    const Table byNode = outageTableOf(outages);
    const Column availability{"availability", Tr::tr("Available", "a share of time"), Unit::Percent};
    const Column hoursOut{"hours_out", Tr::tr("Node-hours out"), Unit::Amount};
    Table overTime{"steps",
                   Tr::tr("Over time"),
                   {{"step", Tr::tr("From"), Unit::Time},
                    availability,
                    hoursOut,
                    {"observed", Tr::tr("Observed"), Unit::Percent}}};
    for (qsizetype step = 0; step < seen.steps.size(); ++step) {
        const Averages& mean = seen.byStep[step];
        overTime.rows.append({source.nameOf(seen.steps[step]), availabilityOf(mean),
                              ifSeen(mean, nodesOut(mean) * inHours(mean.observed)),
                              observedShare(mean.observed, seen.steps[step])});
    }
    Report report{.figures = {{availability, availabilityOf(seen.whole)},
                              {hoursOut, ifSeen(seen.whole, nodesOut(seen.whole) * inHours(seen.whole.observed))},
                              {{"nodes_affected", Tr::tr("Nodes affected"), Unit::Count},
                               ifSeen(seen.whole, static_cast<double>(byNode.rows.size()))}},
                  .tables = {source.isByTime() && source.request.by != Grouping::Usual ? overTime : byNode},
                  .notes = {Tr::tr("A node is out of service while it is draining, offline, down, in error or in "
                                   "maintenance. A node that is powered down to save energy counts as available.")}};
    addSource(report, record, seen.whole.observed, source.request.period);

    report.plots << source.plot(Tr::tr("Nodes out of service"), {Tr::tr("All"), Tr::tr("Down")}, seen.points,
                                [&](qsizetype curve, qsizetype point) {
                                    const Averages& mean = seen.byPoint[point];
                                    return ifSeen(mean, curve == 0 ? nodesOut(mean) : mean.nodes[NodeState::Down]);
                                });
    return report;
}

Result<Report> autoscalingReport(const Source& source)
{
    const Period& period = source.request.period;
    DECK_LET(samples, source.history.observations.groupSamples(source.cluster.id, period));
    const std::optional<double> price = source.cluster.scaling.price;
    const QString& currency = source.cluster.scaling.currency;
    const QString unit = currency.isEmpty() ? QString() : " (" + currency + ')';
    const QList<Column> columns{{"node_hours", Tr::tr("Node-hours"), Unit::Amount},
                                {"idle_hours", Tr::tr("Idle node-hours"), Unit::Amount},
                                {"cost", Tr::tr("Cost") + unit, Unit::Money},
                                {"idle_cost", Tr::tr("Cost while idle") + unit, Unit::Money}};
    const auto cellsOf = [&](const GroupHours& hours) -> QList<Cell> {
        if (hours.observed == 0ms)
            return QList<Cell>(columns.size());
        return {hours.live, hours.idle, price ? Cell(hours.live * *price) : Cell(),
                price ? Cell(hours.idle * *price) : Cell()};
    };
    Table overTime{"steps", Tr::tr("Over time"), QList<Column>{{"step", Tr::tr("From"), Unit::Time}} + columns};
    const QList<Period> steps = source.steps();
    for (const GroupHours& hours : groupHours(samples, steps))
        overTime.rows << QList<Cell>{source.nameOf(steps[overTime.rows.size()])} + cellsOf(hours);
    Table groups{"groups", Tr::tr("By group"), QList<Column>{{"group", Tr::tr("Group")}} + columns,
                 Tr::tr("No scaling group was seen in this period.")};
    QSet<QString> names;
    for (const GroupSample& sample : samples)
        names << sample.group;
    for (const QString& name : names)
        groups.rows << QList<Cell>{name} + cellsOf(groupHours(samples, {period}, name).first());
    rank(groups, 1);

    Report report{.tables = {groups, overTime},
                  .notes = {price ? Tr::tr("A node costs %1 an hour. The groups are sampled every 5 minutes, and hours "
                                           "are not rounded up, so this is an estimate, not a bill.")
                                        .arg(formatMoney(*price, currency))
                                  : Tr::tr("To see costs, give the price of a node in the autoscaling settings.")}};
    const GroupHours whole = groupHours(samples, {period}).first();
    for (const Cell& cell : cellsOf(whole))
        report.figures.append({columns[report.figures.size()], cell});
    addCoverage(report, whole.observed, period);
    const QList<Period> points = source.plotSteps();
    const QList<GroupHours> byPoint = groupHours(samples, points);
    report.plots << source.plot(Tr::tr("Nodes of the scaling groups"), {Tr::tr("Running"), Tr::tr("Idle")}, points,
                                [&](qsizetype curve, qsizetype point) {
                                    return ratio(curve == 0 ? byPoint[point].live : byPoint[point].idle,
                                                 inHours(byPoint[point].observed));
                                });
    return report;
}

} // namespace deck::reports
