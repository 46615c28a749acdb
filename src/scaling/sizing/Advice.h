#pragma once

#include "base/Clock.h"
#include "scaling/sizing/Replay.h"

namespace deck::sizing {

/// Costs and budgets are for this long.
inline constexpr Seconds costPeriod = 30 * 24h;
/// A history that is shorter says nothing about a month. Its costs are those of the history itself.
inline constexpr Seconds leastHistoryForMonth = 24h;

struct Question {
    NodeModel model;
    std::optional<double> price; ///< For a node-hour. Without one, costs are in node-hours.
    QString currency;
    Seconds waitTarget = 10min;
    std::optional<double> budget; ///< With one, the fastest within it is sought, and the target plays no part.
    ScalingPolicy today;          ///< Without an idle time, the autoscaler has none that could be set.
    /// The values to try. An empty list is filled from the workload.
    QList<int> minimums;
    QList<int> maximums;
    QList<Seconds> idleTimes;
};

struct Candidate {
    Prediction prediction;
    double cost = 0;
    bool isUsable = true; ///< Every job fits, and the autoscaler can be set to it.
};

struct Advice {
    QList<Candidate> candidates; ///< From the cheapest.
    Candidate today;
    Candidate recommended;
    bool meetsGoal = false;
    bool isPriced = false;
    QString currency;
    Seconds period = costPeriod; ///< What the costs are for.
    QString summary;
    QStringList warnings;
    QStringList assumptions;

    /// "12.30 for 30 days", or in node-hours.
    QString costText(double cost) const;
    /// "30 days", or the length of a short history.
    QString periodText() const;
    /// Its policy, cost and wait in one phrase.
    QString describe(const Candidate& candidate) const;
};

Candidate evaluate(const Workload& workload, const Question& question, const ScalingPolicy& policy);

/// Replays every candidate. It fails if there are no jobs.
Result<Advice> advise(const Workload& workload, const Question& question, const Stop& stop);

} // namespace deck::sizing
