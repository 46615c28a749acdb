#include "gui/start/OverviewPage.h"

#include "gui/start/ClusterCard.h"
#include "gui/widgets/Icons.h"

#include <QScrollArea>
#include <QSettings>
#include <QVBoxLayout>

namespace deck::gui {

OverviewPage::OverviewPage(Session& session)
    : Section(session, tr("All clusters"), icon(SectionId::Start)), m_cards(new QVBoxLayout)
{
    auto* content = new QWidget;
    auto* column = new QVBoxLayout(content);
    column->setContentsMargins(0, 0, 4, 0);
    column->addLayout(m_cards);
    column->addStretch();
    m_cards->setSpacing(10);
    auto* scroller = new QScrollArea;
    scroller->setAccessibleName(windowTitle());
    scroller->setFrameShape(QFrame::NoFrame);
    scroller->setWidgetResizable(true);
    scroller->setWidget(content);
    auto* frame = new QVBoxLayout(this);
    frame->setContentsMargins(0, 0, 0, 0);
    frame->addWidget(scroller);

    addActionGroup(tr("Overview"));
    addCommand("symptoms", tr("&What Are You Seeing?"), icon("question"), [this] { Q_EMIT symptomsWanted(); });
    addCommand("markSeen", tr("&Mark Changes as Seen"), icon("done"),
               [this] { setLastLook(QDateTime::currentDateTimeUtc()); });
    connect(&session, &Session::overviewChanged, this, &OverviewPage::showClusters);
}

void OverviewPage::showClusters()
{
    QList<ClusterProfile> clusters = session().clusters();
    if (session().isSnapshot() && session().profile())
        clusters = {*session().profile()};
    // The practice cluster is of interest only while it is in use.
    clusters.removeIf([&](const ClusterProfile& cluster) {
        return cluster.access == Access::Simulated && !session().feedOf(cluster.id);
    });
    QStringList titles;
    for (const ClusterProfile& cluster : std::as_const(clusters))
        titles << cluster.title();
    if (std::exchange(m_shown, titles) == titles)
        return;

    for (ClusterCard* card : findChildren<ClusterCard*>()) {
        card->hide();
        card->deleteLater();
    }
    for (const ClusterProfile& cluster : std::as_const(clusters)) {
        auto* card = new ClusterCard(session(), cluster, m_lastLook);
        connect(card, &ClusterCard::pivotWanted, this, &Section::pivotWanted);
        m_cards->addWidget(card);
    }
}

void OverviewPage::setLastLook(const QDateTime& time)
{
    m_lastLook = time;
    for (ClusterCard* card : findChildren<ClusterCard*>())
        card->setLastLook(time);
}

void OverviewPage::saveLayout(QSettings& settings) const
{
    if (m_wasSeen)
        settings.setValue("lastLook", QDateTime::currentSecsSinceEpoch());
}

void OverviewPage::restoreLayout(const QSettings& settings)
{
    if (settings.contains("lastLook"))
        setLastLook(std::min(QDateTime::fromSecsSinceEpoch(settings.value("lastLook").toLongLong()),
                             QDateTime::currentDateTime()));
}

} // namespace deck::gui
