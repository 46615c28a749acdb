#include "gui/start/StartSection.h"

#include "gui/start/OverviewPage.h"
#include "gui/start/SymptomsPage.h"

namespace deck::gui {

StartSection::StartSection(Session& session) : PagedSection(session, SectionId::Start)
{
    setObjectName("startSection");
    auto* overview = new OverviewPage(session);
    auto* symptoms = new SymptomsPage(session);
    addEntry(overview, {}, overview->windowTitle());
    addEntry(symptoms, {}, symptoms->windowTitle());
    connect(symptoms, &SymptomsPage::diagnosisWanted, this, &StartSection::diagnosisWanted);
    connect(overview, &OverviewPage::symptomsWanted, this, [this] { tree()->setCurrentItem(tree()->topLevelItem(1)); });
}

} // namespace deck::gui
