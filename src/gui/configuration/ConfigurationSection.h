#pragma once

#include "gui/sections/Section.h"

class QStackedLayout;

namespace deck::gui {

/// Its tree chooses between four pages, each a section of its own.
class ConfigurationSection : public Section {
    Q_OBJECT

public:
    ConfigurationSection(Session& session, QAction* addCluster);

    QList<ActionsPane::Group> actionGroups() const override;
    void saveLayout(QSettings& settings) const override;
    void restoreLayout(const QSettings& settings) override;

private:
    QList<Section*> m_pages;
    QStackedLayout* m_stack;
};

} // namespace deck::gui
