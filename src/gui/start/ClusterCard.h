#pragma once

#include "gui/Session.h"
#include "gui/sections/Section.h"
#include "procedures/Digest.h"

#include <QFrame>

class QLabel;
class QPushButton;
class QVBoxLayout;

namespace deck::gui {

class Tile;

/// One cluster in the overview. While it is visible and connected, it keeps the cluster's diagnosis fresh.
class ClusterCard : public QFrame {
    Q_OBJECT

public:
    ClusterCard(Session& session, ClusterProfile profile, QDateTime lastLook);

    void setLastLook(const QDateTime& time);

Q_SIGNALS:
    void pivotWanted(deck::gui::SectionId target, const deck::gui::Section::View& view);

protected:
    void showEvent(QShowEvent* event) override;
    void paintEvent(QPaintEvent* event) override;

private:
    const Feed* feed() const { return m_session.feedOf(m_profile.id); }
    QLayout* makeHeader();
    QLayout* makeLists();

    void follow();
    void loadDigest();
    void diagnoseIfDue();
    void showStatus();
    void showFigures();
    void showFindings();
    void goTo(SectionId section);

    Session& m_session;
    ClusterProfile m_profile;
    QDateTime m_lastLook;
    Digest m_digest;
    bool m_hasDigest = false;
    int m_timesKept = 0;
    QDateTime m_lastTry;          ///< To diagnose.
    std::optional<int> m_outages; ///< Nodes out of service at m_lastTry. Negative if the scheduler did not answer.
    bool m_isAskedFor = false;
    QString m_failure; ///< Of the last diagnosis.

    QLabel* m_icon;
    QLabel* m_status;
    QPushButton* m_connect;
    QPushButton* m_all;
    QWidget* m_body;
    QList<Tile*> m_tiles;
    QVBoxLayout* m_findings;
    QLabel* m_changesTitle;
    QLabel* m_changes;
    QLabel* m_maintenance;
    Task m_loading;
    Task m_diagnosing;
};

} // namespace deck::gui
