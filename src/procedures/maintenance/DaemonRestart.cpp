#include "procedures/maintenance/DaemonRestart.h"

#include "base/HostList.h"
#include "base/Text.h"
#include "changes/Operation.h"
#include "diagnosis/hosts/HostLayout.h"
#include "procedures/NodeActions.h"
#include "procedures/NodeRun.h"

namespace deck {
namespace {

// It fails unless a process of that name is there that was not before.
constexpr auto restartScript = R"sh(old=$(pgrep -x "$daemon")
[ "$action" = restart ] || [ -z "$old" ] || { echo "It is running, and a restart could end jobs."; exit 1; }
as_root() { if [ "$(id -u)" = 0 ]; then "$@"; else sudo -n "$@"; fi; }
restart() {
    for service in $services; do
        if [ -d /run/systemd/system ] && systemctl cat "$service" >/dev/null 2>&1; then as_root systemctl "$action" "$service"; return; fi
        if [ -x "/etc/init.d/$service" ]; then as_root "/etc/init.d/$service" "$action"; return; fi
    done
    echo "No service is named $services."; false
}
log=$(mktemp) || exit
restart >"$log" 2>&1; status=$?; cat "$log"; rm -f "$log"
[ $status = 0 ] && sleep 2 && pgrep -x "$daemon" | grep -qvxF "${old:-0}")sh";

/// One service may run all of a scheduler's daemons, as that of PBS does.
Result<> checkSharedService(const Cluster& cluster, const QList<Node>& nodes, const Stop& stop)
{
    const QStringList& services = cluster.scheduler->traits().nodeServices;
    const auto servers = cluster.scheduler->read(fact::serverLayouts, stop);
    for (const hosts::HostLayout& server : servers.value_or(QList<hosts::HostLayout>())) {
        const hosts::Daemon daemon = server.daemons.value(0);
        const auto isThere = [&](const Node& node) {
            return node.responding && shortHostName(node.name) == shortHostName(server.name);
        };
        if (services.contains(daemon.unit) && std::ranges::any_of(nodes, isThere))
            return fail(ErrorKind::Refused, Tr::tr("On %1, restarting the service %2 would restart %3 too.")
                                                .arg(server.name, daemon.unit, daemon.name));
    }
    return {};
}

Result<QList<Node>> nodesToRestart(const Cluster& cluster, const QStringList& names, const Stop& stop)
{
    const Traits& traits = cluster.scheduler->traits();
    if (const QString lack = cluster.scheduler->lacks(Feature::DaemonRestart); !lack.isEmpty())
        return fail(ErrorKind::BadInput, lack);
    DECK_LET(lists, cluster.scheduler->read(fact::poll, stop));
    DECK_LET(nodes, pickNodes(lists.nodes, names));
    const QHash<QString, QStringList> work = workByNode(nodes, lists.jobs);
    QStringList inUse;
    for (const Node& node : nodes) {
        if (!traits.restartKeepsJobs && node.responding && (work.contains(node.name) || !node.offline))
            inUse << node.name;
    }
    if (!inUse.isEmpty())
        return fail(ErrorKind::Refused,
                    Tr::tr("A restart of %1 can end a node's jobs, and jobs may be running on %2.")
                        .arg(traits.nodeDaemon, briefList(inUse)),
                    Tr::tr("Take those nodes offline, and try again when they are empty."));
    DECK_TRY(checkSharedService(cluster, nodes, stop));
    return nodes;
}

Result<> awaitAnswerOfNodes(const Cluster& cluster, const QStringList& names, const Stop& stop)
{
    constexpr Seconds patience = 2min;
    const Milliseconds deadline = cluster.clock.elapsed() + patience;
    for (Backoff pause(500ms, 5s);;) {
        DECK_LET(nodes, patiently(cluster, stop, [&] { return cluster.scheduler->nodes(stop); }));
        nodes.removeIf([&](const Node& node) { return node.responding || !names.contains(node.name); });
        if (nodes.isEmpty())
            return {};
        if (cluster.clock.elapsed() > deadline)
            return fail(ErrorKind::Failed,
                        Tr::tr("The daemon runs on %1, but the scheduler has not heard from it within %2.")
                            .arg(briefList(namesOf(nodes)), formatDuration(patience)),
                        Tr::tr("Diagnose the cluster to find out why."));
        DECK_TRY(cluster.clock.sleep(pause.next(), stop));
    }
}

Result<> restartDaemons(Operation& operation, const Command& command, const QStringList& names, const Stop& stop)
{
    const Cluster& cluster = operation.cluster();
    DECK_TRY(nodesToRestart(cluster, names, stop));
    // Cut off halfway, it would leave daemons stopped.
    DECK_LET(output, operation.run(command, {}));
    DECK_LET(answers, cluster.scheduler->answersIn(output.out, sortedNaturally(names)));
    QStringList failures;
    for (const fanout::Answer& answer : fanout::merged(answers)) {
        if (answer.exitStatus != 0)
            failures << (headline(answer) + ' ' + answer.output.simplified().right(300)).trimmed();
    }
    if (!failures.isEmpty())
        return fail(ErrorKind::Failed,
                    Tr::tr("The daemon did not restart on these nodes:\n%1").arg(firstOf(failures, 10).join('\n')),
                    Tr::tr("This account must be able to reach the nodes with ssh from the head node, as root or with "
                           "sudo. The daemon's log may say more."));
    return awaitAnswerOfNodes(cluster, names, stop);
}

} // namespace

Result<Plan> planDaemonRestart(const Cluster& cluster, const QStringList& names, const Stop& stop)
{
    const Traits& traits = cluster.scheduler->traits();
    DECK_LET(nodes, nodesToRestart(cluster, names, stop));
    // A silent node may still have jobs, so its daemon is only started, and only if it is not running.
    const bool onlyStarts = !traits.restartKeepsJobs && !std::ranges::all_of(nodes, &Node::responding);
    const QString line = QString(onlyStarts ? "action=start " : "action=restart ") + "daemon=" + traits.nodeDaemon +
                         " services=" + quoteForPosix(traits.nodeServices.join(' ')) + '\n' + restartScript;
    DECK_LET(command, cluster.scheduler->commandToRun(nodes, line, 2min));
    Plan plan{.kind = OperationKind::Restart,
              .title = Tr::tr("Restart %1 on %2").arg(traits.nodeDaemon, briefList(names)),
              .notes = {Tr::tr("The daemon's service is restarted through ssh from the head node, with sudo unless the "
                               "account is root. Nodes that are offline stay offline.")},
              .cluster = cluster.profile,
              .steps = {{command}}};
    if (traits.restartKeepsJobs)
        plan.notes << Tr::tr("Running jobs go on.");
    if (onlyStarts)
        plan.notes << Tr::tr("The daemon is only started where it is not running, because a restart could end jobs.");
    return plan;
}

Result<> applyDaemonRestart(const Cluster& cluster, const Plan& plan, const QStringList& names, const Stop& stop)
{
    DECK_LET(operation, Operation::begin(cluster, plan));
    Result<> restarted = restartDaemons(operation, plan.steps.first().command, names, stop);
    DECK_TRY(restarted ? operation.finish(OperationStatus::Done, {})
                       : operation.finish(statusAfter(restarted.error()), restarted.error().message));
    return restarted;
}

} // namespace deck
