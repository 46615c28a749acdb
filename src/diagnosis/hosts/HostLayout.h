#pragma once

#include "diagnosis/hosts/Visit.h"
#include "model/Node.h"

#include <QRegularExpression>

namespace deck::hosts {

/// A line that a scheduler's daemons are known to log.
struct KnownLine {
    enum class Weight {
        Fault,  ///< Reported whenever it is recent.
        Detail, ///< Only explains a daemon that has stopped, or a node that is out of service.
        Start,  ///< The daemon started. What came before is history.
        Stop,   ///< The daemon was asked to end.
        Noise,  ///< It looks like an error, and is harmless or says nothing about a cause.
    };

    QRegularExpression pattern;
    Weight weight = Weight::Noise;
    QString meaning; ///< A sentence.
    QString advice;
};

struct Daemon {
    enum class Role { Controller, Accounting, Database, Authentication, Node };

    Role role = Role::Controller;
    QString name;
    QString processes; ///< A regular expression for the names of its process, if they differ from `name`.
    QString unit;      ///< In systemd, if it differs from `name`.
    int port = 0;      ///< Zero if it has none.
    /// A file, or a folder with a file for each day. Empty if it logs only to the journal or syslog.
    QString logPath;

    /// Sets `names` and `unit` for a probe.
    QString variables() const
    {
        return "names=" + quoteForPosix(processes.isEmpty() ? name : processes) +
               " unit=" + quoteForPosix(unit.isEmpty() ? name : unit);
    }
};

/// Where a daemon writes.
struct Place {
    QString setting; ///< That names it.
    QString path;
    QString daemon;
    QString writer; ///< The account that must be able to write there. Empty for root, or if unknown.
    /// A folder that the daemon cannot work without. Otherwise a file, which it needs to start at most.
    bool isVital = false;
};

/// What a back end expects on one host.
struct HostLayout {
    QString name;    ///< Empty for the head node.
    QString address; ///< Empty if that is its name.
    QList<Daemon> daemons;
    QList<Place> places;
    QList<KnownLine> knownLines;
    QString notableLines; ///< An extended regular expression, in lower case, for log lines worth reading.
    /// A regular expression for further log lines that hold only the daemon's own words, and so may go into a snapshot.
    QString plainLines;
    QList<Probe> probes; ///< The back end's own.
    QMap<QString, QString> carried;
    std::optional<QString> mungeSocket; ///< If the host uses munge. Empty for the usual one.

    QString target() const { return address.isEmpty() ? name : address; }
};

} // namespace deck::hosts

namespace deck::fact {

/// The hosts of the scheduler's own daemons, the controller's first. It must be readable while the controller is down.
/// None by default, and then no host is examined.
extern const Fact<QList<hosts::HostLayout>> serverLayouts;
/// Its first daemon is the one that the controller talks to. It has none by default.
extern const FactOf<hosts::HostLayout, Node> nodeLayout;

} // namespace deck::fact
