#include "gui/configuration/ConfigurationSection.h"

#include "gui/configuration/ClustersPage.h"
#include "gui/configuration/QueuesPage.h"
#include "gui/configuration/SettingsPage.h"
#include "gui/configuration/TodoPage.h"

#include <QStackedLayout>

namespace deck::gui {

ConfigurationSection::ConfigurationSection(Session& session, QAction* addCluster)
    : Section(session, label(SectionId::Configuration), icon(SectionId::Configuration)),
      m_pages{new ClustersPage(session), new TodoPage(session, addCluster), new QueuesPage(session),
              new SettingsPage(session)},
      m_stack(new QStackedLayout(this))
{
    setObjectName("configurationSection");
    QList<FilterTree::Entry> entries;
    for (Section* page : std::as_const(m_pages)) {
        page->tree()->hide();
        m_stack->addWidget(page);
        entries.append({{}, page->windowTitle(), [page] { return page->windowIcon(); }, -1});
        connect(page, &Section::pivotWanted, this, &Section::pivotWanted);
    }
    tree()->setEntries(entries);
    connect(tree(), &QTreeWidget::currentItemChanged, this, [this] {
        m_stack->setCurrentWidget(m_pages[tree()->currentEntry()]);
        Q_EMIT actionGroupsChanged();
    });
}

QList<ActionsPane::Group> ConfigurationSection::actionGroups() const
{
    return m_pages[m_stack->currentIndex()]->actionGroups();
}

void ConfigurationSection::saveLayout(QSettings& settings) const
{
    for (const Section* page : m_pages)
        page->saveLayout(settings);
}

void ConfigurationSection::restoreLayout(const QSettings& settings)
{
    for (Section* page : std::as_const(m_pages))
        page->restoreLayout(settings);
}

} // namespace deck::gui
