#pragma once

#include "base/Units.h"
#include "model/Finding.h"

#include <QDateTime>
#include <QHash>
#include <QMap>

namespace deck::health {

/// From the least to the most serious. `Absent` is for a check of something that the node does not have.
enum class Outcome { Absent, Passed, Unknown, Note, Warning, Fault };

inline const EnumKeys<Outcome> outcomeKeys{{Outcome::Absent, "absent"},   {Outcome::Passed, "passed"},
                                           {Outcome::Unknown, "unknown"}, {Outcome::Note, "note"},
                                           {Outcome::Warning, "warning"}, {Outcome::Fault, "fault"}};

Outcome outcomeOf(Severity severity);
QString label(Outcome outcome);

/// What one check has found on one node.
struct Problem {
    QString check; ///< Its key.
    Severity severity = Severity::Warning;
    QString subject; ///< Such as a mount. Nodes share a finding only if they have the same.
    QString evidence;
};

/// What the checks found on one node. Checks are named by their keys.
struct NodeHealth {
    QString node;
    QDateTime time;
    QStringList passed;
    QStringList unknown;
    QList<Problem> problems;
    QStringList gaps;                ///< What could not be read, and why.
    QString boot;                    ///< Differs after each boot. Empty if the node could not be read.
    QHash<QString, qint64> counters; ///< Those that are above zero.
    QString model;                   ///< The same for similar nodes.
    QMap<QString, QString> traits;   ///< By check: what similar nodes should agree on, as lines of "subject\tvalue".
    QMap<QString, QString> formerTraits; ///< Of those that have fallen, as they were before.

    Outcome outcomeOf(const QString& check) const;
    /// Of all its checks. One that is unknown counts only if none has passed.
    Outcome worst() const;
};

/// A command of the site's own, with what a healthy node answers.
struct SiteCheck {
    QString name;
    QString commandLine;
    int exitStatus = 0;
    QString text; ///< Its output must contain this.
    Seconds timeout = 1min;

    QString key() const { return "site:" + name; }
};

} // namespace deck::health
