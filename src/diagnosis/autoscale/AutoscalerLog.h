#pragma once

#include "base/Units.h"
#include "diagnosis/LogText.h"

#include <QMap>

namespace deck::autoscale {

inline constexpr auto usualLogPath = "/var/log/clusterware/autoscaler.log";
/// Every line that readAutoscalerLog() uses has one of these.
inline constexpr auto logKeywords =
    "utoscal|empty nodes|abling queues|shoot node|An error occurred|Unable to determine|maximum group|Member ";

/// A run of checks that all found one node empty.
struct EmptySpell {
    QString node;
    QString group; ///< Empty if the autoscaler never named one.
    QDateTime first;
    QDateTime last;
    std::optional<LogLine> spared;  ///< The latest "not exhausted".
    std::optional<LogLine> refusal; ///< Why the latest attempt to end it failed.
    bool isHandled = false;         ///< The autoscaler does more than list it.
    bool isOver = false;
    QDateTime shot; ///< Valid if it was ended.
};

struct CappedDemand {
    int demand = 0;
    int maximum = 0;
    QStringList lines;
};

/// What the log of the Alces Flight autoscaler says, as of its last line.
struct AutoscalerLog {
    QDateTime first;
    QDateTime last;
    Seconds lag{}; ///< From a fifth minute to the check's first line.
    QList<EmptySpell> spells;
    QHash<QString, QDateTime> launches; ///< By short host name.
    QMap<QString, CappedDemand> capped; ///< By group.
    std::optional<LogLine> noGroups;
    std::optional<LogLine> disabled;
    bool isZoneInDoubt = false;
};

/// It fails if no line is that autoscaler's.
Result<AutoscalerLog> readAutoscalerLog(const QString& text, const QDateTime& now);

} // namespace deck::autoscale
