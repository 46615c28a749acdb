#include "cli/RebootVerb.h"

#include "base/HostList.h"
#include "base/Text.h"
#include "cli/HostArguments.h"
#include "cli/Json.h"
#include "procedures/maintenance/DaemonRestart.h"
#include "procedures/maintenance/RollingRun.h"

namespace deck::cli {
namespace {

struct RebootOptions {
    QString cluster;
    QStringList hostLists;
    rolling::Settings settings;
    std::optional<int> batch;
    std::optional<int> mostFailures;
    std::optional<Seconds> updateTimeout;
    std::optional<Seconds> bootTimeout;
    std::optional<Seconds> settlingTime;
    bool skipsReboot = false;
    bool skipsHealth = false;
    std::optional<QString> resumed;
    Consent consent;
};

Result<> rebootNodes(Context& context, const RebootOptions& options)
{
    const Stop& stop = context.console.stop;
    if (options.resumed.has_value() == !options.hostLists.isEmpty())
        return fail(ErrorKind::BadInput, Tr::tr("Give either nodes or --resume."));
    rolling::Settings settings = options.settings;
    DECK_LET(names, options.resumed ? QStringList() : hostsFrom(options.hostLists, stop));
    settings.nodes = names;
    settings.batch = options.batch.value_or(settings.batch);
    settings.mostFailures = options.mostFailures.value_or(settings.mostFailures);
    settings.updateTimeout = options.updateTimeout.value_or(settings.updateTimeout);
    settings.bootTimeout = options.bootTimeout.value_or(settings.bootTimeout);
    settings.settlingTime = options.settlingTime.value_or(settings.settlingTime);
    settings.reboots = !options.skipsReboot;
    settings.checksHealth = !options.skipsHealth;
    DECK_LET(cluster, context.open(options.cluster));
    DECK_LET(proposal, options.resumed ? rolling::proposeResuming(cluster, {*options.resumed}, stop)
                                       : rolling::propose(cluster, settings, stop));
    return runRolling(context, cluster, proposal, options.consent);
}

Result<> restartDaemons(Context& context, const RebootOptions& options)
{
    DECK_LET(names, hostsFrom(options.hostLists, context.console.stop));
    DECK_LET(cluster, context.open(options.cluster));
    DECK_LET(plan, planDaemonRestart(cluster, names, context.console.stop));
    DECK_LET(approved, context.approve(plan, options.consent));
    return approved ? context.report(plan, applyDaemonRestart(cluster, plan, names, context.console.stop)) : Result<>();
}

} // namespace

Result<> runRolling(Context& context, const Cluster& cluster, const rolling::Proposal& proposal, Consent consent)
{
    DECK_LET(approved, context.approve(proposal.plan, consent));
    if (!approved)
        return {};
    QHash<QString, QString> told;
    const auto show = [&](const rolling::Progress& progress) {
        QJsonArray nodes;
        for (const rolling::NodeProgress& one : progress.nodes) {
            nodes << QJsonObject{{"node", one.node}, {"phase", rolling::phaseKeys[one.phase]}, {"detail", one.detail}};
            const QString state = (label(one.phase) + ". " + one.detail).trimmed();
            if (std::exchange(told[one.node], state) != state && one.phase != rolling::Phase::Waiting)
                context.console.say(oneLine(Tr::tr("%1: %2").arg(one.node, state)));
        }
        context.reply["nodes"] = nodes;
    };
    Result<rolling::Progress> progress = rolling::run(cluster, proposal, show, context.console.stop);
    context.reportOperation(proposal.plan.id);
    const QString resuming = Tr::tr("To go on: clusterdeck-cli node reboot -c %1 --resume %2")
                                 .arg(quoteForPosix(cluster.profile.name), proposal.plan.id.text);
    if (!progress) {
        if (!told.isEmpty())
            progress.error().advice += '\n' + resuming;
        return fail(progress.error());
    }
    context.console.say(progress->headline());
    if (const QStringList failed = progress->namesIn(rolling::Phase::Failed); !failed.isEmpty())
        return fail(ErrorKind::Failed, Tr::tr("It failed on %1.").arg(briefList(failed)),
                    progress->namesIn(rolling::Phase::Waiting).isEmpty() ? QString() : resuming);
    return {};
}

void addRebootVerbs(Syntax& group)
{
    auto [verb, options] = group.clusterVerb(
        "reboot", Tr::tr("Reboot or update nodes a few at a time, each when its jobs have ended"), rebootNodes);
    verb.optional("HOSTLIST", options.hostLists, Tr::tr("Such as n[01-04],gpu2"));
    verb.option("--batch", options.batch, 1, 1000, Tr::tr("Nodes that are out of service at a time; 1 unless given"));
    verb.option("--max-failures", options.mostFailures, 1, 1'000'000,
                Tr::tr("Stop after so many nodes have failed; 1 unless given"));
    verb.option("--command", "LINE", options.settings.updateLine,
                Tr::tr("A command to run with sh on each node, once the node has no jobs"));
    verb.option("--timeout", options.updateTimeout, Tr::tr("The timeout for that command; 30m unless given"));
    verb.flag("--no-reboot", options.skipsReboot, Tr::tr("Only run the command"));
    verb.option("--reboot-command", "LINE", options.settings.rebootLine,
                Tr::tr("A command that reboots a node, run with sh instead of the scheduler's own reboot"));
    verb.option("--boot-timeout", options.bootTimeout,
                Tr::tr("How long to wait for a node to come back; 20m unless given"));
    verb.option("--health-timeout", options.settlingTime,
                Tr::tr("How long a node may then take to pass the health check; 2m unless given"));
    verb.flag("--no-health-check", options.skipsHealth,
              Tr::tr("Return a node to service as soon as the scheduler hears from it"));
    verb.option("--resume", "OPERATION", options.resumed,
                Tr::tr("Continue a rolling reboot that stopped early, with its original settings"));
    options.consent.addTo(verb);

    auto [restart, restartOptions] =
        group.clusterVerb("restart", Tr::tr("Restart the scheduler's daemon on nodes"), restartDaemons);
    restart.required("HOSTLIST", restartOptions.hostLists, Tr::tr("Such as n[01-04],gpu2"));
    restartOptions.consent.addTo(restart);
}

} // namespace deck::cli
