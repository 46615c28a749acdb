#include "gui/Session.h"

namespace deck::gui {

Session::Session(std::shared_ptr<History> history, std::shared_ptr<Prompter> prompter)
    : m_history(std::move(history)), m_prompter(std::move(prompter))
{
}

void Session::setClusters(const QList<ClusterProfile>& clusters)
{
    m_clusters = clusters;
    Q_EMIT overviewChanged();
}

Feed& Session::feedFor(const ClusterProfile& profile)
{
    std::unique_ptr<Feed>& feed = m_feeds[profile.id];
    if (feed)
        return *feed;
    feed = std::make_unique<Feed>(m_history, m_prompter, profile);
    connect(feed.get(), &Feed::snapshotChanged, this, [this, source = feed.get()] {
        if (source != m_feed)
            return;
        Q_EMIT snapshotChanged();
        reloadRecords();
    });
    connect(feed.get(), &Feed::statusChanged, this, [this, source = feed.get()] {
        if (source == m_feed)
            Q_EMIT statusChanged();
        Q_EMIT overviewChanged();
    });
    connect(feed.get(), &Feed::faultFound, this,
            [this, profile](const Finding& finding) { Q_EMIT faultFound(profile, finding); });
    // The cluster that is shown has a banner of its own for this.
    connect(feed.get(), &Feed::lost, this, [this, profile, source = feed.get()](const Error& error) {
        if (source != m_feed)
            Q_EMIT faultFound(profile, {.severity = Severity::Error, .summary = error.message});
    });
    return *feed;
}

void Session::open(const ClusterProfile& profile)
{
    if (!feedOf(profile.id))
        feedFor(profile).refresh();
}

void Session::show(const ClusterProfile& profile)
{
    if (Feed* feed = &feedFor(profile); feed != m_feed)
        switchTo(feed);
    refresh();
}

void Session::close()
{
    switchTo(nullptr);
}

void Session::switchTo(Feed* feed)
{
    m_loadingRecords.abandon();
    m_feed = feed;
    m_profile = feed ? std::optional(feed->profile()) : std::nullopt;
    m_records = {};
    m_recordsError.reset();
    Q_EMIT clusterChanged();
    Q_EMIT snapshotChanged();
    Q_EMIT operationsChanged();
    Q_EMIT annotationsChanged();
    Q_EMIT statusChanged();
    Q_EMIT overviewChanged();
}

void Session::adopt(const Cluster& cluster)
{
    feedFor(cluster.profile).adopt(cluster);
}

void Session::forget(ClusterId id)
{
    if (m_profile && m_profile->id == id)
        close();
    m_feeds.erase(id);
    Q_EMIT overviewChanged();
}

const Feed* Session::feedOf(ClusterId id) const
{
    const auto found = m_feeds.find(id);
    return found == m_feeds.end() ? nullptr : found->second.get();
}

void Session::refresh()
{
    reloadRecords();
    if (m_feed)
        m_feed->refresh();
    ++m_refreshCount;
    Q_EMIT refreshAsked();
}

void Session::refreshSoon()
{
    reloadRecords();
    if (m_feed)
        m_feed->refreshSoon();
}

void Session::reconnect()
{
    if (m_feed)
        m_feed->reconnect();
}

void Session::reloadRecords()
{
    if (!m_profile)
        return;
    m_loadingRecords.start(
        [history = m_history, id = m_profile->id](const Stop&) -> Result<Records> {
            DECK_LET(operations, history->journal.operations(id));
            DECK_LET(annotations, history->annotations.all(id));
            return Records{operations, annotations};
        },
        [this](const Result<Records>& records) {
            m_recordsError = records ? std::nullopt : std::optional(records.error());
            if (records && std::exchange(m_records, *records).annotations != records->annotations)
                Q_EMIT annotationsChanged();
            Q_EMIT operationsChanged();
            Q_EMIT statusChanged();
        });
}

void Session::annotate(Annotation kind, const QString& name, const QString& text)
{
    if (!m_profile)
        return;
    runOffGuiThread([=, this, history = m_history, id = m_profile->id, relay = m_relay] {
        const Result<> saved = history->annotations.set(id, kind, name, text);
        relay.post([this, saved] { saved ? reloadRecords() : Q_EMIT annotationFailed(saved.error()); });
    });
}

} // namespace deck::gui
