#pragma once

#include "changes/Cluster.h"
#include "gui/Background.h"
#include "transport/Prompter.h"

#include <QTimer>

#include <map>

namespace deck::gui {

/// The cluster that the console shows. It polls in the background, and keeps the last data when a poll fails.
class Session : public QObject {
    Q_OBJECT

public:
    Session(std::shared_ptr<History> history, std::shared_ptr<Prompter> prompter);

    const std::shared_ptr<History>& history() const { return m_history; }
    const std::shared_ptr<Prompter>& prompter() const { return m_prompter; }

    void show(const ClusterProfile& profile);
    /// Takes over a connection that is already logged in.
    void adopt(const Cluster& cluster);
    void forget(ClusterId id);
    void close();

    void refresh();
    /// For changes that nobody is waiting to see: as early as the load on the controller allows.
    void refreshSoon();
    /// Starts from a new login, which is the only way on after one was refused.
    void reconnect();
    void reloadOperations();

    const std::optional<ClusterProfile>& profile() const { return m_profile; }
    std::optional<Cluster> cluster() const;
    const Snapshot& snapshot() const { return m_snapshot; }
    const QList<OperationRecord>& operations() const { return m_operations; }
    /// Of the latest poll.
    const std::optional<Error>& error() const { return m_error; }
    bool hasAnswered() const { return m_hasAnswered; }
    std::optional<Seconds> timeToNextPoll() const;

Q_SIGNALS:
    void snapshotChanged();
    void operationsChanged();
    void statusChanged();

private:
    void poll();
    void finishPoll(const Result<Snapshot>& snapshot, Milliseconds took);

    std::shared_ptr<History> m_history;
    std::shared_ptr<Prompter> m_prompter;
    std::map<ClusterId, Cluster> m_connections; ///< Kept, so that coming back to a cluster needs no new login.
    std::optional<ClusterProfile> m_profile;
    Snapshot m_snapshot;
    QList<OperationRecord> m_operations;
    std::optional<Error> m_error;
    Milliseconds m_pollCost{};
    int m_failures = 0;
    bool m_hasAnswered = false;
    bool m_pollAgain = false;
    QTimer m_timer;
    Task m_polling;
    Task m_loadingLastSeen;
    Task m_loadingOperations;
};

} // namespace deck::gui
