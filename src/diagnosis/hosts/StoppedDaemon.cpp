#include "diagnosis/hosts/StoppedDaemon.h"

namespace deck::hosts {
namespace {

/// The last moments of a daemon's last run.
struct LogEnd {
    bool wasAskedToStop = false;
    QList<LogGroup> groups; ///< What it logged before it was asked to end is not why it ended, and is left out.

    bool isError() const
    {
        static const QRegularExpression error(R"(\bfatal\b|\|[CE]\||\b[Ee]rror\b)");
        // PBS gives its lines no level.
        return !groups.isEmpty() && (groups.last().last.message.contains(error) || !groups.last().meaning().isEmpty());
    }
};

LogEnd endOf(const DaemonLog& log)
{
    constexpr qint64 lastMoments = 30;
    LogEnd end;
    if (log.lines.isEmpty())
        return end;
    for (const LogGroup& group : log.sinceLastStart().since(log.lines.last().time.addSecs(-lastMoments)).groups()) {
        if (group.known && group.known->weight == KnownLine::Weight::Stop)
            end = {.wasAskedToStop = true};
        else
            end.groups << group;
    }
    return end;
}

/// The last line of a failed start is often the vaguest, and the first one the cause.
MaybeVerdict knownErrorIn(const LogEnd& end, const QString& daemon)
{
    constexpr qint64 sameMoment = 2;
    if (!end.isError())
        return std::nullopt;
    for (const LogGroup& group : end.groups) {
        if (!group.meaning().isEmpty() && group.last.time.secsTo(end.groups.last().last.time) <= sameMoment)
            return verdictOnLine(daemon, group);
    }
    return std::nullopt;
}

/// A missing folder counts only after a failed start: a daemon makes some itself, and systemd those under /run.
MaybeVerdict faultOfPlaces(const HostState& host, const DaemonState& state, const LogEnd& end)
{
    for (const Disk& disk : host.disks) {
        const bool isDoubtful =
            disk.state == Disk::State::NearlyFull || (disk.state == Disk::State::Missing && !end.isError());
        if (disk.place.daemon != state.daemon.name || isDoubtful || (!disk.place.isVital && end.isError()))
            continue;
        if (MaybeVerdict verdict = judgeDisk(disk))
            return verdict;
    }
    return std::nullopt;
}

Verdict reasonWithoutFault(const DaemonState& state, const LogEnd& end)
{
    if (end.isError() && !end.groups.last().known)
        return {.cause = Tr::tr("Its log ends with “%1”.").arg(end.groups.last().last.message),
                .advice = Tr::tr("Fix what that line names.")};
    if (state.wasKilledForMemory)
        return {.cause = Tr::tr("The kernel killed it, because the host ran out of memory.")};
    const QString awaitMounts = Tr::tr("If the daemon's files are on a shared file system, it may have been mounted "
                                       "too late. Add RequiresMountsFor to the daemon's service.");
    if (state.wasSkipped)
        return {.cause = Tr::tr("systemd did not start it, because a condition of the service was not met. For "
                                "example, its configuration may have been missing."),
                .advice = awaitMounts};
    if (state.lacksLog)
        return {.cause = Tr::tr("It has no log file: its start was skipped or failed before it could log, unless "
                                "somebody removed the file."),
                .advice = state.isDisabled ? QString() : awaitMounts};
    if (state.isSilentSinceBoot)
        return {.cause = Tr::tr(
                    "It has not run since the host booted: its start was skipped, or failed before it could log."),
                .advice = state.isDisabled ? QString() : awaitMounts};
    if (end.wasAskedToStop)
        return {.cause = Tr::tr("It was asked to end, and has not been started again.")};
    if (state.log.lines.isEmpty())
        return {};
    return {.cause = Tr::tr("Its log shows no shutdown, so it was killed or has crashed."),
            .advice = Tr::tr("Look for an out-of-memory kill or a crash in the system log there."),
            .remedies = {{Remedy::Action::RestartDaemon}}};
}

Verdict reasonForStop(const HostState& host, const DaemonState& state)
{
    if (!state.portHolder.isEmpty())
        return {.cause = Tr::tr("Its port, %1, is taken by %2.").arg(state.daemon.port).arg(state.portHolder),
                .advice = Tr::tr("End that program, or give the daemon another port.")};
    if (state.seemsAbsent)
        return {.cause = Tr::tr("The daemon does not seem to be installed on that host: its program is not on the "
                                "PATH, and there is no log."),
                .advice = Tr::tr("Install it.")};
    const LogEnd end = endOf(state.log);
    return firstVerdict({faultOfPlaces(host, state, end), knownErrorIn(end, state.daemon.name)})
        .value_or(reasonWithoutFault(state, end));
}

} // namespace

Verdict verdictOnStop(const HostState& host, const DaemonState& state)
{
    const QString& name = state.daemon.name;
    const Verdict reason = reasonForStop(host, state);
    Verdict verdict{.cause = (Tr::tr("%1 is not running there.").arg(name) + ' ' + reason.cause).trimmed(),
                    .evidence = reason.evidence + state.log.ending(),
                    .advice = reason.advice.isEmpty() ? Tr::tr("Start %1.").arg(name)
                                                      : reason.advice + ' ' + Tr::tr("Then start %1.").arg(name)};
    // Where its log or its disks show a fault, it would only stop again.
    if (state.daemon.role == Daemon::Role::Node && (reason.advice.isEmpty() || !reason.remedies.isEmpty()))
        verdict.remedies = {{Remedy::Action::RestartDaemon}};
    verdict.evidence.removeDuplicates();
    for (const Disk& disk : host.disks) {
        if (disk.place.daemon == name && disk.state == Disk::State::Missing &&
            !verdict.cause.contains(disk.place.setting))
            verdict.evidence << judgeDisk(disk).value_or(Verdict()).cause;
    }
    if (state.isDisabled && !state.seemsAbsent) {
        verdict.cause += ' ' + Tr::tr("Its service is not enabled, so it does not start at boot.");
        verdict.advice += ' ' + Tr::tr("Enable its service too.");
    }
    return verdict;
}

} // namespace deck::hosts
