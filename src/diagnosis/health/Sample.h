#pragma once

#include "facts/Fact.h"
#include "model/Node.h"

#include <QHash>

namespace deck::health {

/// The output of one probe of resources/health/read-node.sh.
struct Reading {
    std::optional<int> status; ///< Nothing if the probe did not run, or did not report.
    QStringList lines;

    bool succeeded() const { return status == 0; }
    bool hangs() const { return status == 137; }
};

/// All that was read on one node.
struct Sample {
    Node node;
    QHash<QString, Reading> readings;
    bool isComplete = false; ///< The script ran to its end.
    QString complaint;       ///< The last line that was not the script's, such as one of ssh.
    Seconds clockLead{};     ///< How far its clock is surely ahead of the head node's. Negative if it is behind.
    bool sharesHost = false; ///< With other nodes of the scheduler.
    QString daemon;          ///< The scheduler's on this node. Empty if it is not known.
    int daemonPort = 0;
    QString user;          ///< Whom the node was asked for.
    bool isSilent = false; ///< The connection to it got no answer at all.
    bool ranOutOfTime = false;

    /// Takes one line of the script's output. For the last, it returns the node's time in seconds since 1970.
    std::optional<qint64> add(QStringView line);
    /// The node told `own` at some moment between these two of the head node.
    void compareClock(qint64 own, qint64 earliest, qint64 latest);
};

struct Sampling {
    QList<Node> nodes;
    bool mayUseClush = true;
    bool isForDiagnosis = false; ///< Then it is recorded in a snapshot, and reads no list of jobs.
    /// Called once for each node, as soon as that has been read or given up.
    std::function<void(const Sample&)> take;
};

/// The program that reached the nodes.
enum class Carrier { Ssh, Clush, Clusrun, Simulation };

inline const EnumKeys<Carrier> carrierKeys{{Carrier::Ssh, "ssh"},
                                           {Carrier::Clush, "clush"},
                                           {Carrier::Clusrun, "clusrun"},
                                           {Carrier::Simulation, "simulation"}};

} // namespace deck::health

namespace deck::fact {

/// Reads nodes. By default over ssh, from a Unix head node.
extern const FactOf<health::Carrier, health::Sampling> healthSamples;

} // namespace deck::fact
