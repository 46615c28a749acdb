#pragma once

#include "gui/Feed.h"

#include <map>

namespace deck::gui {

/// The connected clusters, and all that is known of the one that the console shows.
class Session : public QObject {
    Q_OBJECT

public:
    Session(std::shared_ptr<History> history, std::shared_ptr<Prompter> prompter);

    const std::shared_ptr<History>& history() const { return m_history; }
    const std::shared_ptr<Prompter>& prompter() const { return m_prompter; }
    /// Whether all that it shows comes from a snapshot file. Its history is then a temporary one.
    bool isSnapshot() const { return m_history->recording != nullptr; }

    void setClusters(const QList<ClusterProfile>& clusters);
    const QList<ClusterProfile>& clusters() const { return m_clusters; }
    /// It goes on polling when another is shown.
    void open(const ClusterProfile& profile);
    void show(const ClusterProfile& profile);
    /// Takes over a connection that is already logged in.
    void adopt(const Cluster& cluster);
    /// Disconnects it.
    void forget(ClusterId id);
    /// Shows none.
    void close();
    /// Null unless that cluster is connected.
    const Feed* feedOf(ClusterId id) const;

    void refresh();
    int refreshCount() const { return m_refreshCount; }
    void refreshSoon();
    void reconnect();
    /// Reads the operations and annotations again.
    void reloadRecords();
    /// An empty text removes it.
    void annotate(Annotation kind, const QString& name, const QString& text);

    const std::optional<ClusterProfile>& profile() const { return m_profile; }
    /// Null while none is shown.
    const Feed* feed() const { return m_feed; }
    std::optional<Cluster> cluster() const { return m_feed ? m_feed->cluster() : std::nullopt; }
    std::shared_ptr<const Snapshot> sharedSnapshot() const { return m_feed ? m_feed->snapshot() : m_nothing; }
    const Snapshot& snapshot() const { return *sharedSnapshot(); }
    const QList<OperationRecord>& operations() const { return m_records.operations; }
    const Annotations& annotations() const { return m_records.annotations; }
    /// Those of the scheduler, once it is known.
    Vocabulary words() const
    {
        return m_feed && m_feed->cluster() ? m_feed->cluster()->scheduler->traits().words : Vocabulary();
    }
    /// Of the latest poll, or else of the history.
    std::optional<Error> error() const { return m_feed && m_feed->error() ? m_feed->error() : m_recordsError; }

Q_SIGNALS:
    /// Another cluster is shown, or none. The next four follow.
    void clusterChanged();
    void snapshotChanged();
    void operationsChanged();
    void annotationsChanged();
    void statusChanged();
    /// New results of a health check have been kept. Whoever kept them emits it.
    void healthChanged();
    /// The list of clusters, or the state of any that is connected.
    void overviewChanged();
    /// By a person, or after a change. The regular polls do not count.
    void refreshAsked();
    void faultFound(const deck::ClusterProfile& cluster, const deck::Finding& finding);
    void annotationFailed(const deck::Error& error);

private:
    struct Records {
        QList<OperationRecord> operations;
        Annotations annotations;
    };

    Feed& feedFor(const ClusterProfile& profile);
    void switchTo(Feed* feed);

    std::shared_ptr<History> m_history;
    std::shared_ptr<Prompter> m_prompter;
    QList<ClusterProfile> m_clusters;
    std::map<ClusterId, std::unique_ptr<Feed>> m_feeds;
    Feed* m_feed = nullptr;
    std::optional<ClusterProfile> m_profile;
    const std::shared_ptr<const Snapshot> m_nothing = std::make_shared<const Snapshot>();
    int m_refreshCount = 0;
    Records m_records;
    std::optional<Error> m_recordsError;
    Task m_loadingRecords;
    Relay m_relay{this};
};

} // namespace deck::gui
