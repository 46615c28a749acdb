#include "base/HostList.h"
#include "model/Sample.h"
#include "procedures/Polling.h"
#include "reports/Builders.h"

namespace deck::reports {
namespace {

Table outageTable(const Source& source, const QList<Node>& nodes)
{
    Table table{"out_of_service",
                Tr::tr("Nodes out of service"),
                {{"node", Tr::tr("Node")},
                 {"state", Tr::tr("State")},
                 {"reason", Tr::tr("Reason")},
                 {"since", Tr::tr("Since"), Unit::Time},
                 {"by", Tr::tr("Set by")},
                 {"cores", Tr::tr("Cores"), Unit::Count}},
                Tr::tr("Every node is in service.")};
    for (const Node& node : nodes) {
        if (isOutOfService(node))
            table.rows.append({node.name, stateText(node), node.reason, source.isoOf(node.reasonTime),
                               node.reasonAuthor, count(node.cores)});
    }
    return table;
}

Table findingsTable(const Diagnosis& diagnosis)
{
    const QStringList severities{Tr::tr("Fault"), Tr::tr("Warning"), Tr::tr("Note", "a severity")};
    Table table{"findings",
                Tr::tr("Open findings"),
                {{"severity", Tr::tr("Severity")}, {"summary", Tr::tr("Finding")}, {"advice", Tr::tr("What to do")}},
                diagnosis.time.isValid() ? Tr::tr("The diagnosis found nothing wrong.")
                                         : Tr::tr("No diagnosis has been made.")};
    QList<Finding> findings = diagnosis.findings;
    std::ranges::stable_sort(findings, {}, &Finding::severity);
    for (const Finding& finding : std::as_const(findings)) {
        if (!finding.isMuted)
            table.rows.append({severities[qToUnderlying(finding.severity)], finding.summary, finding.advice});
    }
    return table;
}

} // namespace

Result<Report> statusReport(const Source& source)
{
    DECK_LET(snapshot, lastSnapshot(source.history, source.cluster.id));
    DECK_LET(diagnosis, source.history.findings.latest(source.cluster.id));
    if (!snapshot.time.isValid())
        return fail(ErrorKind::Failed,
                    Tr::tr("%1 has never been read, so there is nothing to report.").arg(source.cluster.name));
    const Sample now = sampleOf(snapshot);
    Report report{.scope = source.textOf(snapshot.time),
                  .figures = {{{"nodes", Tr::tr("Nodes"), Unit::Count}, count(snapshot.nodes.size())},
                              {{"out_of_service", Tr::tr("Out of service"), Unit::Count}, count(now.nodesOutOfService)},
                              {{"utilization", Tr::tr("Share of cores in use"), Unit::Percent},
                               ratio(100.0 * now.coresInUse, now.coresInService)},
                              {{"running", Tr::tr("Jobs running"), Unit::Count}, count(now.running)},
                              {{"waiting", Tr::tr("Jobs waiting"), Unit::Count}, count(now.waiting)}},
                  .tables = {outageTable(source, snapshot.nodes), findingsTable(diagnosis)},
                  .notes = diagnosis.notes};
    Table states;
    for (const auto& [state, number] : now.nodes.asKeyValueRange())
        states.rows.append({label(state), count(number)});
    rank(states, 1);
    report.plots << barsOf(Tr::tr("Nodes by state"), states, 1);
    if (diagnosis.time.isValid())
        report.notes
            << Tr::tr("The findings are from %1. Muted findings are left out.").arg(source.textOf(diagnosis.time));
    return report;
}

} // namespace deck::reports
