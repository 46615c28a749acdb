#include "gui/errors/ErrorWizard.h"

#include "gui/errors/FaultsPage.h"
#include "procedures/errors/Clearing.h"

namespace deck::gui {

ErrorWizard::ErrorWizard(QWidget* parent, Session& session, const Cluster& cluster, const QStringList& picked)
    : ChangeWizard(parent, session, cluster, tr("Job Errors"), "errors.md"), m_page(new FaultsPage(cluster, picked))
{
    addPage(m_page);
    addFinalPages();
}

ChangeWizard::Planner ErrorWizard::planner() const
{
    return [target = cluster(), subjects = m_page->picked()](const Stop& stop) -> Result<Plan> {
        DECK_LET(groups, errors::review(target, stop));
        return errors::planClearing(target, groups, subjects);
    };
}

ChangeWizard::FollowUp ErrorWizard::followUp() const
{
    return [target = cluster()](const Plan& plan, const auto& show, const Stop& stop) -> Result<Outcome> {
        const auto showProgress = [&](const errors::Aftermath& aftermath) {
            show(Document().heading(tr("Cleared. Watching what the jobs do…")).bullets(aftermath.lines()));
        };
        DECK_LET(aftermath, errors::watch(target, plan, errors::defaultWatch, showProgress, stop));
        Document document;
        document.heading(tr("Done: %1").arg(plan.title)).bullets(aftermath.lines());
        if (!aftermath.failedAgain.isEmpty())
            document.warning(
                tr("Some jobs failed again, so the cause is still there. Open this wizard again to see the cause."));
        return Outcome{document};
    };
}

} // namespace deck::gui
