#include "gui/sections/PagedSection.h"

#include <QStackedLayout>

namespace deck::gui {

PagedSection::PagedSection(Session& session, SectionId id)
    : Section(session, label(id), icon(id)), m_stack(new QStackedLayout(this))
{
    connect(tree(), &QTreeWidget::currentItemChanged, this, [this] {
        const auto& [page, enter] = m_targets[tree()->currentEntry()];
        if (enter)
            enter();
        m_stack->setCurrentWidget(page);
        Q_EMIT actionGroupsChanged();
    });
}

void PagedSection::addEntry(Section* page, const QString& group, const QString& label,
                            const std::function<void()>& enter)
{
    if (m_stack->indexOf(page) < 0) {
        page->tree()->hide();
        m_stack->addWidget(page);
        connect(page, &Section::pivotWanted, this, &Section::pivotWanted);
        connect(page, &QWidget::windowTitleChanged, this, [this, place = m_entries.size()](const QString& title) {
            const qsizetype current = tree()->currentEntry();
            m_entries[place].label = title;
            tree()->setEntries(m_entries);
            const QSignalBlocker quiet(tree());
            tree()->select(m_entries[current].key());
        });
    }
    m_targets.append({page, enter});
    m_entries.append({group, label, [page] { return page->windowIcon(); }, -1});
    tree()->setEntries(m_entries);
}

QList<Section*> PagedSection::pages() const
{
    return findChildren<Section*>(Qt::FindDirectChildrenOnly);
}

QList<ActionsPane::Group> PagedSection::actionGroups() const
{
    return qobject_cast<Section*>(m_stack->currentWidget())->actionGroups();
}

void PagedSection::saveLayout(QSettings& settings) const
{
    for (const Section* page : pages())
        page->saveLayout(settings);
}

void PagedSection::restoreLayout(const QSettings& settings)
{
    for (Section* page : pages())
        page->restoreLayout(settings);
}

} // namespace deck::gui
