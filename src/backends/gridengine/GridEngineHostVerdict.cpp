#include "backends/gridengine/GridEngineHostVerdict.h"

#include "backends/gridengine/GridEngineHostLayouts.h"
#include "base/HostList.h"

namespace deck::gridengine {
namespace {

using hosts::Daemon;
using hosts::MaybeVerdict;
using hosts::Verdict;

// sge_execd logs here until it has reached the master, and learnt where its spool folder is.
constexpr auto printEarlyMessages = R"sh(file=$(ls -t /tmp/execd_messages* 2>/dev/null | head -n 1)
[ -n "$file" ] && [ -f "$file" ] && tail -n 5 -- "$file")sh";

MaybeVerdict judgeCell(const hosts::HostState& host, const Cell& files)
{
    const hosts::Reading master = host.readings["master"];
    if (master.text.contains("No such file"))
        return Verdict{.cause = Tr::tr("The cell's folder, %1, does not exist there.").arg(files.common),
                       .advice = Tr::tr("Mount it there, and start sge_execd.")};
    if (master.succeeded() && shortHostName(master.text) != shortHostName(files.master))
        return Verdict{.cause = Tr::tr("act_qmaster there names %1 as the master, but the master is %2.")
                                    .arg(master.text, files.master),
                       .advice = Tr::tr("Correct that file, and restart sge_execd.")};
    return std::nullopt;
}

MaybeVerdict judgeName(const hosts::HostState& host)
{
    const QString own = host.readings["name"].text;
    if (!own.isEmpty() && shortHostName(own) != shortHostName(host.layout.name) && host.readings["aliases"].failed())
        return Verdict{
            .cause = Tr::tr("The host calls itself %1, which is not the name that the master knows it by.").arg(own),
            .advice = Tr::tr("Correct the host's name, or join the two names in host_aliases, and restart sge_execd.")};
    return std::nullopt;
}

MaybeVerdict judgeEarlyMessages(const hosts::HostState& host)
{
    constexpr qint64 lately = 3600;
    const hosts::DaemonLog log{.daemon = "sge_execd",
                               .lines = readLogLines(host.readings["early-messages"].text, host.now),
                               .knownLines = host.layout.knownLines};
    const hosts::DaemonLog later = host.daemons.first().log;
    const QDateTime since =
        later.lines.isEmpty() ? host.now.addSecs(-lately) : later.sinceLastStart().lines.first().time;
    const std::optional<hosts::LogGroup> fault = log.since(since).latestFault();
    if (!fault)
        return std::nullopt;
    Verdict verdict = hosts::verdictOnLine(log.daemon, *fault);
    verdict.cause = Tr::tr("sge_execd cannot register from there.") + ' ' + verdict.cause;
    return verdict;
}

} // namespace

Result<Verdict> examineExecutionHost(FactSet& facts, const Node& node)
{
    constexpr qint64 lately = 600;
    DECK_LET(files, facts.get(cell));
    DECK_LET(layout, facts.get(fact::nodeLayout, node));
    layout.probes = hosts::controllerProbes(files.master, files.masterPort);
    layout.probes += {{"name", "uname -n"},
                      {"master", Command{{"cat", files.common + "/act_qmaster"}}.text()},
                      {"aliases", R"sh(grep -qiw -- "$(uname -n)" )sh" + quoteForPosix(files.common + "/host_aliases")},
                      {"early-messages", printEarlyMessages, hosts::logExcerpt(layout)}};
    DECK_LET(host, hosts::examine(facts, "hosts/node/" + node.name, layout, hosts::Doubt::Suspect));
    if (hosts::MaybeVerdict outside = hosts::judgeFromOutside(host))
        return *outside;
    Verdict verdict =
        hosts::firstVerdict({judgeCell(host, files), hosts::judgeWayToController(host, files.master, files.masterPort),
                             judgeName(host), judgeEarlyMessages(host), hosts::judgeDaemon(host, Daemon::Role::Node),
                             hosts::judgeFirewall(host), hosts::judgeVitalDisks(host),
                             hosts::judgeLog(host, Daemon::Role::Node, host.now.addSecs(-lately))})
            .value_or(Verdict{.outcome = Verdict::Outcome::Unknown,
                              .cause = host.daemons.first().runs == true
                                           ? Tr::tr("The host answers ssh and sge_execd runs there. If the master has "
                                                    "only just started, the host will report within minutes.")
                                           : QString(),
                              .evidence = host.daemons.first().log.ending()});
    // A wrong clock does not cut a host off, so it is never the cause.
    if (std::chrono::abs(host.clockLead()) > 1min)
        verdict.evidence << hosts::clockSentence(host.clockLead());
    return verdict;
}

} // namespace deck::gridengine
