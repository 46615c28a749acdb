#include "reports/NodeRecord.h"

#include "procedures/LookingBack.h"

namespace deck::reports {
namespace {

/// The hours of a stretch that lie within periods, which are in order.
double hoursWithin(const Period& stretch, const QList<Period>& periods)
{
    double hours = 0;
    for (auto period = std::ranges::upper_bound(periods, stretch.from, {}, &Period::until);
         period != periods.end() && period->from < stretch.until; ++period)
        hours += inHours(Period{std::max(period->from, stretch.from), std::min(period->until, stretch.until)}.length());
    return hours;
}

/// From the events of one node, in order.
NodeOutages observedOutages(const QList<const NodeEvent*>& events, const QList<Period>& seen, const QDateTime& end)
{
    NodeOutages outages{.node = events.first()->node};
    bool wasOut = false;
    double longest = 0;
    for (qsizetype index = 0; index < events.size(); ++index) {
        const NodeEvent& event = *events[index];
        const QDateTime until = index + 1 < events.size() ? events[index + 1]->time.addMSecs(-1) : end;
        const double hours = event.state ? hoursWithin({event.time.addMSecs(-1), until}, seen) : 0;
        const bool isOut = hours > 0 && isOutage(*event.state);
        outages.hoursListed += hours;
        outages.hoursOut += isOut ? hours : 0;
        outages.count += isOut && !wasOut ? 1 : 0;
        if (isOut && hours > longest) {
            longest = hours;
            outages.mainCause = conditionText(event.state, event.reason);
        }
        wasOut = isOut;
    }
    return outages;
}

} // namespace

Result<NodeRecord> NodeRecord::read(const Source& source)
{
    const Period& period = source.request.period;
    DECK_LET(seen, source.observedAverages({period}));
    DECK_LET(accounted, source.history.jobs.accountedPeriod(source.cluster.id));
    DECK_LET(events, source.history.observations.accountedEvents(source.cluster.id));
    NodeRecord record(source);
    if (!accounted.from.isValid() || !accounted.blindSpot.isEmpty())
        return record;

    const Period known{std::max(accounted.known().from, period.from), std::min(accounted.known().until, period.until)};
    for (AccountedEvent& event : events) {
        event.period = {std::max(event.period.from, known.from), std::min(event.period.until, known.until)};
        if (event.period.length() > 0ms)
            record.m_events << event;
    }
    if (record.accountedIn(period).observed <= seen.first().observed + period.length() / 100) {
        record.m_events.clear();
        return record;
    }
    DECK_LET(jobs, source.history.jobs.totals(source.cluster.id, known, {}));
    record.m_jobs = jobs;
    record.m_countsGpus = accounted.countsGpus;
    return record;
}

Averages NodeRecord::accountedIn(const Period& step) const
{
    Averages mean;
    for (const AccountedEvent& event : m_events)
        mean.observed += event.node.isEmpty() ? event.period.overlapWith(step) : 0ms;
    if (mean.observed == 0ms)
        return mean;

    for (const AccountedEvent& event : m_events) {
        const double weight = inHours(event.period.overlapWith(step)) / inHours(mean.observed);
        if (event.node.isEmpty()) {
            mean.cores += weight * event.cores;
            mean.gpus += weight * event.gpus;
            mean.coresInService += weight * event.cores;
            mean.nodes[NodeState::Idle] += weight * event.nodes;
        } else {
            mean.coresInService -= weight * event.cores;
            mean.nodes[NodeState::Idle] -= weight;
            mean.nodes[event.state] += weight;
        }
    }
    const JobTally jobs = m_jobs.during(step);
    const double seconds = inHours(mean.observed) * 3600;
    mean.coresInUse = static_cast<double>(jobs[JobTally::CoreSeconds]) / seconds;
    mean.gpusInUse = static_cast<double>(jobs[JobTally::GpuSeconds]) / seconds;
    mean.gpusObserved = m_countsGpus ? mean.observed : 0ms;
    // Jobs go on running on a node that is being drained.
    mean.coresInService = std::max(mean.coresInService, mean.coresInUse);
    return mean;
}

Result<QList<Averages>> NodeRecord::averages(const QList<Period>& steps) const
{
    if (!isFromAccounting())
        return m_source.observedAverages(steps);
    QList<Averages> means;
    for (const Period& step : steps)
        means << accountedIn(step);
    return means;
}

QList<NodeOutages> NodeRecord::accountedOutages() const
{
    const double listed = inHours(accountedIn(m_source.request.period).observed);
    QMap<QString, NodeOutages> byNode;
    QHash<QString, Milliseconds> longest;
    QHash<QString, QDateTime> lastEnds;
    for (const AccountedEvent& event : m_events) {
        if (event.node.isEmpty() || !isOutage(event.state))
            continue;
        NodeOutages& outages = byNode[event.node];
        outages.node = event.node;
        outages.hoursListed = listed;
        outages.hoursOut += inHours(event.period.length());
        // A new reason begins a new event.
        outages.count += std::exchange(lastEnds[event.node], event.period.until) == event.period.from ? 0 : 1;
        if (event.period.length() > longest[event.node]) {
            longest[event.node] = event.period.length();
            outages.mainCause = conditionText(event.state, event.reason);
        }
    }
    return byNode.values();
}

Result<QList<NodeOutages>> NodeRecord::outages() const
{
    if (isFromAccounting())
        return accountedOutages();
    const Period& period = m_source.request.period;
    DECK_LET(seen, m_source.history.observations.observed(m_source.cluster.id, period));
    DECK_LET(events, m_source.history.observations.events(m_source.cluster.id, period));
    QHash<QString, QList<const NodeEvent*>> byNode;
    for (const NodeEvent& event : std::as_const(events))
        byNode[event.node] << &event;
    QList<NodeOutages> all;
    for (const QList<const NodeEvent*>& own : std::as_const(byNode)) {
        if (const NodeOutages outages = observedOutages(own, seen, period.until); outages.count > 0)
            all << outages;
    }
    return all;
}

} // namespace deck::reports
