#include "procedures/deferral/StraySearch.h"

#include "base/HostList.h"
#include "procedures/NodeActions.h"

namespace deck::deferral {
namespace {

constexpr qsizetype mostNodesVisited = 20;
constexpr double leastCpuPercent = 5;

} // namespace

Result<StrayReport> findStrays(const Cluster& cluster, const StraySearch& search, const Stop& stop)
{
    if (const QString lack = cluster.scheduler->lacks(Feature::NodeProcesses); !lack.isEmpty())
        return fail(ErrorKind::Failed, lack);
    DECK_LET(jobs, cluster.scheduler->jobs(stop));
    DECK_LET(all, cluster.scheduler->nodes(stop));
    DECK_LET(nodes, search.nodes.isEmpty() ? all : pickNodes(all, search.nodes));
    StrayReport report;
    QStringList passedOver = search.nodes;
    QStringList unvisited;
    const QList<Node> candidates =
        search.nodes.isEmpty() ? loadedWithoutJobs(nodes, jobs, search.leastLoad) : joblessNodes(nodes, jobs);
    for (const Node& node : candidates) {
        passedOver.removeOne(node.name);
        if (report.nodes.size() == mostNodesVisited) {
            unvisited << node.name;
            continue;
        }
        const Result<QList<Process>> listed = cluster.scheduler->read(fact::processes, node, stop);
        if (!listed && !listed.failedWith(ErrorKind::Failed) && !listed.failedWith(ErrorKind::TimedOut))
            return fail(listed.error());
        StrayNode stray{node, listed.value_or(QList<Process>()), listed ? std::nullopt : std::optional(listed.error())};
        stray.processes.removeIf(
            [](const Process& process) { return process.cpuPercent < leastCpuPercent && !process.isBlocked; });
        std::ranges::stable_sort(stray.processes, std::greater(), &Process::cpuPercent);
        report.nodes << stray;
    }
    if (!passedOver.isEmpty())
        report.notes << Tr::tr("These nodes were not searched, because they have jobs or are down: %1")
                            .arg(briefList(passedOver));
    if (!unvisited.isEmpty())
        report.notes << Tr::tr("Only %1 nodes are searched at a time, so these nodes were not searched: %2")
                            .arg(mostNodesVisited)
                            .arg(briefList(unvisited));
    return report;
}

} // namespace deck::deferral
