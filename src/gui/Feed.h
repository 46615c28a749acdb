#pragma once

#include "changes/Cluster.h"
#include "gui/Background.h"
#include "procedures/Watch.h"
#include "transport/Prompter.h"

#include <QTimer>

namespace deck::gui {

/// One connected cluster. It polls in the background, and keeps the last data when a poll fails.
/// A snapshot file is read only once.
class Feed : public QObject {
    Q_OBJECT

public:
    Feed(std::shared_ptr<History> history, std::shared_ptr<Prompter> prompter, ClusterProfile profile);

    /// Takes over a connection that is already logged in.
    void adopt(const Cluster& cluster) { m_cluster = cluster; }
    void refresh();
    /// For changes that nobody is waiting to see: as early as the load on the controller allows.
    void refreshSoon();
    /// Starts from a new login, which is the only way on after one was refused.
    void reconnect();

    const ClusterProfile& profile() const { return m_profile; }
    const std::optional<Cluster>& cluster() const { return m_cluster; }
    /// Never null. The first nodes come before it has a time.
    const std::shared_ptr<const Snapshot>& snapshot() const { return m_snapshot; }
    /// Of that snapshot.
    const Sample& totals() const { return m_totals; }
    /// Of the latest polls, which make about an hour.
    const QList<Sample>& samples() const { return m_samples; }
    const Watch& watch() const { return m_watch; }
    /// Of the latest poll.
    const std::optional<Error>& error() const { return m_error; }
    bool hasAnswered() const { return m_hasAnswered; }
    /// It grows each time that the history has got more from this feed.
    int timesKept() const { return m_timesKept; }
    std::optional<Seconds> timeToNextPoll() const;

Q_SIGNALS:
    void snapshotChanged();
    void statusChanged();
    void faultFound(const deck::Finding& finding);
    /// A poll has failed after one that succeeded.
    void lost(const deck::Error& error);

private:
    struct Polled {
        std::shared_ptr<const Snapshot> snapshot;
        Sample totals;
    };

    static Polled share(Snapshot snapshot);
    void showLastSeen();
    void connectAndPoll();
    void poll();
    void showFirstNodes(const QList<Node>& nodes);
    void finishPoll(const Result<Polled>& polled, Milliseconds took);
    void keepAndWatch();
    void keepDetails();

    std::shared_ptr<History> m_history;
    std::shared_ptr<Prompter> m_prompter;
    ClusterProfile m_profile;
    std::optional<Cluster> m_cluster;
    std::shared_ptr<const Snapshot> m_snapshot = std::make_shared<const Snapshot>();
    Sample m_totals;
    QList<Sample> m_samples;
    Watch m_watch;
    std::optional<Error> m_error;
    Milliseconds m_pollCost{};
    int m_failures = 0;
    int m_timesKept = 0;
    bool m_hasAnswered = false;
    bool m_pollAgain = false;
    QTimer m_timer;
    Relay m_relay{this};
    Task m_polling;
    Task m_loadingLastSeen;
    Task m_keeping;
    std::optional<Milliseconds> m_detailsKept;
    Task m_keepingDetails;
};

} // namespace deck::gui
