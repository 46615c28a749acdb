#include "cli/Verbs.h"
#include "core/HostList.h"
#include "procedures/NodeActions.h"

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
    DECK_LET(names, expandHostList(options.hostLists.join(',')));
    DECK_LET(cluster, context.open(options.cluster));
    const Stop& stop = context.console.stop;
    DECK_LET(plan, Kind == OperationKind::NodeOffline ? planOffline(cluster, names, options.reason, stop)
                                                      : planOnline(cluster, names, stop));
    return context.carryOut(cluster, plan, options.consent);
}

} // namespace

void addNodeVerb(Syntax& root)
{
    Syntax group = root.group("node", Tr::tr("Take nodes offline, or bring them online"));
    const auto add = [&](const char* name, const QString& help, auto* run) {
        auto [verb, options] = group.clusterVerb(name, help, run);
        verb.required("HOSTLIST", options.hostLists, Tr::tr("Such as n[01-04],gpu2"));
        verb.option("--reason", "TEXT", options.reason, Tr::tr("Kept by the scheduler while a node is offline"));
        options.consent.addTo(verb);
    };
    add("offline", Tr::tr("Let running jobs finish, and start no new ones"), changeNodes<OperationKind::NodeOffline>);
    add("online", Tr::tr("Return nodes to service"), changeNodes<OperationKind::NodeOnline>);
}

} // namespace deck::cli
