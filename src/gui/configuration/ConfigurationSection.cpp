#include "gui/configuration/ConfigurationSection.h"

#include "gui/configuration/AlertsPage.h"
#include "gui/configuration/ClustersPage.h"
#include "gui/configuration/QueuesPage.h"
#include "gui/configuration/SettingsPage.h"
#include "gui/configuration/TodoPage.h"

namespace deck::gui {

ConfigurationSection::ConfigurationSection(Session& session, QAction* addCluster)
    : PagedSection(session, SectionId::Configuration)
{
    setObjectName("configurationSection");
    QList<Section*> shown;
    if (!session.isSnapshot())
        shown << new ClustersPage(session) << new TodoPage(session, addCluster) << new AlertsPage(session);
    shown << new QueuesPage(session) << new SettingsPage(session);
    for (Section* page : std::as_const(shown))
        addEntry(page, {}, page->windowTitle());
}

} // namespace deck::gui
