#pragma once

#include "changes/Plan.h"

namespace deck {

/// Which of a cluster's Tunings.
enum class TuningArea { Queues, Limits, Configuration };

Result<std::shared_ptr<const Tuning>> readTuning(const Cluster& cluster, TuningArea area, const Stop& stop);

struct TuningRequest {
    TuningArea area = TuningArea::Queues;
    QString target;
    QList<Edit> edits;
    bool enable = false;      ///< Also enables the target's disabled instances.
    bool clearErrors = false; ///< Also clears their state E.
    std::optional<Seconds> revertAfter;
    bool isPermanent = false; ///< What the scheduler would forget goes into its configuration file instead.

    bool remedies(const Obstacle& obstacle) const;
};

/// "1,5" becomes "1.5". "1,500" might be either, and stays to be refused. A list of names stays as it is.
Edit withDecimalPoint(Edit edit);

/// From NAME=VALUE words.
Result<QList<Edit>> parseEdits(const QStringList& words);

/// With the obstacles lifted that the request remedies. Its changes include those remedies, and its notes name the
/// obstacles that stay.
Result<Forecast> forecastFor(const Cluster& cluster, const Tuning& tuning, const TuningRequest& request);

/// The plan's notes hold the forecast's summary, warnings and remaining obstacles.
Result<Plan> planTuning(const Cluster& cluster, const Tuning& tuning, const TuningRequest& request,
                        const Stop& stop = {});

/// The same, from a fresh reading.
Result<Plan> planEdits(const Cluster& cluster, const TuningRequest& request, const Stop& stop);

/// Puts lines that a wizard recommends into the configuration file.
Result<Plan> planFileLines(const Cluster& cluster, const QStringList& lines, const Stop& stop);

/// An account, or a user in an account, as a target of TuningArea::Limits. `parent` may be empty.
Result<Plan> planAdding(const Cluster& cluster, const QString& target, const QString& parent, const Stop& stop);

/// Jobs that opening a queue will not start. None if the cluster cannot be read.
qsizetype countJobsInError(const Cluster& cluster, const Stop& stop);
QString jobsInErrorText(qsizetype count);

} // namespace deck
