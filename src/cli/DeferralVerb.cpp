#include "base/HostList.h"
#include "base/Text.h"
#include "cli/Findings.h"
#include "cli/HostArguments.h"
#include "cli/Json.h"
#include "cli/LogSource.h"
#include "cli/Verbs.h"
#include "procedures/deferral/Explaining.h"
#include "procedures/deferral/StrayRemedy.h"
#include "procedures/deferral/StraySearch.h"

#include <QRegularExpression>

namespace deck::cli {
namespace {

struct DeferralOptions {
    LogSource source;
    std::optional<QString> job;
    QString logPath;
};

struct StrayOptions {
    QString cluster;
    QStringList hostLists;
    std::optional<double> leastLoad;
};

struct FixOptions {
    QString cluster;
    deferral::StrayRemedy remedy;
    QString drain;
    QStringList processes;
    Consent consent;
};

Result<deferral::Explanation> deferralsOf(Context& context, const DeferralOptions& options)
{
    DECK_TRY(options.source.check());
    const std::optional<JobId> job = options.job ? std::optional(JobId{*options.job}) : std::nullopt;
    if (options.source.cluster) {
        DECK_LET(cluster, context.open(*options.source.cluster));
        return deferral::explainCluster(cluster, job, options.logPath, context.console.stop);
    }
    DECK_LET(now, options.source.now());
    DECK_LET(text, options.source.read(context.console.stop));
    return deferral::explainLog(text, now, job);
}

Result<> explainDeferrals(Context& context, const DeferralOptions& options)
{
    DECK_LET(explanation, deferralsOf(context, options));
    const Timeline& timeline = explanation.timeline;
    context.reply["timeline"] = toJson(timeline.rows);
    QList<QStringList> rows{{Tr::tr("TIMELINE"), Tr::tr("FROM"), Tr::tr("UNTIL"), {}}};
    for (const Timeline::Row& row : timeline.rows) {
        for (const Timeline::Span& span : row.spans)
            rows.append(
                {row.label, clockText(span.from, timeline.now), clockText(span.until, timeline.now), span.name});
    }
    if (rows.size() > 1)
        context.console.table(rows << QStringList(4));
    reportFindings(context, explanation.findings, explanation.notes,
                   options.source.file ? Tr::tr("The log shows no deferral.") : deferral::allIsWell());
    return {};
}

Result<> listStrays(Context& context, const StrayOptions& options)
{
    DECK_LET(names, hostsFrom(options.hostLists, context.console.stop));
    DECK_LET(cluster, context.open(options.cluster));
    DECK_LET(report,
             deferral::findStrays(cluster, {names, options.leastLoad.value_or(strayLoad)}, context.console.stop));
    context.reply["nodes"] = toJson(report.nodes);
    context.reply["notes"] = toJson(report.notes);

    QList<QStringList> rows{
        {Tr::tr("PROCESS"), Tr::tr("NODE'S LOAD"), Tr::tr("CPU"), Tr::tr("USER"), Tr::tr("AGE"), Tr::tr("COMMAND")}};
    QStringList notes = report.notes;
    for (const auto& [node, processes, failure] : report.nodes) {
        const QString load = QLocale().toString(node.load.value_or(0), 'f', 2);
        for (const Process& process : processes)
            rows.append({node.name + ':' + process.identity(), load, cpuText(process), process.user,
                         formatDuration(process.age), process.commandLine});
        if (processes.isEmpty())
            notes << oneLine(
                Tr::tr("%1, with a load of %2: %3")
                    .arg(node.name, load, failure ? failure->text().simplified() : Tr::tr("no process is busy now.")));
    }
    if (rows.size() > 1) {
        context.console.table(rows);
        notes << Tr::tr("To end a process: clusterdeck-cli deferral fix -c %1 --end PROCESS")
                     .arg(quoteForPosix(options.cluster));
    }
    context.console.say(notes.isEmpty() ? Tr::tr("No node has load without a job.") : notes.join('\n'));
    return {};
}

Result<> fixDeferral(Context& context, const FixOptions& options)
{
    static const QRegularExpression form(R"(^([^:\s]+):(\d+(?:/\d+)?)$)");
    deferral::StrayRemedy remedy = options.remedy;
    DECK_LET(drain, hostsFrom({options.drain}, context.console.stop));
    remedy.drain = drain;
    for (const QString& text : options.processes) {
        const auto match = form.match(text);
        if (!match.hasMatch())
            return fail(
                ErrorKind::BadInput,
                Tr::tr("“%1” is not of the form NODE:PID. “deferral strays” lists processes in that form.").arg(text));
        remedy.end.append({match.captured(1), match.captured(2)});
    }
    DECK_LET(cluster, context.open(options.cluster));
    DECK_LET(plan, deferral::planStrayRemedy(cluster, remedy, context.console.stop));
    return context.carryOut(cluster, plan, options.consent);
}

} // namespace

void addDeferralVerb(Syntax& root)
{
    Syntax group = root.group("deferral", Tr::tr("Explain deferred jobs, and find stray processes"));
    auto [explain, options] =
        group.verb("explain", Tr::tr("Say why jobs were deferred, and who is really to blame"), explainDeferrals);
    options.source.addTo(explain);
    explain.option("JOB", "", options.job, Tr::tr("Only this job"));
    explain.option("--log-path", "PATH", options.logPath,
                   Tr::tr("The log's path on the head node (default: where Moab writes it)"));

    auto [strays, strayOptions] =
        group.clusterVerb("strays", Tr::tr("List the busy processes of nodes that have no job"), listStrays);
    strays.optional("HOSTLIST", strayOptions.hostLists, Tr::tr("Search these nodes, whatever their load"));
    strays.option("--min-load", strayOptions.leastLoad, Tr::tr("Search the nodes with at least this load (0.8)"));

    auto [fix, fixOptions] =
        group.clusterVerb("fix", Tr::tr("Drain nodes or end processes, then release jobs"), fixDeferral);
    fix.optional("JOB", fixOptions.remedy.release, Tr::tr("Deferred jobs to release"));
    fix.option("--drain", "HOSTLIST", fixOptions.drain, Tr::tr("Nodes to take offline"));
    fix.option("--end", "NODE:PID", fixOptions.processes, Tr::tr("A process to end; may be repeated"));
    fix.flag("--force", fixOptions.remedy.force, Tr::tr("With SIGKILL, not SIGTERM"));
    fixOptions.consent.addTo(fix);
}

} // namespace deck::cli
