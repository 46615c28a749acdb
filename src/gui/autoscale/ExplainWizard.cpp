#include "gui/autoscale/ExplainWizard.h"
#include "ui_ScalingFindingsPage.h"

#include "gui/PlanDialog.h"
#include "gui/autoscale/SizingWizard.h"
#include "gui/widgets/Dialogs.h"
#include "gui/widgets/Documents.h"
#include "gui/wizard/LogSourcePage.h"
#include "procedures/autoscale/Explaining.h"
#include "procedures/autoscale/GroupChanges.h"

namespace deck::gui {

ExplainWizard::ExplainWizard(QWidget* parent, Session& session)
    : QWizard(parent), m_session(session), m_cluster(session.cluster()),
      m_ui(std::make_unique<Ui::ScalingFindingsPage>())
{
    prepareWizard(*this, tr("Why Is It Not Scaling? – %1").arg(session.profile()->title()), "autoscaling.md");
    setOption(NoCancelButtonOnLastPage);
    resize(960, 700);
    const QString path = (m_cluster ? m_cluster->profile : *session.profile()).scaling.logPath;
    m_source = new LogSourcePage(m_cluster, path.isEmpty() ? autoscale::usualLogPath : path,
                                 "Mar  7 04:25:02 [autoscaler:scale-in] Enabling queues on flight-031 (not exhausted)");
    addPage(m_source);
    auto* page = new QWizardPage;
    m_ui->setupUi(page);
    addPage(page);

    connect(m_ui->again, &QPushButton::clicked, this, &ExplainWizard::explain);
    connect(m_ui->retire, &QPushButton::clicked, this, &ExplainWizard::retire);
    connect(m_ui->resize, &QPushButton::clicked, this, [this] {
        (new SizingWizard(parentWidget(), m_session, *m_cluster))->show();
        accept();
    });
    connect(m_ui->setLaunch, &QPushButton::clicked, this, [this] {
        m_launches[m_ui->launchNode->currentText()] = m_ui->launchTime->text();
        explain();
    });
    clickOnEnter(*m_ui->launchTime, *m_ui->setLaunch);
}

ExplainWizard::~ExplainWizard() = default;

void ExplainWizard::initializePage(int id)
{
    QWizard::initializePage(id);
    if (page(id) == m_source)
        return;
    m_launches.clear();
    m_ui->findings->display({});
    m_ui->launchNode->clear();
    for (QWidget* widget : QList<QWidget*>{m_ui->timeline, m_ui->launchRow, m_ui->retire})
        widget->hide();
    const bool isSnapshot = m_session.isSnapshot();
    m_ui->resize->setVisible(m_source->isLive() && !isSnapshot);
    m_ui->again->setVisible(m_source->isLive() && !isSnapshot);
    explain();
}

void ExplainWizard::explain()
{
    m_ui->busy->show();
    m_ui->problem->hide();
    const auto then = [this](const Result<autoscale::Explanation>& explanation) { showExplanation(explanation); };
    if (m_cluster && !m_source->editedPath().isEmpty())
        m_cluster->profile.scaling.logPath = m_source->editedPath();
    if (m_source->isLive())
        return m_explaining.start(
            [cluster = *m_cluster](const Stop& stop) { return autoscale::explainCluster(cluster, stop); }, then);
    const autoscale::LogRequest request{m_source->logText(), m_source->now(), m_launches,
                                        m_cluster ? m_cluster->profile.scaling.price : std::nullopt};
    m_explaining.start([request](const Stop&) { return autoscale::explainLog(request); }, then);
}

void ExplainWizard::showExplanation(const Result<autoscale::Explanation>& explanation)
{
    m_ui->busy->hide();
    if (!explanation) {
        m_launches.remove(m_ui->launchNode->currentText());
        return m_ui->problem->showError(explanation.error());
    }
    m_ui->findings->display(documentOf(explanation->findings, explanation->notes, autoscale::allIsWell()));
    m_ui->timeline->display(explanation->timeline());

    m_ui->launchNode->clear();
    m_ui->launchNode->addItems(explanation->undated + m_launches.keys());
    m_ui->launchTime->clear();
    m_ui->launchRow->setVisible(!explanation->isLive && m_ui->launchNode->count() > 0);
    m_retirable = explanation->retirable;
    m_ui->retire->setVisible(!m_retirable.isEmpty());
}

void ExplainWizard::retire()
{
    const auto planner = [names = m_retirable](const Cluster& cluster, const Stop& stop) {
        return autoscale::planRetirement(cluster, names, stop);
    };
    connect(PlanDialog::propose(this, m_session, *m_cluster, planner), &QDialog::accepted, this,
            &ExplainWizard::explain);
}

} // namespace deck::gui
