#include "base/HostList.h"
#include "cli/Choice.h"
#include "cli/HostArguments.h"
#include "cli/Json.h"
#include "cli/PairsVerb.h"
#include "cli/Verbs.h"
#include "procedures/Clusters.h"
#include "procedures/bisect/BisectRun.h"

namespace deck::cli {
namespace {

using namespace bisect;

struct BisectOptions {
    QString cluster;
    std::optional<QString> nodes;
    std::optional<QString> probeCommand;
    std::optional<QString> probeJob;
    std::optional<int> probeCores;
    bool probeAsk = false;
    std::optional<Seconds> probeTimeout;
    std::optional<Seconds> slowAfter;
    std::optional<Seconds> coresWithin;
    std::optional<QString> placement;
    std::optional<int> repeat;
    std::optional<QString> resume;
    bool inPairs = false;
    pairs::Criteria criteria;
    std::optional<QString> figure;
    bool wholeNodes = false;
    Settings settings;
    Consent consent;

    bool setsAnything() const
    {
        return probesNamed() > 0 || nodes || probeTimeout || slowAfter || coresWithin || placement || repeat ||
               settings.gentle || settings.maxOffline || settings.waitForEmpty || settings.keepCulpritsOffline ||
               !settings.probe.queue.isEmpty() || settings.probe.mayPreempt || inPairs;
    }

    bool setsHowPairsAreTested() const
    {
        return figure || criteria.expected || criteria.lowerIsBetter || criteria.tolerance || wholeNodes;
    }

    int probesNamed() const
    {
        return int{probeCommand.has_value()} + int{probeJob.has_value()} + int{probeCores.has_value()} + int{probeAsk};
    }
};

Result<ProbeSettings> probeFrom(const BisectOptions& options)
{
    if (options.probesNamed() != 1)
        return fail(ErrorKind::BadInput,
                    Tr::tr("Give one of --probe-command, --probe-job, --probe-cores and --probe-ask."));
    if ((options.slowAfter || options.placement) && !options.probeJob)
        return fail(ErrorKind::BadInput, Tr::tr("--slow-after and --job-placement go with --probe-job."));
    if (options.coresWithin && !options.probeCores)
        return fail(ErrorKind::BadInput, Tr::tr("--cores-within goes with --probe-cores."));
    DECK_LET(placement, choice(placementKeys, options.placement.value_or("each")));

    ProbeSettings probe = options.settings.probe;
    if (options.probeJob)
        probe.kind = options.slowAfter ? ProbeKind::JobRunTime : ProbeKind::JobExitStatus;
    else if (!options.probeCommand)
        probe.kind = options.probeCores ? ProbeKind::JobCores : ProbeKind::Person;
    probe.commandLine = options.probeCommand.value_or(options.probeJob.value_or(QString()));
    probe.placement = placement;
    probe.slowAfter = options.slowAfter.value_or(probe.slowAfter);
    probe.timeout = options.probeTimeout.value_or(std::max(probe.timeout, 2 * probe.slowAfter));
    probe.cores = options.probeCores.value_or(probe.cores);
    probe.coresWithin = options.coresWithin.value_or(probe.coresWithin);
    return probe;
}

Result<Settings> settingsFrom(const BisectOptions& options, const Stop& stop)
{
    DECK_LET(probe, probeFrom(options));
    DECK_LET(suspects, hostsFrom({options.nodes.value_or(QString())}, stop));
    // An unset shell variable must not turn a few suspects into the whole cluster.
    if (options.nodes && suspects.isEmpty())
        return fail(ErrorKind::BadInput, Tr::tr("--nodes names no node."),
                    Tr::tr("Leave out --nodes to treat all nodes as suspects."));
    Settings settings = options.settings;
    settings.probe = probe;
    settings.suspects = suspects;
    settings.repeat = options.repeat;
    DECK_TRY(validate(settings));
    return settings;
}

Result<pairs::Settings> pairSettingsFrom(const BisectOptions& options, const Settings& common)
{
    if (options.figure && options.figure->trimmed().isEmpty())
        return fail(ErrorKind::BadInput, Tr::tr("The text for --figure is empty."));
    if (common.repeat || common.maxOffline || common.waitForEmpty || common.keepCulpritsOffline)
        return fail(ErrorKind::BadInput, Tr::tr("--pairs takes no node offline, so it cannot be combined with "
                                                "--repeat, --max-offline, --wait-empty or --keep-culprits-offline."));
    pairs::Settings settings{.suspects = common.suspects,
                             .probe = common.probe,
                             .criteria = options.criteria,
                             .wholeNodes = options.wholeNodes};
    settings.criteria.figureLabel = options.figure.value_or(QString());
    settings.criteria.slowAfter = options.slowAfter;
    if (!options.placement)
        settings.probe.placement = pairs::usualPlacementOf(settings.probe.commandLine);
    DECK_TRY(validate(settings));
    return settings;
}

Result<> showOverview(Context& context, const Cluster& cluster)
{
    DECK_LET(found, overview(cluster, context.console.stop));
    QStringList lines{QString("%1: %2").arg(cluster.profile.title(), found.headline())};
    for (const auto& [name, value] : found.scheduler.settings.asKeyValueRange())
        lines << QString("  %1 = %2").arg(name, value);
    context.console.say(
        (lines +
         QStringList{
             found.versionSummary(),
             Tr::tr("The “health” command is quicker than a search, changes nothing, and often finds the bad node."),
             {}})
            .join('\n'));
    return {};
}

Result<Reading> askPerson(const Console& console, const Trial& trial)
{
    static const EnumKeys<Reading> answers{{Reading::Symptom, "y"},
                                           {Reading::Symptom, "yes"},
                                           {Reading::Healthy, "n"},
                                           {Reading::Healthy, "no"},
                                           {Reading::CannotTell, "?"}};
    while (const auto answer = console.ask(question(trial) + ' ' + Tr::tr("[y, n, or ? if you cannot tell]"))) {
        if (const auto reading = answers.find(answer->trimmed().toLower()))
            return *reading;
    }
    return cancelled();
}

Result<> findBadNodes(Context& context, const BisectOptions& options)
{
    if (options.resume && options.setsAnything())
        return fail(ErrorKind::BadInput, Tr::tr("--resume uses the settings of the earlier run, and takes no others."));
    if (options.inPairs && !options.probeJob)
        return fail(ErrorKind::BadInput, Tr::tr("--pairs needs --probe-job, with a test for two nodes."));
    if (options.setsHowPairsAreTested() && !options.inPairs)
        return fail(ErrorKind::BadInput,
                    Tr::tr("--figure, --expect, --lower-is-better, --tolerance and --whole-nodes go with --pairs."));
    DECK_LET(settings, options.resume ? Settings() : settingsFrom(options, context.console.stop));
    DECK_LET(ofPairs, options.inPairs ? pairSettingsFrom(options, settings) : pairs::Settings());
    DECK_LET(cluster, context.open(options.cluster));
    if (options.inPairs)
        return testInPairs(context, cluster, ofPairs, options.consent);
    const Stop& stop = context.console.stop;
    DECK_LET(proposal,
             options.resume ? proposeResuming(cluster, {*options.resume}, stop) : propose(cluster, settings, stop));
    DECK_TRY(showOverview(context, cluster));
    return runBisection(context, cluster, proposal, options.consent);
}

} // namespace

Result<> runBisection(Context& context, const Cluster& cluster, const Proposal& proposal, Consent consent)
{
    DECK_LET(approved, context.approve(proposal.plan, consent));
    if (!approved)
        return {};

    const Console& console = context.console;
    qsizetype printed = 0;
    std::optional<Activity> lastActivity;
    QString lastLead;
    ProbeWait lastWait;
    const auto show = [&](const Progress& progress) {
        for (; printed < progress.evidence.size(); ++printed)
            console.say(QString::number(printed + 1).rightJustified(3) + ". " + describe(progress.evidence[printed]));
        const QString lead = progress.activity == Activity::Probing ? describeLead(progress.trial) : QString();
        if (!lead.isEmpty() && std::exchange(lastLead, lead) != lead)
            console.say("     " + lead);
        if (std::exchange(lastWait, progress.wait) != progress.wait && !lastWait.reason.isEmpty())
            console.say("     " + lastWait.reason);
        const bool takesLong =
            progress.activity == Activity::WaitingForJobs || progress.activity == Activity::Restoring;
        if (std::exchange(lastActivity, progress.activity) != progress.activity && takesLong)
            console.say(label(progress.activity) + "…");
    };
    console.say(
        '\n' + Tr::tr("Operation %1 has started. Ctrl-C stops it and puts the nodes back.").arg(proposal.plan.id.text));
    const Result<Report> report =
        run(cluster, proposal, {show, [&](const Trial& trial, const Stop&) { return askPerson(console, trial); }},
            console.stop);
    context.reportOperation(proposal.plan.id);
    if (!report)
        return fail(report.error());

    QJsonArray evidence;
    for (const Evidence& item : report->evidence)
        evidence << bisect::toJson(item);
    context.reply["outcome"] = outcomeKeys[report->verdict.outcome];
    context.reply["culprits"] = toJson(report->verdict.culprits);
    context.reply["confidence"] = orNull(report->verdict.confidence);
    context.reply["probes"] = evidence.size();
    context.reply["evidence"] = evidence;
    context.reply["explanation"] = report->verdict.explanation;
    context.reply["notes"] = toJson(report->notes);
    console.say((QStringList{{}, headline(report->verdict), report->verdict.explanation} + report->notes).join('\n'));
    return {};
}

void addBisectVerb(Syntax& root)
{
    constexpr int many = 1'000'000;
    auto [verb, options] = root.clusterVerb("bisect", Tr::tr("Find the node that causes a symptom"), findBadNodes);
    verb.option("--nodes", "HOSTLIST", options.nodes, Tr::tr("The suspects; all nodes in service unless given"));
    verb.option("--probe-command", "LINE", options.probeCommand,
                Tr::tr("Probe with a command on the head node; exit status 0: healthy, 125: cannot tell, 126 or 127: "
                       "abort, any other: symptom"));
    verb.option("--probe-job", "LINE", options.probeJob, Tr::tr("Probe with a job, judged by its exit status"));
    verb.option("--slow-after", options.slowAfter, Tr::tr("Judge the job by its run time instead"));
    verb.option("--job-placement", "WHERE", options.placement,
                Tr::tr("each: run on every suspect (default); once: run once, in a job that holds all suspects; "
                       "anywhere: let the scheduler choose"));
    verb.option("--probe-cores", options.probeCores, 1, many,
                Tr::tr("Probe with a sweep that should get N cores at once"));
    verb.option("--cores-within", options.coresWithin, Tr::tr("How long the sweep may take to get its cores (30s)"));
    verb.option("--job-queue", "QUEUE", options.settings.probe.queue, Tr::tr("The queue for a job or a sweep"));
    verb.flag("--allow-preemption", options.settings.probe.mayPreempt,
              Tr::tr("Accept a queue whose jobs may end others"));
    verb.flag("--probe-ask", options.probeAsk, Tr::tr("Answer at each step yourself"));
    verb.option("--probe-timeout", options.probeTimeout,
                Tr::tr("A probe that takes longer than this counts as “cannot tell” (10m)"));
    verb.option(
        "--repeat", options.repeat, 1, maxRepeat,
        Tr::tr(
            "Count a step as healthy after N healthy probes in a row, instead of probing until the verdict is sure"));
    verb.option("--max-offline", options.settings.maxOffline, 1, many,
                Tr::tr("The most nodes to take offline at once; half the suspects unless given"));
    verb.option("--wait-empty", options.settings.waitForEmpty,
                Tr::tr("At each step, wait this long for jobs to finish"));
    verb.flag("--gentle", options.settings.gentle, Tr::tr("Take nothing offline: run the probe on subsets"));
    verb.flag("--keep-culprits-offline", options.settings.keepCulpritsOffline,
              Tr::tr("Leave the bad nodes offline at the end"));
    verb.option("--resume", "OPERATION", options.resume, Tr::tr("Carry on a run that stopped early"));
    verb.flag("--pairs", options.inPairs, Tr::tr("Run the job on pairs of nodes, all at once, instead of bisecting"));
    verb.option("--figure", "TEXT", options.figure, Tr::tr("Judge a pair by the number after this text in its output"));
    verb.flag("--lower-is-better", options.criteria.lowerIsBetter,
              Tr::tr("A lower figure is better, as for a latency"));
    verb.option("--tolerance", options.criteria.tolerance, 1, 1000,
                Tr::tr("Percent that a pair may be worse than the median (50 for time, 20 for a figure)"));
    verb.option("--expect", options.criteria.expected,
                Tr::tr("The figure or the run time in seconds of a good pair, to use instead of the median"));
    verb.flag("--whole-nodes", options.wholeNodes, Tr::tr("Give each pair's job its whole nodes, with their GPUs"));
    options.consent.addTo(verb);
}

} // namespace deck::cli
