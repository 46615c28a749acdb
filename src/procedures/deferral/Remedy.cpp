#include "procedures/deferral/Remedy.h"

#include "base/HostList.h"
#include "procedures/NodeActions.h"

namespace deck::deferral {
namespace {

constexpr qsizetype mostNodesVisited = 20;
constexpr double leastCpuPercent = 5;
// A load of 100 takes five minutes to decay to 0.8, and the node reports it a little later.
constexpr Seconds calmingTime = 7min;

bool namesProcess(const QString& identity, const Process& process)
{
    return identity == process.identity() || identity == QString::number(process.pid);
}

Result<Step> stepToEnd(const Cluster& cluster, const Node& node, const QList<Process>& processes,
                       const QString& identity, bool force, Plan& plan)
{
    const auto found =
        std::ranges::find_if(processes, [&](const Process& process) { return namesProcess(identity, process); });
    if (found == processes.end())
        return fail(ErrorKind::Stale, Tr::tr("%1 has no process %2. It may have ended.").arg(node.name, identity));
    if (const QString protection = protectionOf(*found, cluster.daemons); !protection.isEmpty())
        return fail(ErrorKind::Refused, protection);
    plan.notes << Tr::tr("Process %1 on %2 is “%3”, belongs to %4, and has run for %5. %6 is sent only if the process "
                         "id still belongs to that process.")
                      .arg(QString::number(found->pid), node.name, found->name, found->user, formatDuration(found->age),
                           force ? "SIGKILL" : "SIGTERM");
    DECK_LET(command, cluster.scheduler->commandToEnd(node, *found, force));
    return Step{.command = command,
                .changes = {{settingOf(node.name, *found), valueOf(*found), std::nullopt}},
                .mayBeMoot = true};
}

Result<> addEndings(const Cluster& cluster, const Remedy& remedy, Plan& plan, const Stop& stop)
{
    DECK_LET(jobs, cluster.scheduler->jobs(stop));
    DECK_LET(nodes, cluster.scheduler->nodes(stop));
    const QHash<QString, QStringList> work = workByNode(nodes, jobs);
    QHash<QString, QList<Process>> listed;
    for (const ProcessChoice& choice : remedy.end) {
        DECK_LET(picked, pickNodes(nodes, {choice.node}));
        if (work.contains(choice.node))
            return fail(ErrorKind::Refused, Tr::tr("%1 has a job, and the process may be that job's.").arg(choice.node),
                        Tr::tr("Drain the node, and look again when it is empty."));
        DECK_LET(processes, listed.contains(choice.node) ? listed[choice.node]
                                                         : cluster.scheduler->read(fact::processes, picked[0], stop));
        listed[choice.node] = processes;
        DECK_LET(step, stepToEnd(cluster, picked[0], processes, choice.identity, remedy.force, plan));
        if (std::ranges::count(plan.steps, step.changes, &Step::changes) == 0)
            plan.steps << step;
    }
    return {};
}

Result<> addReleases(const Cluster& cluster, const Remedy& remedy, Plan& plan, const Stop& stop)
{
    DECK_LET(faults, deferredJobs(cluster, stop));
    QList<Change> changes;
    for (const Fault& fault : faults) {
        if (remedy.release.contains(fault.subject()))
            changes << fault.clearing;
    }
    if (const QStringList others = without(remedy.release, objectsOf(changes)); !others.isEmpty())
        return fail(ErrorKind::BadInput, Tr::tr("No deferred job has the id %1.").arg(others.join(", ")));
    DECK_LET(releasing, makePlan(cluster, changes));

    Step& first = releasing.steps.first();
    for (const ProcessChoice& choice : remedy.end)
        first.conditions << Change::holding({kinds::strayLoad, choice.node}, std::nullopt);
    if (!remedy.end.isEmpty()) {
        first.patience = calmingTime;
        plan.notes << Tr::tr("Before it releases the job, ClusterDeck waits up to %1 for the load to fall. Otherwise "
                             "the job would be deferred again.")
                          .arg(formatDuration(calmingTime));
    } else if (remedy.drain.isEmpty()) {
        plan.warnings << Tr::tr(
            "No node is drained and no process is ended. If the cause is still there, the job will be deferred again.");
    }
    plan.steps += releasing.steps;
    return {};
}

QString titleOf(const Remedy& remedy)
{
    QStringList parts;
    if (!remedy.drain.isEmpty())
        parts << Tr::tr("drain %1").arg(briefList(remedy.drain));
    for (const ProcessChoice& choice : remedy.end)
        parts << Tr::tr("end process %1 on %2").arg(choice.identity.section('/', 0, 0), choice.node);
    if (!remedy.release.isEmpty())
        parts << Tr::tr("release %1").arg(briefList(remedy.release));
    const QString title = parts.join(", ");
    return title.left(1).toUpper() + title.mid(1);
}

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

Result<QList<Fault>> deferredJobs(const Cluster& cluster, const Stop& stop)
{
    DECK_LET(faults, cluster.scheduler->read(fact::faults, stop));
    return deferralsAmong(faults);
}

QList<Fault> deferralsAmong(QList<Fault> faults)
{
    faults.removeIf(
        [](const Fault& fault) { return fault.cause != Cause::Deferred && fault.cause != Cause::BatchHold; });
    return faults;
}

QString protectionOf(const Process& process, const QStringList& daemons)
{
    const bool isNeeded = daemons.contains(process.name) || process.name == "sshd" || process.name == "systemd";
    if (process.pid > 1 && !isNeeded)
        return {};
    return Tr::tr("Process %1 is %2, which the node or the scheduler needs. ClusterDeck will not end it.")
        .arg(process.pid)
        .arg(process.name);
}

Result<Plan> planRemedy(const Cluster& cluster, const Remedy& remedy, const Stop& stop)
{
    if (remedy.isEmpty())
        return fail(ErrorKind::BadInput, Tr::tr("Name a node to drain, a process to end, or a job to release."));
    DECK_LET(plan, remedy.drain.isEmpty() ? makePlan(cluster, {})
                                          : planOffline(cluster, remedy.drain, "load without a job", stop));
    plan.kind = OperationKind::Strays;
    plan.title = titleOf(remedy);
    if (!remedy.end.isEmpty())
        DECK_TRY(addEndings(cluster, remedy, plan, stop));
    if (!remedy.release.isEmpty())
        DECK_TRY(addReleases(cluster, remedy, plan, stop));
    return plan;
}

} // namespace deck::deferral
