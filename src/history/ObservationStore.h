#pragma once

#include "history/NodeLog.h"
#include "model/Sample.h"
#include "model/Usage.h"

namespace deck {

class Database;

/// Polls that lie further apart leave a gap. A timer's are 5 minutes apart, and a slow controller's up to 10.
inline constexpr Seconds longestObservedPause = 15min;

/// Averages over the part of a stretch of time that was observed.
struct Averages {
    Milliseconds observed{};
    double cores = 0;
    double coresInService = 0;
    double coresInUse = 0;
    double running = 0;
    double waiting = 0;
    QMap<NodeState, double> nodes;
    Milliseconds gpusObserved{}; ///< The time of the next four, which release 0.1.0 did not record.
    double gpus = 0;
    double gpusInUse = 0;
    double memory = 0; ///< In GiB.
    double memoryInUse = 0;

    static Averages of(const Sample& sample);
};

struct GroupSample {
    QDateTime time;
    QString group;
    int live = 0;
    int idle = 0;
};

/// What the polls of each cluster saw, kept as changes and sums. Several processes may record one cluster at once.
class ObservationStore {
public:
    explicit ObservationStore(Database& database) : m_database(database) {}

    /// A poll of a time that is covered already adds nothing.
    Result<> add(ClusterId cluster, const QList<Snapshot>& polls);
    Result<> add(ClusterId cluster, const QList<GroupSample>& samples);

    /// In order, and cut to the period if there is one.
    Result<QList<Period>> observed(ClusterId cluster, const std::optional<Period>& within = {}) const;
    /// Only its time and nodes. It has neither if that time was not observed.
    Result<Snapshot> at(ClusterId cluster, const QDateTime& time) const;
    Result<QList<NodeEvent>> events(ClusterId cluster, const Period& period, const QString& node = {}) const;
    /// One for each step, to the nearest 5 minutes.
    Result<QList<Averages>> averages(ClusterId cluster, const QList<Period>& steps) const;
    Result<QList<GroupSample>> groupSamples(ClusterId cluster, const Period& period) const;

    /// They take the place of all that the cluster had.
    Result<> setAccountedEvents(ClusterId cluster, const QList<AccountedEvent>& events);
    /// By their starts.
    Result<QList<AccountedEvent>> accountedEvents(ClusterId cluster) const;

    /// The last moment before that time at which any cluster was observed. Invalid if there is none.
    Result<QDateTime> lastBefore(const QDateTime& time) const;
    Result<> forgetBefore(const QDateTime& time);

private:
    Database& m_database;
};

} // namespace deck
