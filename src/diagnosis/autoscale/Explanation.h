#pragma once

#include "diagnosis/Timeline.h"
#include "diagnosis/autoscale/AutoscalerLog.h"
#include "model/Finding.h"
#include "model/ScalingGroup.h"

namespace deck::autoscale {

/// A waiting job that needs more nodes at once than exist.
struct WideJob {
    Job job;
    int missingNodes = 0;
};

/// A log, a live cluster's groups, or both.
struct Evidence {
    QDateTime now; ///< For a log alone, its last line. Times are told in this one's zone.
    std::optional<AutoscalerLog> log;
    bool isLive = false;
    QList<ScalingGroup> groups;
    QHash<QString, QList<LaunchFailure>> failures; ///< By group.
    QList<Job> jobs;                               ///< Without those that are known to lack more than nodes.
    std::optional<double> price;
    QString currency;
    QList<WideJob> wideJobs;
    QHash<QString, GrowthRate> rates; ///< By group, where a wide job waits for it.

    std::optional<WideJob> widestJobOf(const ScalingGroup& group) const;
};

/// When an idle node will go.
struct Countdown {
    QString node;
    QDateTime launched;
    QDateTime idleSince;
    QDateTime windowOpens; ///< The window is invalid for a node that goes by an idle time.
    QDateTime windowCloses;
    QDateTime goesAt;
    QString text;
};

struct Explanation {
    QDateTime now;
    bool isLive = false;
    QList<Finding> findings; ///< The worst first.
    QList<Countdown> countdowns;
    QStringList undated;   ///< Idle nodes whose launch time would give them a countdown.
    QStringList retirable; ///< The idle nodes that one group could lose now.
    QStringList notes;     ///< What was read, and what could not be.

    Timeline timeline() const;
};

/// Why groups do not shrink, and why they do not grow.
Explanation explain(const Evidence& evidence);

/// What to say when there is no finding.
QString allIsWell();

void applyIdleRules(const Evidence& evidence, Explanation& explanation);
void applyGrowthRules(const Evidence& evidence, Explanation& explanation);
/// It comes after applyIdleRules(), whose advice it corrects.
void applyWideJobRules(const Evidence& evidence, Explanation& explanation);

/// Whether the log's autoscaler is at work on the cloud groups, as opposed to disabled or long silent.
bool autoscalerIsRunning(const Evidence& evidence);

} // namespace deck::autoscale
