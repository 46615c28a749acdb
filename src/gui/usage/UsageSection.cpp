#include "gui/usage/UsageSection.h"

#include "gui/usage/AccountsPage.h"
#include "gui/usage/EfficiencyPage.h"
#include "gui/usage/GpusPage.h"

namespace deck::gui {

UsageSection::UsageSection(Session& session) : PagedSection(session, SectionId::Usage)
{
    setObjectName("usageSection");
    for (Section* page : QList<Section*>{new AccountsPage(session), new GpusPage(session)})
        addEntry(page, {}, page->windowTitle());
    auto* efficiency = new EfficiencyPage(session);
    const auto addView = [&](const QString& text, usage::By by, EfficiencyPage::Jobs jobs) {
        addEntry(efficiency, efficiency->windowTitle(), text, [=] { efficiency->choose(by, jobs); });
    };
    addView(tr("By user"), usage::By::User, EfficiencyPage::Jobs::Ended);
    addView(tr("By account"), usage::By::Account, EfficiencyPage::Jobs::Ended);
    addView(tr("By job"), usage::By::Job, EfficiencyPage::Jobs::Ended);
    addView(tr("Running now"), usage::By::Job, EfficiencyPage::Jobs::Running);
}

} // namespace deck::gui
