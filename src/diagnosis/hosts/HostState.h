#pragma once

#include "diagnosis/hosts/DaemonLog.h"

namespace deck::hosts {

struct DaemonState {
    Daemon daemon;
    std::optional<bool> runs; ///< Nothing if this account cannot tell.
    bool isFrozen = false;    ///< By a signal or a debugger.
    std::optional<bool> listens;
    QString portHolder;             ///< Another program that listens on its port.
    bool isDisabled = false;        ///< systemd does not start it at boot.
    bool isSilentSinceBoot = false; ///< Its log was last written before the host booted.
    bool lacksLog = false;          ///< Neither its log file nor a rotated copy exists.
    bool wasSkipped = false;        ///< By systemd, for a condition of its service.
    bool wasKilledForMemory = false;
    bool seemsAbsent = false; ///< Neither its program nor a log of it was found.
    DaemonLog log;
};

struct Disk {
    enum class State { Usable, NearlyFull, Full, NoInodes, ReadOnly, Missing, Denied, Hung, Unknown };

    Place place;
    State state = State::Unknown;
    QString mount;
    qint64 sizeKib = 0;
    qint64 freeKib = 0;
    qint64 inodes = 0;
    QString owner;
    QString mode;
    QStringList largest; ///< What fills it, in words.
};

/// What one visit saw of a host.
struct HostState {
    HostLayout layout;
    Readings readings;
    QDateTime now; ///< By the host's clock, in its zone. Invalid if the host could not be entered.
    QList<DaemonState> daemons;
    QList<Disk> disks;

    bool wasEntered() const { return now.isValid(); }
    bool resolves() const;
    /// How far its clock is surely ahead of the head node's. It is negative for one that is behind.
    Seconds clockLead() const;
    /// From the head node to the first daemon's port. It is tried only for a host that is in doubt.
    Connection connection() const { return connectionIn(readings["port"]); }
    /// Null if the host has no such daemon.
    const DaemonState* daemon(Daemon::Role role) const;
    /// Its name, or words for the head node.
    QString label() const;
};

enum class Doubt { None, Suspect };

/// `key` is that of the query. A connection to a daemon leaves a line in its log, so only a suspect's port is tried.
Result<HostState> examine(FactSet& facts, const QString& key, const HostLayout& layout, Doubt doubt);
HostState stateIn(const Readings& readings, const HostLayout& layout);

/// The probe that gives a host's time and zone, and that time.
Probe clockProbe();
QDateTime timeIn(const Readings& readings);

} // namespace deck::hosts

namespace deck::fact {

/// In the order of fact::serverLayouts.
extern const Fact<QList<hosts::HostState>> servers;

} // namespace deck::fact
