#pragma once

#include "base/EnumKeys.h"
#include "base/Units.h"

#include <QDateTime>
#include <QJsonObject>

namespace deck::rolling {

/// A rolling reboot or update.
struct Settings {
    QStringList nodes;
    int batch = 1;        ///< How many nodes it has out of service at a time.
    int mostFailures = 1; ///< It stops when so many nodes have failed.
    QString updateLine;   ///< For each node's shell, once the node is empty.
    bool reboots = true;
    QString rebootLine; ///< For each node's shell. Empty for the scheduler's own way.
    bool checksHealth = true;
    Seconds updateTimeout = 30min;
    Seconds bootTimeout = 20min;
    Seconds settlingTime = 2min; ///< After its boot, a node has this long to pass the health check.
};

enum class Phase { Waiting, Draining, Updating, Updated, Rebooting, Checking, Done, Failed, Skipped };

inline const EnumKeys<Phase> phaseKeys{
    {Phase::Waiting, "waiting"}, {Phase::Draining, "draining"},   {Phase::Updating, "updating"},
    {Phase::Updated, "updated"}, {Phase::Rebooting, "rebooting"}, {Phase::Checking, "checking"},
    {Phase::Done, "done"},       {Phase::Failed, "failed"},       {Phase::Skipped, "skipped"}};

struct NodeProgress {
    QString node;
    Phase phase = Phase::Waiting;
    QString detail;  ///< What it waits for, or why it failed or was skipped.
    QDateTime since; ///< When the phase began.
    /// The objects that the operation took out of service: the node, or its queue instances. None if somebody else had.
    QStringList held;
    QString foreignReason; ///< Of that other drain.
    QDateTime formerBoot;
    QStringList formerProblems; ///< What the health check found before, which is no reason to stop.

    bool isUnderWay() const { return phase != Phase::Waiting && !isOver(); }
    bool isOver() const { return phase == Phase::Done || phase == Phase::Failed || phase == Phase::Skipped; }
};

/// All that the journal keeps for resuming.
struct Progress {
    Settings settings;
    QList<NodeProgress> nodes;
    int pardonedFailures = 0; ///< Those before the user chose to go on.

    QStringList namesIn(Phase phase) const;
    bool hasTooManyFailures() const
    {
        return namesIn(Phase::Failed).size() - pardonedFailures >= settings.mostFailures;
    }
    /// Counts the nodes by their outcome.
    QString headline() const;
    /// The headline, and a line for each node that needs attention.
    QString summary() const;
};

QString label(Phase phase);

QJsonObject toJson(const Progress& progress);
Progress progressFrom(const QJsonObject& json);

} // namespace deck::rolling
