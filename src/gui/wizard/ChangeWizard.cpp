#include "gui/wizard/ChangeWizard.h"
#include "ui_OutcomePage.h"

#include "changes/Operation.h"
#include "gui/Actions.h"
#include "gui/widgets/Dialogs.h"
#include "gui/widgets/Documents.h"
#include "gui/wizard/ReviewPage.h"

namespace deck::gui {

ChangeWizard::ChangeWizard(QWidget* parent, Session& session, const Cluster& cluster, const QString& title,
                           const QString& topic)
    : QWizard(parent), m_session(session), m_cluster(cluster), m_outcome(std::make_unique<Ui::OutcomePage>())
{
    prepareWizard(*this, tr("%1 – %2").arg(title, cluster.profile.title()), topic);
    setOption(NoBackButtonOnLastPage);
    setOption(NoCancelButtonOnLastPage);
    setButtonText(CommitButton, tr("&Apply to %1").arg(cluster.profile.title()));
    resize(960, 700);
}

ChangeWizard::~ChangeWizard() = default;

void ChangeWizard::addFinalPages(const QString& nextStepButton)
{
    m_nextStepButton = nextStepButton;
    auto* review = new ReviewPage(
        [this](ReviewPage& page) { page.prepare(planner(), [this](const Plan& plan) { return m_plan = plan; }); });
    if (m_cluster.scheduler->lacks(Feature::ConfigurationFile).isEmpty())
        review->setLineWriter(
            [this](const QStringList& lines) { proposeFileLines(this, m_session, cluster(), lines); });
    addPage(review);
    auto* page = new QWizardPage;
    m_outcome->setupUi(page);
    m_outcomeId = addPage(page);
}

void ChangeWizard::initializePage(int id)
{
    QWizard::initializePage(id);
    if (id == m_outcomeId)
        apply();
}

void ChangeWizard::done(int result)
{
    if (m_applying.isRunning())
        m_applying.requestStop();
    else
        QWizard::done(result);
}

void ChangeWizard::apply()
{
    setButtonText(FinishButton, tr("&Stop"));
    m_outcome->report->display(Document().heading(tr("Applying…")));
    const auto show = [this, relay = m_relay](const Document& document) {
        relay.post([this, document] {
            m_outcome->report->display(document);
            m_session.refreshSoon();
        });
    };
    m_applying.start(
        [target = cluster(), plan = m_plan, then = followUp(), show](const Stop& stop) -> Result<Outcome> {
            DECK_TRY(applyPlan(target, plan, stop));
            Result<Outcome> outcome = then(plan, show, stop);
            if (!outcome)
                outcome.error().message =
                    tr("The change was made, but its effect could not be read. %1").arg(outcome.error().message);
            return outcome;
        },
        [this](const Result<Outcome>& outcome) { showOutcome(outcome); });
}

void ChangeWizard::showOutcome(const Result<Outcome>& outcome)
{
    m_session.refresh();
    setButtonText(FinishButton, tr("&Finish"));
    m_outcome->busy->hide();
    m_outcome->report->display(outcome ? outcome->document : documentOf(m_plan));
    if (!outcome)
        m_outcome->notice->showError(outcome.error());
    else if (!outcome->nextStep.isEmpty())
        m_outcome->notice->showMessage(Banner::Tone::Warning, outcome->nextStep,
                                       {{m_nextStepButton, [this] { takeNextStep(); }}});
}

} // namespace deck::gui
