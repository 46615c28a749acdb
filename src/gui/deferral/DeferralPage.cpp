#include "gui/deferral/DeferralPage.h"
#include "ui_DeferralPage.h"

#include "gui/widgets/Documents.h"
#include "procedures/deferral/Explaining.h"

namespace deck::gui {

DeferralPage::DeferralPage(Cluster cluster, const LogSourcePage& source)
    : m_ui(std::make_unique<Ui::DeferralPage>()), m_cluster(std::move(cluster)), m_source(source)
{
    m_ui->setupUi(this);
}

DeferralPage::~DeferralPage() = default;

void DeferralPage::initializePage()
{
    m_ui->problem->hide();
    m_ui->timeline->hide();
    m_ui->findings->display({});
    m_ui->busy->show();
    m_explaining.start(
        [cluster = m_cluster, isLive = m_source.isLive(), path = m_source.editedPath(), text = m_source.logText(),
         now = m_source.now()](const Stop& stop) {
            return isLive ? deferral::explainCluster(cluster, {}, path, stop) : deferral::explainLog(text, now);
        },
        [this](const Result<deferral::Explanation>& explanation) { showExplanation(explanation); });
}

void DeferralPage::showExplanation(const Result<deferral::Explanation>& explanation)
{
    m_ui->busy->hide();
    Q_EMIT explained(explanation ? explanation->delayedJobs() : QStringList());
    if (!explanation)
        return m_ui->problem->showError(explanation.error(), {{tr("Try Again"), [this] { initializePage(); }}});
    m_ui->findings->display(documentOf(explanation->findings, explanation->notes,
                                       m_source.isLive() ? deferral::allIsWell() : tr("The log shows no deferral.")));
    m_ui->timeline->display(explanation->timeline);
}

} // namespace deck::gui
