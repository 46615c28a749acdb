#include "procedures/deferral/StrayRemedy.h"

#include "base/HostList.h"
#include "procedures/NodeActions.h"

namespace deck::deferral {
namespace {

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

Result<> addEndings(const Cluster& cluster, const StrayRemedy& remedy, Plan& plan, const Stop& stop)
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

Result<> addReleases(const Cluster& cluster, const StrayRemedy& remedy, Plan& plan, const Stop& stop)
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

QString titleOf(const StrayRemedy& remedy)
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

Result<Plan> planStrayRemedy(const Cluster& cluster, const StrayRemedy& remedy, const Stop& stop)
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
