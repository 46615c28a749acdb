#pragma once

#include "history/AlertStore.h"
#include "model/Diagnosis.h"
#include "model/Snapshot.h"

namespace deck::alerts {

/// What alerts are judged by.
struct Look {
    Result<Diagnosis> diagnosis; ///< An error if the cluster cannot be reached.
    Snapshot lists;              ///< Empty if the scheduler does not answer.
    QStringList
        nodesInOurHands; ///< Those that a running operation, such as a rolling reboot, has taken out of service.
};

/// One line of an alert: a finding, or the part of it that is new or has ended.
struct AlertItem {
    RuleId rule;
    Severity severity = Severity::Error;
    QString summary;
    QString advice;
    QStringList nodes;
    bool flaps = false; ///< It came back soon after its end.
};

struct News {
    QList<AlertItem> raised;
    QList<AlertItem> cleared;
    int stillOpen = 0;       ///< Faults that were announced earlier, and go on.
    bool isAllClear = false; ///< No fault is left, not even one that maintenance holds back.
};

/// No rule finds this.
inline const RuleId unreachable{"cluster.unreachable"};

/// Brings the channel's faults up to date, and returns what it has not been told yet. It does no I/O.
News advance(AlertChannel& channel, const Look& look, const QDateTime& now);

} // namespace deck::alerts
