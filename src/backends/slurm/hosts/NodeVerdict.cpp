#include "backends/slurm/hosts/NodeVerdict.h"

#include "backends/slurm/hosts/DrainVerdict.h"
#include "backends/slurm/hosts/Munge.h"
#include "backends/slurm/hosts/PowerVerdict.h"
#include "backends/slurm/hosts/SlurmHosts.h"
#include "base/HostList.h"
#include "base/Units.h"

#include <QVersionNumber>

namespace deck::slurm {
namespace {

using hosts::MaybeVerdict;
using hosts::Verdict;
using Role = hosts::Daemon::Role;

QString hostNameOf(const NodeLook& look)
{
    return look.host.readings["name"].text.section('.', 0, 0);
}

MaybeVerdict judgeIdentity(const NodeLook& look)
{
    const QString name = hostNameOf(look);
    const bool sharesAHost = !look.headFile.namesGivenAs("NodeHostname").isEmpty();
    if (name == look.node.name || sharesAHost || !look.nodeNames.contains(name))
        return std::nullopt;
    return Verdict{
        .cause = Tr::tr("The node's address leads to a host that calls itself %1, which is another node.").arg(name),
        .evidence = {Tr::tr("The head node uses the address %1 for this host.")
                         .arg(look.host.readings["address"].text.section(' ', 0, 0))},
        .advice = Tr::tr("Correct NodeAddr in slurm.conf, the entry in /etc/hosts or DNS, or that host's name.")};
}

/// slurmd fails for this before it opens its log.
MaybeVerdict judgeOwnName(const NodeLook& look)
{
    const ConfigurationFile file = look.ownFile();
    const QString name = hostNameOf(look);
    const QStringList known =
        file.namesGivenAs("NodeName") + file.namesGivenAs("NodeHostname") + file.namesGivenAs("NodeAddr");
    const auto isThisHost = [&](const QString& other) { return shortHostName(other) == name.toLower(); };
    const bool isConfiguredByName = look.node.address.isEmpty() || look.node.address == look.node.name;
    // The controller knows the node, so if the head node's file seems not to, the files were read only in part.
    const bool isReadInPart = !look.headFile.lines.isEmpty() && look.headFile.lineOf(look.node.name).isEmpty();
    if (look.host.daemons.first().runs != false || known.isEmpty() || name.isEmpty() || !isConfiguredByName ||
        isReadInPart || std::ranges::any_of(known, isThisHost))
        return std::nullopt;
    return Verdict{.cause = Tr::tr("slurmd is not running there, and cannot tell which node it is: the host's name is "
                                   "in no node line of its slurm.conf."),
                   .evidence = QStringList{Tr::tr("The host calls itself %1.").arg(name)} +
                               differencesBetween(look.headFile, file),
                   .advice = Tr::tr("Correct the host's name or its slurm.conf, and start slurmd.")};
}

MaybeVerdict judgeVersion(const NodeLook& look)
{
    // Each release talks to those of about this long before it.
    constexpr int monthsSupported = 21;
    const auto monthOf = [](const QString& version) {
        const QVersionNumber number = QVersionNumber::fromString(version);
        return number.majorVersion() * 12 + number.minorVersion();
    };
    const QString own =
        look.host.readings["version"].succeeded() ? look.host.readings["version"].text.section(' ', -1) : QString();
    const QString controller = look.settings["SLURM_VERSION"];
    const int age = monthOf(controller) - monthOf(own);
    if (monthOf(own) == 0 || monthOf(controller) == 0 || (age >= 0 && age <= monthsSupported))
        return std::nullopt;
    return Verdict{
        .cause = (age < 0 ? Tr::tr("slurmd there is version %1, and may not be newer than the controller, which is %2.")
                          : Tr::tr("slurmd there is version %1, which is too old for the controller, which is %2."))
                     .arg(own, controller),
        .advice = Tr::tr("Install the controller's version there.")};
}

/// Only differences that cut a node off count here.
MaybeVerdict judgeConfiguration(const NodeLook& look)
{
    const ConfigurationFile own = look.ownFile();
    if (own.lines.isEmpty() || look.headFile.lines.isEmpty())
        return std::nullopt;
    for (const char* key :
         {"SlurmctldHost", "ControlMachine", "SlurmctldPort", "SlurmdPort", "AuthType", "SlurmUser"}) {
        const QString there = Settings(own.settings)[key];
        const QString here = Settings(look.headFile.settings)[key];
        const QString running = look.settings[key];
        const bool isHarmless = there.isEmpty() ? here.isEmpty() || running.startsWith("681") || running == "auth/munge"
                                                : there == here || there == running || running.startsWith(there + '(');
        if (!isHarmless)
            return Verdict{.cause = Tr::tr("The slurm.conf there differs from the head node's, in %1.").arg(key),
                           .evidence = differencesBetween(look.headFile, own),
                           .advice = Tr::tr("Copy the controller's slurm.conf there, and restart slurmd.")};
    }
    return std::nullopt;
}

MaybeVerdict judgeSlurmUser(const NodeLook& look)
{
    const hosts::Reading uid = look.host.readings["uid"];
    const QString wanted = look.settings["SlurmUser"].section('(', 1).remove(')');
    if (!uid.isKnown() || uid.timedOut() || wanted.isEmpty() || uid.text == wanted)
        return std::nullopt;
    return Verdict{.cause = uid.succeeded() ? Tr::tr("SlurmUser has uid %1 there, and %2 on the controller, so slurmd "
                                                     "refuses the controller's requests.")
                                                  .arg(uid.text, wanted)
                                            : Tr::tr("The account in SlurmUser does not exist there."),
                   .advice = Tr::tr("Give that account uid %1 there, and restart slurmd.").arg(wanted)};
}

MaybeVerdict judgeAuthentication(const NodeLook& look)
{
    MaybeVerdict verdict = judgeMunge(look.host);
    if (!verdict && !look.node.responding) {
        // The default lifetimes of a credential.
        const Seconds lifetime = look.settings["AuthType"] == "auth/slurm" ? 1min : 5min;
        verdict = hosts::judgeClock(
            look.host, lifetime,
            Tr::tr("Slurm rejects messages from a clock that is over %1 off.").arg(formatDuration(lifetime)));
    }
    if (verdict && look.host.daemons.first().runs == false)
        verdict->cause += ' ' + Tr::tr("slurmd is not running either.");
    return verdict;
}

/// A stopped slurmd whose own log or disks tell why needs no comparison with the head node.
MaybeVerdict judgeLostContact(const NodeLook& look)
{
    const hosts::HostState& host = look.host;
    const ControllerAddress controller = controllerIn(look.settings);
    const bool isStopped = host.daemons.first().runs == false;
    if (isStopped && host.daemons.first().seemsAbsent)
        return hosts::judgeDaemon(host, Role::Node);
    return hosts::firstVerdict({judgeIdentity(look), judgeAuthentication(look), judgeOwnName(look),
                                isStopped ? hosts::judgeDaemon(host, Role::Node) : std::nullopt, judgeVersion(look),
                                judgeConfiguration(look), hosts::judgeDaemon(host, Role::Node),
                                hosts::judgeFirewall(host), judgeSlurmUser(look),
                                hosts::judgeWayToController(host, controller.address, controller.port)});
}

/// For a node that answers again, and that Slurm keeps down.
MaybeVerdict judgeReturn(const NodeLook& look)
{
    const Node& node = look.node;
    const bool hasRebooted = node.reason.startsWith("Node unexpectedly rebooted");
    if (!node.responding ||
        (!hasRebooted && !node.reason.startsWith("Not responding") && !node.reason.startsWith("ResumeTimeout")))
        return std::nullopt;
    const QString setting = look.settings.quoted("ReturnToService");
    if (node.reason.startsWith("ResumeTimeout"))
        return Verdict{.outcome = Verdict::Outcome::Recovered,
                       .cause = Tr::tr("slurmd answers there now, but the boot took longer than %1 allows.")
                                    .arg(look.settings.quoted("ResumeTimeout")),
                       .advice = Tr::tr("Resume the node, and raise ResumeTimeout above the time that a boot takes.")};
    return Verdict{
        .outcome = Verdict::Outcome::Recovered,
        .cause = (hasRebooted
                      ? Tr::tr("slurmd answers there again, but with %1 a node stays down after a reboot that Slurm "
                               "did not request.")
                      : Tr::tr("slurmd answers there again, but with %1 a node stays down until somebody resumes it."))
                     .arg(setting),
        .advice =
            hasRebooted
                ? Tr::tr("Find out from the node's system log why it rebooted, then resume the node. With "
                         "ReturnToService=2 such nodes return by themselves. For planned reboots, “scontrol reboot” "
                         "avoids the problem.")
                : Tr::tr(
                      "Resume the node. With ReturnToService=1, a node that only failed to answer returns by itself.")};
}

Verdict nothingFound(const NodeLook& look)
{
    const hosts::DaemonState& slurmd = look.host.daemons.first();
    Verdict verdict{.outcome = Verdict::Outcome::Unknown, .evidence = slurmd.log.ending()};
    if (!look.node.responding && slurmd.runs == true)
        verdict.cause = Tr::tr("The host answers ssh and slurmd runs there. No fault was found in its authentication, "
                               "version, configuration or disks.");
    return verdict;
}

} // namespace

Result<Verdict> examineSlurmNode(FactSet& facts, const Node& node)
{
    DECK_LET(ofPowerUp, failsToPowerUp(node) ? judgePowerUp(facts, node) : MaybeVerdict());
    if (ofPowerUp || node.isPoweredDown)
        return ofPowerUp.value_or(Verdict{Verdict::Outcome::Unknown});
    // A node that is booting is not expected to answer yet.
    if (node.starting)
        return Verdict{Verdict::Outcome::Unknown};
    DECK_LET(look, lookAt(facts, node));
    return judgeNode(look);
}

Verdict judgeNode(const NodeLook& look)
{
    constexpr qint64 lately = 600;
    const hosts::HostState& host = look.host;
    if (!host.wasEntered())
        return *hosts::firstVerdict(
            {look.node.responding ? judgeDrain(look) : std::nullopt, judgeReturn(look), hosts::judgeFromOutside(host)});
    const bool mayBeCutOff = !look.node.responding || look.node.completing || look.host.daemons.first().runs == false;
    return hosts::firstVerdict({mayBeCutOff ? judgeLostContact(look) : judgeAuthentication(look),
                                hosts::judgeVitalDisks(host), judgeDrain(look), judgeReturn(look),
                                hosts::judgeLog(host, Role::Node, host.now.addSecs(-lately))})
        .value_or(nothingFound(look));
}

} // namespace deck::slurm
