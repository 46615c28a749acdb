#pragma once

#include "gui/sections/Section.h"

class QVBoxLayout;

namespace deck::gui {

/// A card for each cluster.
class OverviewPage : public Section {
    Q_OBJECT

public:
    explicit OverviewPage(Session& session);

    void saveLayout(QSettings& settings) const override;
    void restoreLayout(const QSettings& settings) override;

Q_SIGNALS:
    void symptomsWanted();

protected:
    void showEvent(QShowEvent*) override { m_wasSeen = true; }

private:
    void showClusters();
    void setLastLook(const QDateTime& time);

    QVBoxLayout* m_cards;
    QStringList m_shown; ///< By their titles.
    QDateTime m_lastLook = QDateTime::currentDateTimeUtc().addDays(-1);
    bool m_wasSeen = false;
};

} // namespace deck::gui
