#include "diagnosis/hosts/Verdict.h"
#include "base/HostList.h"
#include "diagnosis/hosts/StoppedDaemon.h"

namespace deck::hosts {
namespace {

QString firstAddressIn(const Reading& lookUp)
{
    return lookUp.succeeded() ? lookUp.text.section(' ', 0, 0) : QString();
}

QString sizeText(qint64 kib)
{
    return formatSize({kib / 1024});
}

} // namespace

QList<Remedy> Verdict::remediesOn(const QStringList& nodes) const
{
    QList<Remedy> aimed = remedies;
    for (Remedy& remedy : aimed) {
        if (remedy.edits.isEmpty())
            remedy.targets = nodes;
        else if (remedy.edits.first().name == "NodeName")
            remedy.edits.first().value = foldHostList(nodes);
    }
    return aimed;
}

MaybeVerdict firstVerdict(std::initializer_list<MaybeVerdict> verdicts)
{
    const auto* found = std::ranges::find_if(verdicts, &MaybeVerdict::has_value);
    return found == verdicts.end() ? std::nullopt : *found;
}

MaybeVerdict judgeFromOutside(const HostState& host)
{
    if (host.wasEntered())
        return std::nullopt;
    const Daemon daemon = host.layout.daemons.value(0);
    const Reading ssh = host.readings[sshKey];
    const QStringList evidence{Tr::tr("ssh from the head node says: %1")
                                   .arg(ssh.timedOut() ? Tr::tr("no answer in time") : ssh.text.simplified())};
    if (!host.resolves())
        return Verdict{
            .cause = Tr::tr("The head node cannot resolve the name of that host."),
            .evidence = {Tr::tr("Neither /etc/hosts nor DNS knows %1.").arg(host.layout.target())},
            .advice = Tr::tr("Add the name to /etc/hosts or DNS, or correct it in the scheduler's configuration.")};
    const QString address = firstAddressIn(host.readings["address"]);
    const QString ofName = firstAddressIn(host.readings["address-of-name"]);
    const bool isSilent = host.connection() == Connection::Blocked && ssh.text.contains("connect to host") &&
                          connectionIn(ssh) == Connection::Blocked;
    if (isSilent && !ofName.isEmpty() && !address.isEmpty() && ofName != address)
        return Verdict{
            .cause = Tr::tr("Nothing answers at the address that the scheduler has for that host, and the host's name "
                            "resolves to a different address."),
            .evidence = evidence +
                        QStringList{Tr::tr("The scheduler uses %1, and the name resolves to %2.").arg(address, ofName)},
            .advice = Tr::tr("If the host's address has changed, correct it in the scheduler's configuration. "
                             "Otherwise check its power and network.")};
    if (isSilent)
        return Verdict{.cause = Tr::tr("Neither ssh nor %1 on that host answers the head node.").arg(daemon.name),
                       .evidence = evidence +
                                   QStringList{Tr::tr("The head node uses the address %1 for this host.").arg(address)},
                       .advice = Tr::tr("Check the host's power and network, and that this is its address.")};
    if (host.connection() == Connection::Refused)
        return Verdict{
            .cause =
                Tr::tr("The host is up, but %1 does not listen on port %2 there, or a firewall refuses the connection.")
                    .arg(daemon.name)
                    .arg(daemon.port),
            .evidence = evidence,
            .advice = Tr::tr("Log in there, read the end of the log of %1, and start it.").arg(daemon.name)};
    if (host.connection() == Connection::Blocked && !ssh.timedOut())
        return Verdict{.cause = Tr::tr("The host is up, but a firewall blocks port %1, which %2 uses.")
                                    .arg(daemon.port)
                                    .arg(daemon.name),
                       .evidence = evidence,
                       .advice = Tr::tr("Open that port to the head node.")};
    return Verdict{
        .outcome = Verdict::Outcome::Unknown,
        .evidence = evidence,
        .advice = Tr::tr(
            "ClusterDeck can examine the host only if this account can ssh to it from the head node without a prompt. "
            "Allow that, or set up the cluster in ClusterDeck to use sudo and add a sudo rule for ssh.")};
}

MaybeVerdict judgeDaemon(const HostState& host, Daemon::Role role)
{
    const DaemonState* state = host.daemon(role);
    if (!state)
        return std::nullopt;
    const QString& name = state->daemon.name;
    if (state->runs == false)
        return verdictOnStop(host, *state);
    if (state->isFrozen)
        return Verdict{
            .cause = Tr::tr("%1 has been stopped there by a signal or a debugger, and answers nothing.").arg(name),
            .evidence = state->log.ending(),
            .advice = Tr::tr("Send it the signal CONT, or restart it.")};
    if (state->listens != false || role == Daemon::Role::Database)
        return std::nullopt;
    const KnownLine known = state->log.sinceLastStart().latestFault().value_or(LogGroup()).known.value_or(KnownLine());
    return Verdict{
        .cause = (Tr::tr("%1 runs there, but does not listen on port %2.").arg(name).arg(state->daemon.port) + ' ' +
                  known.meaning)
                     .trimmed(),
        .evidence = state->log.ending(),
        .advice =
            known.advice.isEmpty()
                ? Tr::tr("It may still be starting, or have been started with another port. If this lasts, restart it.")
                : known.advice};
}

MaybeVerdict judgeFirewall(const HostState& host)
{
    const DaemonState state = host.daemons.value(0);
    if (state.listens != true || (host.connection() != Connection::Blocked && host.connection() != Connection::Refused))
        return std::nullopt;
    return Verdict{.cause =
                       Tr::tr("%1 runs and listens there, but a firewall blocks the head node from reaching port %2.")
                           .arg(state.daemon.name)
                           .arg(state.daemon.port),
                   .evidence = {Tr::tr("ssh to the same address works.")},
                   .advice = Tr::tr("Open that port to the head node.")};
}

MaybeVerdict judgeDisk(const Disk& disk)
{
    const Place& place = disk.place;
    const QString where = Tr::tr("%1 (%2)").arg(place.setting, place.path);
    const QStringList space{
        Tr::tr("%1 has %2 of %3 free.").arg(disk.mount, sizeText(disk.freeKib), sizeText(disk.sizeKib))};
    const QString makeRoom = Tr::tr("Make room on %1. Do not delete the scheduler's own state files.").arg(disk.mount);
    switch (disk.state) {
    case Disk::State::Full:
        return Verdict{.cause = Tr::tr("The disk of %1 is full.").arg(where),
                       .evidence = space + disk.largest,
                       .advice = makeRoom};
    case Disk::State::NearlyFull:
        return Verdict{.cause = Tr::tr("The disk of %1 is nearly full.").arg(where),
                       .evidence = space + disk.largest,
                       .advice = makeRoom};
    case Disk::State::NoInodes:
        return Verdict{.cause = Tr::tr("The disk of %1 has no inodes left, so no file can be made there.").arg(where),
                       .evidence =
                           QStringList{Tr::tr("All %L1 inodes of %2 are in use.").arg(disk.inodes).arg(disk.mount)} +
                           disk.largest,
                       .advice = makeRoom};
    case Disk::State::ReadOnly:
        return Verdict{
            .cause = Tr::tr("The disk of %1 is mounted read-only.").arg(where),
            .advice = Tr::tr("Look for disk errors in the kernel's log, then mount %1 for writing.").arg(disk.mount)};
    case Disk::State::Missing:
        return Verdict{.cause = Tr::tr("The folder for %1 does not exist.").arg(where),
                       .advice = Tr::tr("Mount or create that folder, or correct the setting.")};
    case Disk::State::Denied:
        return Verdict{
            .cause = Tr::tr("%1 runs as %2, who may not write to %3.").arg(place.daemon, place.writer, where),
            .evidence = {Tr::tr("It belongs to %1, with mode %2.").arg(disk.owner, disk.mode)},
            .advice = Tr::tr("Make %1 the owner of that folder, and of all that is in it.").arg(place.writer)};
    case Disk::State::Hung:
        return Verdict{.cause = Tr::tr("The file system of %1 does not answer.").arg(where),
                       .advice = Tr::tr("Check its file server, and the network to it.")};
    case Disk::State::Usable:
    case Disk::State::Unknown: break;
    }
    return std::nullopt;
}

MaybeVerdict judgeVitalDisks(const HostState& host)
{
    for (const Disk& disk : host.disks) {
        if (disk.place.isVital && disk.state != Disk::State::NearlyFull) {
            if (MaybeVerdict verdict = judgeDisk(disk))
                return verdict;
        }
    }
    return std::nullopt;
}

MaybeVerdict judgeLog(const HostState& host, Daemon::Role role, const QDateTime& since)
{
    const DaemonState* state = host.daemon(role);
    const std::optional<LogGroup> fault = state ? state->log.sinceLastStart().since(since).latestFault() : std::nullopt;
    if (!fault)
        return std::nullopt;
    return verdictOnLine(state->daemon.name, *fault);
}

Verdict verdictOnLine(const QString& daemon, const LogGroup& group)
{
    return {.cause = group.meaning(),
            .evidence = {Tr::tr("%1 logged: %2").arg(daemon, group.text())},
            .advice = group.known ? group.known->advice : QString()};
}

QList<Probe> controllerProbes(const QString& host, int port)
{
    return {{"controller-address", Command{{"getent", "ahosts", host}}.text()},
            {"controller-port", connectionTest(host, port)}};
}

MaybeVerdict judgeWayToController(const HostState& node, const QString& host, int port)
{
    constexpr int notFound = 2;
    if (node.readings["controller-address"].status == notFound)
        return Verdict{.cause = Tr::tr("The controller's name, %1, cannot be resolved there.").arg(host),
                       .advice = Tr::tr("Add the name to /etc/hosts there, or fix that host's DNS.")};
    const Connection connection = connectionIn(node.readings["controller-port"]);
    if (connection == Connection::Open || connection == Connection::Unknown)
        return std::nullopt;
    const QString address = firstAddressIn(node.readings["controller-address"]);
    return Verdict{.cause = Tr::tr("No connection can be made from there to the controller, at %1 (%2), port %3.")
                                .arg(host, address)
                                .arg(port),
                   .advice =
                       Tr::tr("If %1 is not the controller's address, correct /etc/hosts there, or DNS. Otherwise a "
                              "firewall or a route is in the way.")
                           .arg(address)};
}

MaybeVerdict judgeClock(const HostState& host, Seconds tolerance, const QString& harm)
{
    if (std::chrono::abs(host.clockLead()) <= tolerance)
        return std::nullopt;
    return verdictOnClock(host.clockLead(), harm);
}

Verdict verdictOnClock(Seconds lead, const QString& harm)
{
    return {.cause = clockSentence(lead) + ' ' + harm,
            .advice = Tr::tr("Correct the clock that is wrong, and check its time service.")};
}

QString clockSentence(Seconds lead)
{
    return (lead > 0s ? Tr::tr("The clock there is %1 ahead of the head node's.")
                      : Tr::tr("The clock there is %1 behind the head node's."))
        .arg(formatDuration(std::chrono::round<std::chrono::minutes>(std::chrono::abs(lead))));
}

} // namespace deck::hosts
