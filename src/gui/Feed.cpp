#include "gui/Feed.h"

#include "procedures/Collecting.h"
#include "procedures/Polling.h"
#include "wiring/Connect.h"

namespace deck::gui {

Feed::Feed(std::shared_ptr<History> history, std::shared_ptr<Prompter> prompter, ClusterProfile profile)
    : m_history(std::move(history)), m_prompter(std::move(prompter)), m_profile(std::move(profile))
{
    m_timer.setSingleShot(true);
    connect(&m_timer, &QTimer::timeout, this, &Feed::refresh);
    showLastSeen();
}

Feed::Polled Feed::share(Snapshot snapshot)
{
    const Sample totals = sampleOf(snapshot);
    return {shareWithWorkers(std::make_unique<const Snapshot>(std::move(snapshot))), totals};
}

void Feed::showLastSeen()
{
    m_loadingLastSeen.start([history = m_history, id = m_profile.id](
                                const Stop&) { return share(lastSnapshot(*history, id).value_or(Snapshot())); },
                            [this](const Polled& seen) {
                                if (m_snapshot->time.isValid() || !seen.snapshot->time.isValid())
                                    return;
                                m_snapshot = seen.snapshot;
                                m_totals = seen.totals;
                                Q_EMIT snapshotChanged();
                                Q_EMIT statusChanged();
                            });
}

void Feed::refresh()
{
    // Polls never overlap, but one that began before a change does not show it.
    m_pollAgain = m_polling.isRunning();
    if (m_pollAgain || (m_error && m_error->kind == ErrorKind::LoginRefused))
        return;
    m_timer.stop();
    m_cluster ? poll() : connectAndPoll();
    Q_EMIT statusChanged();
}

void Feed::refreshSoon()
{
    if (const Milliseconds pause = shortestPause(m_pollCost); !m_error && m_timer.remainingTimeAsDuration() > pause)
        m_timer.start(pause);
}

void Feed::reconnect()
{
    m_polling.abandon();
    m_cluster.reset();
    m_error.reset();
    m_hasAnswered = false;
    refresh();
}

void Feed::connectAndPoll()
{
    m_polling.start(
        [history = m_history, id = m_profile.id, prompter = m_prompter](const Stop& stop) -> Result<Cluster> {
            // Its settings may have been edited since it was listed.
            DECK_LET(profile, history->clusters.find(id));
            return openCluster(history, profile, prompter, stop);
        },
        [this](const Result<Cluster>& opened) {
            if (!opened)
                return finishPoll(fail(opened.error()), {});
            m_cluster = *opened;
            poll();
            Q_EMIT statusChanged();
        });
}

void Feed::poll()
{
    const auto showNodes = [this, relay = m_relay](const QList<Node>& nodes) {
        relay.post([this, nodes] { showFirstNodes(nodes); });
        // Memory is at its peak when the jobs have come, as those of the last poll are still shown.
        releaseFreedMemorySoon();
    };
    m_polling.start(
        [cluster = *m_cluster, showNodes](const Stop& stop) -> Result<Polled> {
            DECK_LET(snapshot, readSnapshot(cluster, showNodes, stop));
            return share(snapshot);
        },
        [this, start = Clock().elapsed()](const Result<Polled>& polled) {
            finishPoll(polled, Clock().elapsed() - start);
        });
}

void Feed::showFirstNodes(const QList<Node>& nodes)
{
    if (m_snapshot->time.isValid())
        return;
    m_snapshot = std::make_shared<const Snapshot>(Snapshot{.nodes = nodes});
    Q_EMIT snapshotChanged();
}

void Feed::finishPoll(const Result<Polled>& polled, Milliseconds took)
{
    constexpr qsizetype mostSamples = 300;
    // The first poll includes the login, and so the time that a person took to type.
    m_pollCost = std::exchange(m_hasAnswered, true) ? took : std::min<Milliseconds>(took, 5s);
    const bool followsGap = m_failures > 0;
    if (!polled && m_failures == 0 && !m_samples.isEmpty())
        Q_EMIT lost(polled.error());
    m_failures = polled ? 0 : m_failures + 1;
    m_error = polled ? std::nullopt : std::optional(polled.error());
    if (polled) {
        m_snapshot = polled->snapshot;
        m_totals = polled->totals;
        m_totals.followsGap = followsGap;
        m_samples << m_totals;
        if (m_samples.size() > mostSamples)
            m_samples.removeFirst();
        Q_EMIT snapshotChanged();
        keepAndWatch();
        if (!m_history->recording)
            keepDetails();
    }
    if (!m_history->recording && !polled.failedWith(ErrorKind::LoginRefused))
        m_timer.start(std::exchange(m_pollAgain, false) ? 0ms : pauseAfterPoll(m_pollCost, m_failures));
    Q_EMIT statusChanged();
}

void Feed::keepAndWatch()
{
    // One at a time, or the watch would forget the poll against which the next one's faults are new.
    if (m_keeping.isRunning() || !m_cluster)
        return;
    m_keeping.start(
        [cluster = *m_cluster, snapshot = m_snapshot, before = m_watch](const Stop&) {
            std::ignore = keepSnapshot(cluster, *snapshot);
            Watch watch = before;
            QList<Finding> faults = watch.add(*snapshot, cluster.scheduler->traits());
            std::ignore = cluster.history->findings.markMuted(cluster.profile.id, faults);
            return std::pair(watch, faults);
        },
        [this, time = m_snapshot->time](const std::pair<Watch, QList<Finding>>& watched) {
            m_watch = watched.first;
            ++m_timesKept;
            if (m_snapshot->time != time)
                keepAndWatch();
            for (const Finding& fault : watched.second) {
                if (!fault.isMuted)
                    Q_EMIT faultFound(fault);
            }
            Q_EMIT statusChanged();
        });
}

void Feed::keepDetails()
{
    const Milliseconds now = Clock().elapsed();
    if (m_keepingDetails.isRunning() || (m_detailsKept && now < *m_detailsKept + detailsInterval))
        return;
    // Not at the first poll, which somebody is waiting for.
    m_keepingDetails.start(
        [cluster = *m_cluster, isFirst = !std::exchange(m_detailsKept, now)](const Stop& stop) {
            return isFirst ? adoptPast(cluster, stop).has_value()
                           : collectDetails(cluster, usualImportStart(), stop).has_value();
        },
        [this](bool) {
            ++m_timesKept;
            Q_EMIT statusChanged();
        });
}

std::optional<Seconds> Feed::timeToNextPoll() const
{
    if (!m_timer.isActive())
        return std::nullopt;
    return std::chrono::ceil<Seconds>(m_timer.remainingTimeAsDuration());
}

} // namespace deck::gui
