#pragma once

#include "reports/Steps.h"

namespace deck::reports {

/// How long one node was out of service.
struct NodeOutages {
    QString node;
    double hoursListed = 0;
    double hoursOut = 0;
    int count = 0;
    QString mainCause;
};

/// What the nodes did in a report's period. It comes from the polls, or from the accounting if that covers more of the
/// period, as it does before ClusterDeck was installed.
class NodeRecord {
public:
    /// From the polls alone.
    explicit NodeRecord(const Source& source) : m_source(source) {}
    static Result<NodeRecord> read(const Source& source);

    bool isFromAccounting() const { return !m_events.isEmpty(); }
    /// One for each step. The accounting tells nothing of memory, or of how many jobs ran and waited.
    Result<QList<Averages>> averages(const QList<Period>& steps) const;
    /// Only of the nodes that had any.
    Result<QList<NodeOutages>> outages() const;

private:
    Averages accountedIn(const Period& step) const;
    QList<NodeOutages> accountedOutages() const;

    const Source& m_source;
    QList<AccountedEvent> m_events; ///< Cut to the time for which the jobs are known too.
    JobTotals m_jobs;
    bool m_countsGpus = false;
};

} // namespace deck::reports
