#include "gui/diagnose/PriorityWizard.h"

#include "gui/Actions.h"
#include "gui/diagnose/FactorsPage.h"
#include "gui/diagnose/WeightsPage.h"
#include "procedures/diagnose/Prioritizing.h"

namespace deck::gui {

PriorityWizard::PriorityWizard(QWidget* parent, Session& session, const Cluster& cluster, const QStringList& jobs)
    : ChangeWizard(parent, session, cluster, tr("Priorities"), "priority.md"),
      m_factors(new FactorsPage(cluster, jobs)),
      m_weights(new WeightsPage(*m_factors, cluster.scheduler->lacks(Feature::Nice)))
{
    setButtonText(CancelButton, tr("Close"));
    addPage(m_factors);
    addPage(m_weights);
    connect(m_weights, &WeightsPage::writingWanted, this,
            [this, &session, cluster](const QStringList& lines) { proposeFileLines(this, session, cluster, lines); });
    addFinalPages();
}

ChangeWizard::Planner PriorityWizard::planner() const
{
    return [target = cluster(), job = m_weights->niceJob(), nice = m_weights->nice()](const Stop& stop) {
        return planNice(target, job, nice, stop);
    };
}

ChangeWizard::FollowUp PriorityWizard::followUp() const
{
    return [target = cluster(), job = m_weights->niceJob()](const Plan& plan, const auto&,
                                                            const Stop& stop) -> Result<Outcome> {
        DECK_LET(priorities, target.scheduler->read(fact::priorities, stop));
        const qsizetype place = placeOf(priorities.jobs, {job});
        return Outcome{
            Document()
                .heading(tr("Done: %1").arg(plan.title))
                .paragraph(
                    place > priorities.jobs.size()
                        ? tr("The job is no longer waiting.")
                        : tr("The job is now number %1 of %2 in the queue.").arg(place).arg(priorities.jobs.size()))};
    };
}

} // namespace deck::gui
