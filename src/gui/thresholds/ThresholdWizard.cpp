#include "gui/thresholds/ThresholdWizard.h"

#include "gui/errors/ErrorWizard.h"
#include "gui/thresholds/AccountDialog.h"
#include "gui/thresholds/TuningPage.h"

namespace deck::gui {
namespace {

/// The wizard's title, and its page of the manual.
std::pair<QString, QString> titleAndTopicOf(TuningArea area)
{
    if (area == TuningArea::Queues)
        return {ThresholdWizard::tr("Queue Thresholds"), "thresholds.md"};
    if (area == TuningArea::Limits)
        return {ThresholdWizard::tr("Limits and Accounts"), "limits.md"};
    return {ThresholdWizard::tr("Edit slurm.conf"), "slurm-conf.md"};
}

} // namespace

ThresholdWizard::ThresholdWizard(QWidget* parent, Session& session, const Cluster& cluster, TuningArea area,
                                 const QString& target)
    : ChangeWizard(parent, session, cluster, titleAndTopicOf(area).first, titleAndTopicOf(area).second),
      m_page(new TuningPage(cluster, area, target))
{
    addPage(m_page);
    connect(m_page, &TuningPage::accountWanted, this, [this, &session, cluster] {
        askToAddAccount(this, session, cluster, [this] { m_page->initializePage(); });
    });
    addFinalPages(tr("Clear Job &Errors…"));
}

ChangeWizard::Planner ThresholdWizard::planner() const
{
    // Loads move while the user thinks, so the plan is made from a fresh reading.
    return [target = cluster(), request = m_page->request()](const Stop& stop) {
        return planEdits(target, request, stop);
    };
}

ChangeWizard::FollowUp ThresholdWizard::followUp() const
{
    return [target = cluster(), request = m_page->request()](const Plan& plan, const auto&,
                                                             const Stop& stop) -> Result<Outcome> {
        DECK_LET(tuning, readTuning(target, request.area, stop));
        DECK_LET(now, tuning->forecast(request.target, {}));
        Document document;
        document.heading(tr("Done: %1").arg(plan.title)).paragraph(now.summary);
        for (const Obstacle& obstacle : now.obstacles)
            document.warning(obstacle.text);
        QList<Document::Property> states;
        for (const Effect& effect : now.effects.mid(0, 50))
            states.append({effect.subject, effect.now});
        const qsizetype failed = request.area == TuningArea::Queues ? countJobsInError(target, stop) : 0;
        return Outcome{document.properties(states), failed > 0 ? jobsInErrorText(failed) : QString()};
    };
}

void ThresholdWizard::takeNextStep()
{
    (new ErrorWizard(parentWidget(), session(), cluster(), {}))->show();
    accept();
}

} // namespace deck::gui
