#include "gui/Session.h"

#include "procedures/Polling.h"
#include "wiring/Connect.h"

namespace deck::gui {

Session::Session(std::shared_ptr<History> history, std::shared_ptr<Prompter> prompter)
    : m_history(std::move(history)), m_prompter(std::move(prompter))
{
    m_timer.setSingleShot(true);
    connect(&m_timer, &QTimer::timeout, this, &Session::refresh);
}

void Session::close()
{
    for (Task* task : {&m_polling, &m_loadingLastSeen, &m_loadingOperations})
        task->abandon();
    m_timer.stop();
    m_profile.reset();
    m_snapshot = {};
    m_operations.clear();
    m_error.reset();
    m_failures = 0;
    m_hasAnswered = false;
    Q_EMIT snapshotChanged();
    Q_EMIT operationsChanged();
    Q_EMIT statusChanged();
}

void Session::show(const ClusterProfile& profile)
{
    close();
    m_profile = profile;
    m_loadingLastSeen.start([history = m_history, id = profile.id](const Stop&) { return lastSnapshot(*history, id); },
                            [this](const Result<Snapshot>& snapshot) {
                                if (!snapshot || m_snapshot.time.isValid())
                                    return;
                                m_snapshot = *snapshot;
                                Q_EMIT snapshotChanged();
                                Q_EMIT statusChanged();
                            });
    refresh();
}

void Session::adopt(const Cluster& cluster)
{
    m_connections.insert_or_assign(cluster.profile.id, cluster);
}

void Session::forget(ClusterId id)
{
    m_connections.erase(id);
}

std::optional<Cluster> Session::cluster() const
{
    if (!m_profile || !m_connections.contains(m_profile->id))
        return std::nullopt;
    return m_connections.at(m_profile->id);
}

void Session::refresh()
{
    if (!m_profile)
        return;
    reloadOperations();
    // Polls never overlap, but one that began before a change does not show it.
    m_pollAgain = m_polling.isRunning();
    if (!m_pollAgain && !(m_error && m_error->kind == ErrorKind::LoginRefused))
        poll();
}

void Session::refreshSoon()
{
    reloadOperations();
    if (const Milliseconds pause = shortestPause(m_pollCost); !m_error && m_timer.remainingTimeAsDuration() > pause)
        m_timer.start(pause);
}

void Session::reconnect()
{
    if (!m_profile)
        return;
    m_polling.abandon();
    forget(m_profile->id);
    m_error.reset();
    m_hasAnswered = false;
    refresh();
}

void Session::reloadOperations()
{
    if (!m_profile)
        return;
    m_loadingOperations.start(
        [history = m_history, id = m_profile->id](const Stop&) { return history->journal.operations(id); },
        [this](const Result<QList<OperationRecord>>& operations) {
            if (operations)
                m_operations = *operations;
            else
                m_error = m_error.value_or(operations.error());
            Q_EMIT operationsChanged();
            Q_EMIT statusChanged();
        });
}

void Session::poll()
{
    m_timer.stop();
    const Milliseconds start = Clock().elapsed();
    if (const std::optional<Cluster> known = cluster()) {
        m_polling.start(
            [known](const Stop& stop) { return deck::poll(*known, stop); },
            [this, start](const Result<Snapshot>& result) { finishPoll(result, Clock().elapsed() - start); });
    } else {
        m_polling.start(
            [history = m_history, id = m_profile->id, prompter = m_prompter](const Stop& stop) -> Result<Cluster> {
                // Its settings may have been edited since it was listed.
                DECK_LET(profile, history->clusters.find(id));
                return openCluster(history, profile, prompter, stop);
            },
            [this](const Result<Cluster>& opened) {
                if (!opened)
                    return finishPoll(fail(opened.error()), {});
                adopt(*opened);
                poll();
            });
    }
    Q_EMIT statusChanged();
}

void Session::finishPoll(const Result<Snapshot>& snapshot, Milliseconds took)
{
    // The first poll includes the login, and so the time that a person took to type.
    m_pollCost = std::exchange(m_hasAnswered, true) ? took : std::min<Milliseconds>(took, 5s);
    m_failures = snapshot ? 0 : m_failures + 1;
    m_error = snapshot ? std::nullopt : std::optional(snapshot.error());
    if (snapshot) {
        m_snapshot = *snapshot;
        Q_EMIT snapshotChanged();
    }
    if (!snapshot.failedWith(ErrorKind::LoginRefused))
        m_timer.start(std::exchange(m_pollAgain, false) ? 0ms : pauseAfterPoll(m_pollCost, m_failures));
    Q_EMIT statusChanged();
}

std::optional<Seconds> Session::timeToNextPoll() const
{
    if (!m_timer.isActive())
        return std::nullopt;
    return std::chrono::ceil<Seconds>(m_timer.remainingTimeAsDuration());
}

} // namespace deck::gui
