#include "gui/configuration/ConfigurationSection.h"

#include "gui/configuration/ClustersPage.h"
#include "gui/configuration/QueuesPage.h"
#include "gui/configuration/SettingsPage.h"
#include "gui/configuration/TodoPage.h"

namespace deck::gui {

ConfigurationSection::ConfigurationSection(Session& session, QAction* addCluster)
    : PagedSection(session, SectionId::Configuration)
{
    setObjectName("configurationSection");
    for (Section* page : QList<Section*>{new ClustersPage(session), new TodoPage(session, addCluster),
                                         new QueuesPage(session), new SettingsPage(session)})
        addEntry(page, {}, page->windowTitle());
}

} // namespace deck::gui
