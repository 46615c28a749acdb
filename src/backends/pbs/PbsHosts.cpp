#include "backends/pbs/PbsHosts.h"

#include "backends/pbs/PbsKnownLines.h"
#include "backends/pbs/PbsQueries.h"
#include "base/HostList.h"
#include "diagnosis/hosts/Examinations.h"

namespace deck::pbs {
namespace {

using hosts::Daemon;
using hosts::HostLayout;
using hosts::MaybeVerdict;
using hosts::Verdict;

constexpr auto printConfiguration =
    R"sh(grep -E '^PBS_(HOME|MOM_HOME|SERVER|PRIMARY|LEAF_ROUTERS|START_[A-Z]*|[A-Z_]*_PORT)=' "${PBS_CONF_FILE:-/etc/pbs.conf}")sh";

/// The head node's pbs.conf.
struct Installation {
    QString server;
    QString home;
    QString momHome;
    int serverPort = 0;
    int commPort = 0;
    bool hasOwnRouters = false; ///< The nodes talk to a pbs_comm on another host.
};

Result<Installation> readInstallation(FactSet& facts)
{
    constexpr int usualServerPort = 15001;
    constexpr int usualCommPort = 17001;
    DECK_LET(readings, hosts::run(facts, {.key = "pbs/installation", .there = {{"conf", printConfiguration}}}));
    const hosts::Reading conf = readings["conf"];
    const auto valueOr = [&](const char* name, const QString& otherwise) {
        return conf.value(name).isEmpty() ? otherwise : conf.value(name);
    };
    if (conf.value("PBS_HOME").isEmpty())
        return fail(ErrorKind::Failed, Tr::tr("pbs.conf cannot be read on the head node. %1").arg(conf.text));
    return Installation{.server = valueOr("PBS_PRIMARY", conf.value("PBS_SERVER")),
                        .home = conf.value("PBS_HOME"),
                        .momHome = valueOr("PBS_MOM_HOME", conf.value("PBS_HOME")),
                        .serverPort = valueOr("PBS_BATCH_SERVICE_PORT", QString::number(usualServerPort)).toInt(),
                        .commPort = usualCommPort,
                        .hasOwnRouters = !conf.value("PBS_LEAF_ROUTERS").isEmpty()};
}

constexpr Fact<Installation> installation{{"installation", Cost::Cheap}, readInstallation};

HostLayout pbsHost(const QString& name)
{
    return {.name = name,
            .knownLines = knownLinesOfPbs(),
            .notableLines = notableLinesOfPbs,
            .plainLines = plainLinesOfPbs};
}

Result<QList<HostLayout>> readServerLayouts(FactSet& facts)
{
    DECK_LET(files, facts.get(installation));
    HostLayout layout = pbsHost(files.server);
    layout.daemons = {
        {.name = "pbs_server",
         .processes = "pbs_server|pbs_server.bin",
         .unit = "pbs",
         .port = files.serverPort,
         .logPath = files.home + "/server_logs"},
        {.name = "pbs_sched", .unit = "pbs", .logPath = files.home + "/sched_logs"},
        {.name = "pbs_comm", .unit = "pbs", .port = files.commPort, .logPath = files.home + "/comm_logs"}};
    layout.places = {{.setting = "PBS_HOME", .path = files.home, .daemon = "pbs_server", .isVital = true}};
    return QList{layout};
}

Result<HostLayout> readNodeLayout(FactSet& facts, const Node& node)
{
    constexpr int usualMomPort = 15002;
    DECK_LET(files, facts.get(installation));
    HostLayout layout = pbsHost(node.name);
    layout.address = node.address;
    layout.daemons = {{.role = Daemon::Role::Node,
                       .name = "pbs_mom",
                       .unit = "pbs",
                       .port = node.daemonPort > 0 ? node.daemonPort : usualMomPort,
                       .logPath = files.momHome + "/mom_logs"}};
    layout.places = {{.setting = "PBS_HOME", .path = files.momHome, .daemon = "pbs_mom", .isVital = true}};
    return layout;
}

MaybeVerdict judgeConfiguration(const hosts::HostState& host, const Installation& files)
{
    const hosts::Reading conf = host.readings["conf"];
    const QString server = conf.value("PBS_PRIMARY").isEmpty() ? conf.value("PBS_SERVER") : conf.value("PBS_PRIMARY");
    const bool runs = host.daemons.first().runs == true;
    if (!runs && conf.value("PBS_START_MOM") == "0")
        return Verdict{.cause = Tr::tr("pbs.conf there has PBS_START_MOM=0, so the service does not start pbs_mom."),
                       .advice = Tr::tr("Set it to 1, and start the service pbs there.")};
    // The same host may have several names, so this is asked only when nothing else is wrong.
    if (runs && !server.isEmpty() && shortHostName(server) != shortHostName(files.server))
        return Verdict{
            .cause = Tr::tr("pbs.conf there names %1 as the server, but the server is %2.").arg(server, files.server),
            .advice = Tr::tr("Correct PBS_SERVER there, and restart pbs_mom.")};
    return std::nullopt;
}

/// All traffic between the server and its nodes goes through pbs_comm.
MaybeVerdict judgeRouter(FactSet& facts, const Installation& files)
{
    MaybeVerdict verdict = files.hasOwnRouters ? std::nullopt : verdictOnServerDaemon(facts, "pbs_comm");
    if (verdict)
        verdict->cause =
            Tr::tr("The fault is on the server's host, %1, through whose pbs_comm every node is reached. %2")
                .arg(files.server, verdict->cause);
    return verdict;
}

Result<Verdict> examineNode(FactSet& facts, const Node& node)
{
    constexpr qint64 lately = 600;
    DECK_LET(files, facts.get(installation));
    DECK_LET(nodes, facts.get(fact::nodes));
    const bool areAllLost = std::ranges::none_of(nodes, &Node::responding);
    if (const MaybeVerdict router = areAllLost ? judgeRouter(facts, files) : std::nullopt)
        return *router;
    DECK_LET(layout, facts.get(fact::nodeLayout, node));
    layout.probes = hosts::controllerProbes(files.server, files.commPort);
    layout.probes << hosts::Probe{"conf", printConfiguration};
    DECK_LET(host, hosts::examine(facts, "hosts/node/" + node.name, layout, hosts::Doubt::Suspect));
    if (const MaybeVerdict outside = hosts::judgeFromOutside(host))
        return *outside;
    const bool runs = host.daemons.first().runs == true;
    const bool hasRouters = files.hasOwnRouters || !host.readings["conf"].value("PBS_LEAF_ROUTERS").isEmpty();
    return hosts::firstVerdict(
               {runs ? std::nullopt : judgeConfiguration(host, files), hosts::judgeDaemon(host, Daemon::Role::Node),
                hasRouters ? std::nullopt : hosts::judgeWayToController(host, files.server, files.commPort),
                hosts::judgeVitalDisks(host), judgeConfiguration(host, files),
                hosts::judgeLog(host, Daemon::Role::Node, host.now.addSecs(-lately))})
        .value_or(Verdict{.outcome = Verdict::Outcome::Unknown,
                          .cause = runs ? Tr::tr("%1 is running there.").arg("pbs_mom") : QString(),
                          .evidence = host.daemons.first().log.ending()});
}

} // namespace

void addHostReaders(Readers& readers)
{
    readers.add(fact::serverLayouts, readServerLayouts);
    readers.add(fact::nodeLayout, readNodeLayout);
    readers.add(fact::verdictOnNode, examineNode);
}

MaybeVerdict verdictOnServerDaemon(FactSet& facts, const QString& name)
{
    hosts::HostState host = facts.get(fact::servers).value_or(QList<hosts::HostState>()).value(0);
    host.daemons.removeIf([&](const hosts::DaemonState& state) { return state.daemon.name != name; });
    return host.wasEntered() ? hosts::judgeDaemon(host, Daemon::Role::Controller) : std::nullopt;
}

} // namespace deck::pbs
