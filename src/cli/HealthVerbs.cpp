#include "base/HostList.h"
#include "base/Text.h"
#include "base/Tr.h"
#include "cli/Findings.h"
#include "cli/HostArguments.h"
#include "cli/Json.h"
#include "cli/Verbs.h"
#include "procedures/health/SiteChecks.h"

#include <QElapsedTimer>

namespace deck::cli {
namespace {

struct HealthOptions {
    QString cluster;
    QStringList hosts;
    bool last = false;
    bool all = false;
    bool matrix = false;
    bool noClush = false;
};

struct SiteCheckOptions {
    QString cluster;
    health::SiteCheck check;
    QStringList hosts;
    std::optional<Seconds> timeout;
    std::optional<int> exitStatus;
    Consent consent;
};

/// An unset shell variable must not turn a few nodes into the whole cluster.
Result<QStringList> chosenHosts(const QStringList& arguments, const Stop& stop)
{
    DECK_LET(names, hostsFrom(arguments, stop));
    if (!arguments.isEmpty() && names.isEmpty())
        return fail(ErrorKind::BadInput, Tr::tr("The host list names no node."),
                    Tr::tr("Leave it out to check them all."));
    return names;
}

void addMatrixToReply(Context& context, const health::Overview& overview)
{
    QJsonArray checks;
    for (const health::Check& check : overview.checks)
        checks << QJsonObject{{"check", check.key},
                              {"rule", check.rule().text},
                              {"area", health::areaKeys[check.area]},
                              {"blame", health::blameKeys[check.blame]},
                              {"description", check.description},
                              {"remedy", check.remedy}};
    QJsonArray nodes;
    for (const health::NodeHealth& result : overview.results) {
        QJsonArray problems;
        for (const health::Problem& problem : result.problems)
            problems << QJsonObject{{"check", problem.check},
                                    {"severity", severityKeys[problem.severity]},
                                    {"subject", problem.subject},
                                    {"evidence", problem.evidence}};
        nodes << QJsonObject{{"name", result.node},
                             {"time", toJson(result.time)},
                             {"outcome", health::outcomeKeys[result.worst()]},
                             {"passed", toJson(result.passed)},
                             {"not_checked", toJson(result.unknown)},
                             {"problems", problems}};
    }
    context.reply["checks"] = checks;
    context.reply["nodes"] = nodes;
    context.reply["complete"] = overview.isComplete;
}

/// A row for each check, with its nodes by outcome, since a terminal is too narrow for a column each.
void printMatrix(const Console& console, const health::Overview& overview)
{
    using enum health::Outcome;
    QList<QStringList> rows{
        {Tr::tr("CHECK"), Tr::tr("FAULT"), Tr::tr("WARNING"), Tr::tr("NOTE"), Tr::tr("NOT CHECKED"), Tr::tr("PASSED")}};
    for (const health::Check& check : overview.checks) {
        QMap<health::Outcome, QStringList> nodes;
        for (const health::NodeHealth& result : overview.results)
            nodes[result.outcomeOf(check.key)] << result.node;
        rows << QStringList{check.key};
        for (const health::Outcome outcome : {Fault, Warning, Note, Unknown, Passed})
            rows.last() << briefList(nodes[outcome]);
    }
    console.table(rows << QStringList(rows.first().size()));
}

Result<> reportHealth(Context& context, health::Overview overview, const HealthOptions& options)
{
    const qsizetype muted =
        options.all ? 0 : overview.findings.removeIf([](const Finding& finding) { return finding.isMuted; });
    if (muted > 0)
        overview.notes << Tr::tr("Muted, and shown with --all: %1.").arg(muted);
    if (context.console.json)
        addMatrixToReply(context, overview);
    if (options.matrix)
        printMatrix(context.console, overview);
    context.console.say(overview.headline() + '\n');
    reportFindings(context, overview.findings, overview.notes, overview.allClear(), options.cluster);
    if (!overview.reachedANode())
        return fail(ErrorKind::Failed, Tr::tr("No node could be checked."),
                    Tr::tr("This account must be able to log in to the nodes from the head node without a password or "
                           "other prompt."));
    return {};
}

Result<health::Overview> keptOverview(const Context& context, const QString& cluster, const QStringList& names)
{
    DECK_LET(profile, context.history->clusters.find(cluster));
    DECK_LET(overview, health::lastOverview(*context.history, profile.id, {}, names));
    if (overview.results.isEmpty())
        return fail(ErrorKind::Failed, names.isEmpty() ? Tr::tr("%1 has not been checked yet.").arg(profile.name)
                                                       : Tr::tr("No result is kept for %1.").arg(briefList(names)));
    return overview;
}

Result<> checkHealth(Context& context, const HealthOptions& options)
{
    const Console& console = context.console;
    DECK_LET(names, chosenHosts(options.hosts, console.stop));
    if (options.last) {
        DECK_LET(kept, keptOverview(context, options.cluster, names));
        return reportHealth(context, kept, options);
    }
    DECK_LET(cluster, context.open(options.cluster));

    qsizetype done = 0;
    QStringList faulty;
    QElapsedTimer sinceLastLine;
    sinceLastLine.start();
    const auto show = [&](const health::NodeHealth& result, qsizetype total) {
        if (result.worst() == health::Outcome::Fault)
            faulty << result.node;
        if (++done == total || !sinceLastLine.hasExpired(Milliseconds(3s).count()))
            return;
        const QString progress = Tr::tr("%L1 of %L2 nodes are done.").arg(done).arg(total);
        Console::warn(faulty.isEmpty() ? progress
                                       : progress + ' ' + Tr::tr("With faults so far: %1").arg(briefList(faulty)));
        sinceLastLine.restart();
    };
    DECK_LET(overview,
             health::sweep(cluster, {.nodes = names, .mayUseClush = !options.noClush, .show = show}, console.stop));
    context.reply["reached_by"] = health::carrierKeys[overview.carrier.value_or(health::Carrier::Ssh)];
    return reportHealth(context, overview, options);
}

QJsonObject checkToJson(const health::SiteCheck& check)
{
    return {{"name", check.name},
            {"command", check.commandLine},
            {"exit_status", check.exitStatus},
            {"text", check.text},
            {"timeout", toJson(check.timeout)}};
}

Result<> addCheck(Context& context, const SiteCheckOptions& options)
{
    DECK_LET(profile, context.history->clusters.find(options.cluster));
    health::SiteCheck check = options.check;
    check.timeout = options.timeout.value_or(check.timeout);
    check.exitStatus = options.exitStatus.value_or(check.exitStatus);
    DECK_TRY(health::addSiteCheck(*context.history, profile.id, check));
    context.reply["site_check"] = checkToJson(check);
    context.console.say(
        Tr::tr("The check “%1” is added. It runs only when you ask, with “check run”.").arg(check.name));
    return {};
}

Result<> listChecks(Context& context, const SiteCheckOptions& options)
{
    DECK_LET(profile, context.history->clusters.find(options.cluster));
    DECK_LET(checks, context.history->health.siteChecks(profile.id));
    QJsonArray items;
    QList<QStringList> rows{{Tr::tr("CHECK"), Tr::tr("EXPECTS"), Tr::tr("COMMAND")}};
    for (const health::SiteCheck& check : std::as_const(checks)) {
        items << checkToJson(check);
        rows.append({check.name, health::describeExpectation(check), check.commandLine});
    }
    context.reply["site_checks"] = items;
    context.console.table(rows);
    return {};
}

Result<> removeCheck(Context& context, const SiteCheckOptions& options)
{
    DECK_LET(profile, context.history->clusters.find(options.cluster));
    DECK_LET(check, health::findSiteCheck(*context.history, profile.id, options.check.name));
    DECK_TRY(context.history->health.removeSiteCheck(profile.id, check));
    context.reply["site_check"] = checkToJson(check);
    context.console.say(Tr::tr("The check “%1” is removed. Its command was: %2").arg(check.name, check.commandLine));
    return {};
}

Result<> runCheck(Context& context, const SiteCheckOptions& options)
{
    const Stop& stop = context.console.stop;
    DECK_LET(names, chosenHosts(options.hosts, stop));
    DECK_LET(cluster, context.open(options.cluster));
    DECK_LET(check, health::findSiteCheck(*context.history, cluster.profile.id, options.check.name));
    DECK_LET(nodes, health::nodesForSiteCheck(cluster, names, stop));
    DECK_LET(plan, health::planSiteCheck(cluster, check, nodes, stop));
    DECK_LET(approved, context.approve(plan, options.consent));
    if (!approved)
        return {};
    const Result<health::Overview> overview = health::applySiteCheck(cluster, plan, check, nodes, stop);
    context.reportOperation(plan.id);
    DECK_TRY(overview);
    return reportHealth(context, *overview, {.cluster = options.cluster});
}

void addCheckVerb(Syntax& root)
{
    Syntax checks = root.group("check", Tr::tr("Keep and run the site's own health checks"));
    const QString nameHelp = Tr::tr("The check's name");

    auto [adding, ofAdding] = checks.clusterVerb(
        "add", Tr::tr("Save a command as a check, with the result expected from a healthy node"), addCheck);
    adding.required("CHECK", "", ofAdding.check.name, nameHelp);
    adding.required("--command", "LINE", ofAdding.check.commandLine, Tr::tr("The shell command to run on each node"));
    adding.option("--expect", "TEXT", ofAdding.check.text, Tr::tr("The output must contain this text"));
    adding.option("--expect-status", ofAdding.exitStatus, 0, 255, Tr::tr("The exit status of a healthy node (0)"));
    adding.option("--timeout", ofAdding.timeout, Tr::tr("The timeout for each node (1m)"));

    checks.clusterVerb("list", Tr::tr("List the site's checks"), listChecks);

    auto [removing, ofRemoving] = checks.clusterVerb("remove", Tr::tr("Forget a check, and its results"), removeCheck);
    removing.required("CHECK", "", ofRemoving.check.name, nameHelp);

    auto [running, ofRunning] = checks.clusterVerb("run", Tr::tr("Run a check on nodes"), runCheck);
    running.required("CHECK", "", ofRunning.check.name, nameHelp);
    running.optional("HOSTLIST", ofRunning.hosts, Tr::tr("The nodes; all unless given"));
    ofRunning.consent.addTo(running);
}

} // namespace

void addHealthVerbs(Syntax& root)
{
    auto [verb, options] =
        root.clusterVerb("health", Tr::tr("Check the health of nodes, and compare similar ones"), checkHealth);
    verb.optional("HOSTLIST", options.hosts, Tr::tr("The nodes; all unless given"));
    verb.flag("--matrix", options.matrix, Tr::tr("Show every check, with the nodes that passed and failed it"));
    verb.flag("--last", options.last, Tr::tr("Show the results that were kept, without asking the cluster"));
    verb.flag("--all", options.all, Tr::tr("Show muted findings too"));
    verb.flag("--no-clush", options.noClush, Tr::tr("Use plain ssh, although the head node has clush"));
    addCheckVerb(root);
}

} // namespace deck::cli
