#include "base/HostList.h"
#include "base/Tr.h"
#include "procedures/bisect/BisectPlan.h"
#include "procedures/maintenance/RollingPlan.h"
#include "reports/Builders.h"

namespace deck::reports {
namespace {

// A fault that takes this many nodes out at once lies in what they share.
constexpr qsizetype fewestOfCommonOutage = 4;

struct Offender {
    int outages = 0;
    QString lastReason;
    qint64 failedJobs = 0;
    QSet<QDate> unhealthyDays;
    QStringList rules;
};

/// The moments at which a node went out of service, apart from maintenance and ClusterDeck's searches.
QList<NodeEvent> outagesAmong(const QList<NodeEvent>& events, const Period& period)
{
    QSet<QString> out;
    QList<NodeEvent> outages;
    QMap<std::pair<QDateTime, QString>, qsizetype> together;
    for (const NodeEvent& event : events) {
        const bool isOut = event.state && (isOutage(*event.state) || event.state == NodeState::Draining);
        const bool wasOut = out.remove(event.node);
        if (isOut)
            out << event.node;
        if (isOut && !wasOut && event.time >= period.from && event.state != NodeState::Maintenance &&
            event.state != NodeState::Alarm && !bisect::isReasonOfSearch(event.reason) &&
            !rolling::isReasonOfRoll(event.reason)) {
            outages << event;
            ++together[{event.time, event.reason}];
        }
    }
    outages.removeIf([&](const NodeEvent& event) {
        return together[{event.time, event.reason}] >= fewestOfCommonOutage;
    });
    return outages;
}

/// Jobs fail everywhere, mostly through their own fault. So only a count far above that of other nodes is a sign.
qint64 usualFailuresOf(const QHash<QString, Offender>& offenders, qsizetype nodes)
{
    QList<qint64> counts(std::max<qsizetype>(nodes - offenders.size(), 0), 0);
    for (const Offender& offender : offenders)
        counts << offender.failedJobs;
    std::ranges::sort(counts);
    return counts.value(counts.size() * 3 / 4);
}

} // namespace

Result<Report> offendersReport(const Source& source)
{
    constexpr qint64 leastFailures = 5;
    const Period& period = source.request.period;
    const ClusterId cluster = source.cluster.id;
    DECK_LET(events, source.history.observations.events(cluster, period));
    DECK_LET(totals, source.history.jobs.totals(cluster, period, {JobDimension::Node}));
    DECK_LET(offences, source.history.health.offences(cluster, period));
    DECK_LET(averages, source.history.observations.averages(cluster, {period}));

    QHash<QString, Offender> offenders;
    for (const NodeEvent& outage : outagesAmong(events, period)) {
        ++offenders[outage.node].outages;
        offenders[outage.node].lastReason = outage.reason;
    }
    for (const auto& [node, tally] : totals.by[JobDimension::Node].asKeyValueRange())
        offenders[node].failedJobs = tally[JobTally::Failed];
    for (const auto& [node, rule, time] : std::as_const(offences)) {
        offenders[node].unhealthyDays << time.toUTC().date();
        offenders[node].rules << rule.text;
    }
    QSet<QString> nodes;
    for (const NodeEvent& event : std::as_const(events))
        nodes << event.node;
    const qint64 usual = usualFailuresOf(offenders, nodes.size());

    Table table{"nodes",
                Tr::tr("Nodes with the most signs of trouble"),
                {{"node", Tr::tr("Node")},
                 {"points", Tr::tr("Points"), Unit::Count},
                 {"outages", Tr::tr("Outages"), Unit::Count},
                 {"unhealthy_days", Tr::tr("Days with health findings"), Unit::Count},
                 {"failed_jobs", Tr::tr("Jobs failed"), Unit::Count},
                 {"reason", Tr::tr("Last reason")},
                 {"checks", Tr::tr("Checks that failed")}},
                Tr::tr("No node stands out in this period."),
                true};
    for (auto&& [node, offender] : offenders.asKeyValueRange()) {
        const qint64 ofFailures = std::min<qint64>(offender.failedJobs / std::max(3 * usual, leastFailures), 5);
        const qint64 points = 2 * qint64{offender.outages} + offender.unhealthyDays.size() + ofFailures;
        offender.rules.removeDuplicates();
        if (points > 0)
            table.rows.append({node, count(points), count(offender.outages), count(offender.unhealthyDays.size()),
                               count(offender.failedJobs), offender.lastReason, offender.rules.join(", ")});
    }
    rank(table, 1);

    Report report{
        .figures = {{{"nodes", Tr::tr("Nodes with points"), Unit::Count}, count(table.rows.size())}},
        .plots = {barsOf(Tr::tr("Most points"), table, 1)},
        .tables = {table},
        .notes = {
            Tr::tr(
                "A node gets 2 points for each outage, and 1 point for each day with a health finding. It gets 1 point "
                "for every %L1 failed jobs, up to 5 points. Points show where to look, but do not prove a fault.")
                .arg(std::max(3 * usual, leastFailures)),
            Tr::tr("The points do not count maintenance, load alarms, bisections, outages of four or more nodes at "
                   "once, or findings that point to a server, to an application or to most nodes.")}};
    addCoverage(report, averages.first().observed, period);
    return report;
}

} // namespace deck::reports
