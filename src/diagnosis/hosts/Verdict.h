#pragma once

#include "diagnosis/hosts/HostState.h"
#include "model/Remedy.h"

namespace deck::hosts {

/// What the examination of a host has shown.
struct Verdict {
    enum class Outcome {
        Faulty,    ///< The cause is known, and still holds.
        Recovered, ///< Nothing is wrong there any more.
        Unknown,
    };

    Outcome outcome = Outcome::Faulty;
    /// A sentence that says "there" in place of the host's name, so that hosts with one cause have one text.
    QString cause;
    QStringList evidence;
    QString advice;
    QList<Remedy> remedies; ///< See remediesOn().

    /// Its remedies for these nodes: they become the targets, or the value of an edit of NodeName.
    QList<Remedy> remediesOn(const QStringList& nodes) const;
};
using MaybeVerdict = std::optional<Verdict>;

/// The first that has a value.
MaybeVerdict firstVerdict(std::initializer_list<MaybeVerdict> verdicts);

// Each of these gives nothing unless it finds its fault.

/// For a host that could not be entered. It always has a value then, which may be unknown.
MaybeVerdict judgeFromOutside(const HostState& host);
/// Stopped, frozen, or not listening; with the reason, if its log or its disks tell.
MaybeVerdict judgeDaemon(const HostState& host, Daemon::Role role);
/// The first daemon listens, and the head node cannot connect to it.
MaybeVerdict judgeFirewall(const HostState& host);
MaybeVerdict judgeDisk(const Disk& disk);
/// The first vital place that cannot be written.
MaybeVerdict judgeVitalDisks(const HostState& host);
/// A known fault that a running daemon has logged since that time.
MaybeVerdict judgeLog(const HostState& host, Daemon::Role role, const QDateTime& since);

/// What a known line means, with the line as evidence.
Verdict verdictOnLine(const QString& daemon, const LogGroup& group);

/// For HostLayout::probes of a node, and the judgement of their readings.
QList<Probe> controllerProbes(const QString& host, int port);
MaybeVerdict judgeWayToController(const HostState& node, const QString& host, int port);

/// The host's clock is further off than that. `harm` is a sentence.
MaybeVerdict judgeClock(const HostState& host, Seconds tolerance, const QString& harm);
Verdict verdictOnClock(Seconds lead, const QString& harm);
/// "The clock there is 9 min ahead of the head node's."
QString clockSentence(Seconds lead);

} // namespace deck::hosts
