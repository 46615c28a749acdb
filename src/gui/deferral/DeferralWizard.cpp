#include "gui/deferral/DeferralWizard.h"

#include "gui/deferral/DeferralPage.h"
#include "gui/deferral/StraysPage.h"
#include "procedures/errors/Clearing.h"

namespace deck::gui {

DeferralWizard::DeferralWizard(QWidget* parent, Session& session, const Cluster& cluster)
    : ChangeWizard(parent, session, cluster, tr("Deferred Jobs"), "deferrals.md"), m_strays(new StraysPage(cluster, {}))
{
    auto* source =
        new LogSourcePage(cluster, deferral::usualLogPath,
                          "Feb  3 09:12:41 sched1 moab[5120]: reserved job 70412 cannot run. deferring - ...");
    addPage(source);
    auto* explanation = new DeferralPage(cluster, *source);
    connect(explanation, &DeferralPage::explained, m_strays, &StraysPage::suggestReleasing);
    addPage(explanation);
    addPage(m_strays);
    addFinalPages();
}

DeferralWizard::DeferralWizard(QWidget* parent, Session& session, const Cluster& cluster, const QStringList& nodes)
    : ChangeWizard(parent, session, cluster, tr("Stray Processes"), "deferrals.md#stray-processes"),
      m_strays(new StraysPage(cluster, nodes))
{
    addPage(m_strays);
    addFinalPages();
}

ChangeWizard::Planner DeferralWizard::planner() const
{
    return [target = cluster(), remedy = m_strays->remedy()](const Stop& stop) {
        return deferral::planStrayRemedy(target, remedy, stop);
    };
}

ChangeWizard::FollowUp DeferralWizard::followUp() const
{
    return [target = cluster()](const Plan& plan, const auto& show, const Stop& stop) -> Result<Outcome> {
        const auto documentOfAftermath = [](const QString& heading, const errors::Aftermath& aftermath) {
            return Document().heading(heading).bullets(aftermath.lines());
        };
        const auto showProgress = [&](const errors::Aftermath& aftermath) {
            show(documentOfAftermath(tr("Released. Watching what the jobs do…"), aftermath));
        };
        DECK_LET(aftermath, errors::watch(target, plan, errors::defaultWatch, showProgress, stop));
        return Outcome{documentOfAftermath(tr("Done: %1").arg(plan.title), aftermath)};
    };
}

} // namespace deck::gui
