#pragma once

#include "changes/Cluster.h"
#include "reports/Mail.h"
#include "reports/Output.h"
#include "reports/alerts/Alerting.h"

#include <map>

namespace deck::reports {

/// What the programs wire in.
struct Services {
    std::function<Result<Cluster>(const ClusterProfile&)> open; ///< With nobody there to answer questions.
    std::function<Pictures(const QList<Plot>&)> paint;
    alerts::Senders senders;
};

/// Checks it, makes its folder absolute, and adds it, or replaces the schedule of its id.
Result<Schedule> saveSchedule(History& history, Schedule schedule);
/// "Each Monday at 07:00 (Europe/Berlin)".
QString timingText(const Schedule& schedule);
QString destinationText(const Schedule& schedule);
/// Of the last run.
QString outcomeText(const Schedule& schedule);

/// Of the clusters that could not be reached with nobody present.
Result<QStringList> loginProblems(const History& history);

/// One round of the work that needs nobody present. Only one process does it at a time.
class Round {
public:
    Round(History& history, Services services, QDateTime now, Stop stop)
        : m_history(history), m_services(std::move(services)), m_now(std::move(now)), m_stop(std::move(stop))
    {
    }

    /// Collects from every cluster, sends its alerts, and delivers the reports that are due.
    Result<> runAll();
    /// Whether it is due or not. The regular run is still made.
    Result<> sendNow(const Schedule& schedule);
    /// Only logs in, to one cluster or to all.
    Result<> checkLogins(std::optional<ClusterId> only);

    QStringList deliveries;
    QStringList problems;

private:
    Result<QList<ClusterProfile>> clusters() const;
    Result<Cluster> reach(const ClusterProfile& profile);
    Result<> noteVisit(const ClusterProfile& profile, const Result<>& outcome);
    Result<> collectFromAll();
    Result<QString> deliver(const Schedule& schedule, const ScheduleRun& run);
    void judgeAlerts(const ClusterProfile& profile);

    History& m_history;
    Services m_services;
    QDateTime m_now;
    Stop m_stop;
    std::map<ClusterId, Result<Cluster>> m_reached;
};

} // namespace deck::reports
