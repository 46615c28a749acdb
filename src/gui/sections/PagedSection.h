#pragma once

#include "gui/sections/Section.h"

class QStackedLayout;

namespace deck::gui {

/// Its tree chooses between pages, each a section of its own.
class PagedSection : public Section {
    Q_OBJECT

public:
    QList<ActionsPane::Group> actionGroups() const override;
    void saveLayout(QSettings& settings) const override;
    void restoreLayout(const QSettings& settings) override;

protected:
    PagedSection(Session& session, SectionId id);

    /// Several entries may lead to one page, and `enter` then tells it which.
    void addEntry(Section* page, const QString& group, const QString& label, const std::function<void()>& enter = {});

private:
    QList<Section*> pages() const;

    QStackedLayout* m_stack;
    QList<FilterTree::Entry> m_entries;
    QList<std::pair<Section*, std::function<void()>>> m_targets;
};

} // namespace deck::gui
