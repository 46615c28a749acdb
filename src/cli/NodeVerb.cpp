#include "base/HostList.h"
#include "cli/HostArguments.h"
#include "cli/Json.h"
#include "cli/RebootVerb.h"
#include "cli/Verbs.h"
#include "procedures/NodeActions.h"
#include "procedures/NodeRun.h"

namespace deck::cli {
namespace {

struct NodeOptions {
    QString cluster;
    QStringList hostLists;
    QString reason;
    Consent consent;
};

template <OperationKind Kind>
Result<> changeNodes(Context& context, const NodeOptions& options)
{
    DECK_LET(names, hostsFrom(options.hostLists, context.console.stop));
    DECK_LET(cluster, context.open(options.cluster));
    const Stop& stop = context.console.stop;
    DECK_LET(plan, Kind == OperationKind::NodeOffline ? planOffline(cluster, names, options.reason, stop)
                                                      : planOnline(cluster, names, stop));
    return context.carryOut(cluster, plan, options.consent);
}

struct RunOptions {
    QString cluster;
    QStringList hostLists;
    QString line;
    std::optional<Seconds> timeout;
    std::optional<int> batch;
    Consent consent;
};

Result<> runOnNodes(Context& context, const RunOptions& options)
{
    DECK_LET(names, hostsFrom(options.hostLists, context.console.stop));
    DECK_LET(cluster, context.open(options.cluster));
    const RunRequest request{.nodes = names,
                             .line = options.line,
                             .timeout = options.timeout.value_or(usualRunTimeout),
                             .batch = options.batch};
    DECK_LET(plan, planRun(cluster, request, context.console.stop));
    DECK_LET(approved, context.approve(plan, options.consent));
    if (!approved)
        return {};
    const Result<QList<fanout::Answer>> answers = applyRun(cluster, plan, request, context.console.stop);
    context.reportOperation(plan.id);
    DECK_TRY(answers);
    QJsonArray results;
    QStringList failed;
    for (const fanout::Answer& answer : *answers) {
        results << QJsonObject{
            {"nodes", toJson(answer.nodes)}, {"exit_status", orNull(answer.exitStatus)}, {"output", answer.output}};
        context.console.say("\n--- " + headline(answer) + '\n' + answer.output);
        failed += answer.exitStatus == 0 ? QStringList() : answer.nodes;
    }
    context.reply["results"] = results;
    const QStringList leftOut = nodesLeftOut(request, *answers);
    context.reply["not_run"] = toJson(leftOut);
    if (!failed.isEmpty())
        return fail(ErrorKind::Failed, Tr::tr("The command failed on %1.").arg(briefList(failed)),
                    leftOut.isEmpty() ? QString() : Tr::tr("So it was not run on %1.").arg(briefList(leftOut)));
    return {};
}

} // namespace

void addNodeVerb(Syntax& root)
{
    Syntax group =
        root.group("node", Tr::tr("Take nodes offline, bring them online, reboot them, or run a command on them"));
    const auto add = [&](const char* name, const QString& help, auto* run) {
        auto [verb, options] = group.clusterVerb(name, help, run);
        verb.required("HOSTLIST", options.hostLists, Tr::tr("Such as n[01-04],gpu2"));
        verb.option("--reason", "TEXT", options.reason, Tr::tr("Kept by the scheduler while a node is offline"));
        options.consent.addTo(verb);
    };
    add("offline", Tr::tr("Let running jobs finish, and start no new ones"), changeNodes<OperationKind::NodeOffline>);
    add("online", Tr::tr("Return nodes to service"), changeNodes<OperationKind::NodeOnline>);

    auto [run, options] =
        group.clusterVerb("run", Tr::tr("Run a command on nodes, and merge identical outputs"), runOnNodes);
    run.required("HOSTLIST", options.hostLists, Tr::tr("Such as n[01-04],gpu2"));
    run.required("--command", "LINE", options.line, Tr::tr("The command to run with sh on each node"));
    run.option("--timeout", options.timeout, Tr::tr("The timeout on each node; 1m unless given"));
    run.option("--batch", options.batch, 1, 1'000'000,
               Tr::tr("Run on this many nodes at a time, and stop after a batch in which the command fails"));
    options.consent.addTo(run);
    addRebootVerbs(group);
}

} // namespace deck::cli
