#include "gui/maintenance/MaintenanceWizard.h"

#include "gui/maintenance/WindowPage.h"

namespace deck::gui {

MaintenanceWizard::MaintenanceWizard(QWidget* parent, Session& session, const Cluster& cluster,
                                     const QStringList& nodes)
    : ChangeWizard(parent, session, cluster, tr("Plan Maintenance"), "maintenance.md"),
      m_page(new WindowPage(cluster, nodes))
{
    addPage(m_page);
    addFinalPages();
}

ChangeWizard::Planner MaintenanceWizard::planner() const
{
    return m_page->planner();
}

ChangeWizard::FollowUp MaintenanceWizard::followUp() const
{
    return [target = cluster()](const Plan& plan, const auto&, const Stop& stop) -> Result<Outcome> {
        Document document;
        document.heading(tr("Done: %1").arg(plan.title));
        const std::optional<maintenance::Window> window = maintenance::windowOf(plan);
        if (!window)
            return Outcome{document};
        DECK_LET(lists, target.scheduler->read(fact::poll, stop));
        const maintenance::Outlook outlook = maintenance::outlookFor(*window, lists);
        return Outcome{document.paragraph(outlook.summary())
                           .heading(Tr::tr("A notice for the users:"))
                           .paragraph(maintenance::noticeFor(target.profile.name, *window, outlook,
                                                             window->nodes.size() == lists.nodes.size()))};
    };
}

} // namespace deck::gui
