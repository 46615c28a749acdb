#include "backends/slurm/SlurmRules.h"
#include "base/HostList.h"
#include "base/Text.h"
#include "facts/Facts.h"

#include <QRegularExpression>

namespace deck::slurm {
namespace {

/// Idle nodes that backfill keeps for a job that waits for more.
struct PlannedNodes {
    JobId job;
    QStringList nodes;
};

Result<QList<PlannedNodes>> readPlannedNodes(FactSet& facts)
{
    static const QRegularExpression plan(R"(\bSchedNodeList=(\S+))");
    constexpr qsizetype mostJobsAsked = 3;
    DECK_LET(lists, facts.get(fact::poll));
    QStringList idle;
    for (const Node& node : lists.nodes) {
        if (node.coresInUse == 0 && node.schedulerState.contains("PLANNED"))
            idle << node.name;
    }
    QList<PlannedNodes> plans;
    qsizetype asked = 0;
    for (const Job& job : lists.jobs) {
        if (idle.isEmpty() || asked == mostJobsAsked)
            break;
        if (job.reason != "Resources")
            continue;
        ++asked;
        const QString list = plan.match(facts.get(fact::jobText, job).value_or(QString())).captured(1);
        if (const QStringList nodes = intersection(hostsNamedBy(list), idle); !nodes.isEmpty())
            plans.append({job.id, nodes});
    }
    return plans;
}

constexpr Fact<QList<PlannedNodes>> plannedNodes{{"planned-nodes", Cost::EachSubject}, readPlannedNodes};

QList<Finding> findPlannedNodes(const FactSet& facts)
{
    QList<Finding> findings;
    for (const auto& [job, nodes] : facts[plannedNodes])
        findings << Finding{.summary =
                                Tr::tr("Slurm keeps %1 idle for job %2, which waits for more nodes. Kept idle: %3.")
                                    .arg(nodeCount(nodes.size()), job.text, briefList(nodes)),
                            .subjects = nodes,
                            .evidence = {Tr::tr("Slurm shows them as planned.")},
                            .advice = Tr::tr("This is not a fault. Another job can start there only if its time limit "
                                             "ends before job %1 is due to start.")
                                          .arg(job.text),
                            .next = {Tool::Why, {job.text}},
                            .figures = {{"nodes", nodes.size()}}};
    return findings;
}

} // namespace

Rule plannedNodesRule()
{
    return {.id = {"cluster.kept-for-job"},
            .description = Tr::tr("Idle nodes are kept for a job that waits for more nodes"),
            .needs = {plannedNodes},
            .check = findPlannedNodes};
}

} // namespace deck::slurm
