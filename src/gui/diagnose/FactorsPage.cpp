#include "gui/diagnose/FactorsPage.h"
#include "ui_FactorsPage.h"

#include "diagnosis/PriorityRules.h"
#include "gui/widgets/Dialogs.h"
#include "gui/widgets/Documents.h"
#include "procedures/diagnose/Prioritizing.h"

namespace deck::gui {

FactorsPage::FactorsPage(Cluster cluster, QStringList jobs)
    : m_ui(std::make_unique<Ui::FactorsPage>()), m_cluster(std::move(cluster)), m_wanted(std::move(jobs))
{
    m_ui->setupUi(this);
    m_ui->chart->hide();
    for (const QComboBox* chooser : {m_ui->job, m_ui->rival}) {
        connect(chooser, &QComboBox::activated, this, &FactorsPage::compare);
        clickOnEnter(*chooser->lineEdit(), *m_ui->compare);
    }
    connect(m_ui->compare, &QPushButton::clicked, this, &FactorsPage::compare);
}

FactorsPage::~FactorsPage() = default;

void FactorsPage::initializePage()
{
    m_ui->problem->hide();
    m_ui->busy->show();
    m_loading.start([cluster = m_cluster](const Stop& stop) { return cluster.scheduler->read(fact::priorities, stop); },
                    [this](const Result<Priorities>& priorities) { showPriorities(priorities); });
}

void FactorsPage::showPriorities(const Result<Priorities>& priorities)
{
    constexpr qsizetype mostOffered = 200;
    m_ui->busy->hide();
    if (!priorities)
        return m_ui->problem->showError(priorities.error(), {{tr("Try Again"), [this] { initializePage(); }}});
    m_priorities = *priorities;
    if (!m_priorities.weights.isEmpty())
        setSubTitle(tr("On the next page you can try other weights, or a nice value."));
    QStringList ids;
    for (const JobPriority& job : m_priorities.jobs.mid(0, mostOffered))
        ids << job.id.text;
    if (ids.isEmpty())
        return m_ui->problem->showMessage(Banner::Tone::Information, tr("No waiting job has a priority."));
    if (m_wanted.isEmpty())
        m_wanted = priorityFindings(m_priorities, {}).value(0).next.targets;
    if (m_wanted.isEmpty())
        m_wanted = ids.mid(0, 2);
    m_ui->job->addItems(ids);
    m_ui->rival->addItems(QStringList{""} + ids);
    m_ui->job->setCurrentText(m_wanted.first());
    m_ui->rival->setCurrentText(m_wanted.value(1));
    compare();
}

void FactorsPage::compare()
{
    QStringList ids{m_ui->job->currentText().trimmed(), m_ui->rival->currentText().trimmed()};
    ids.removeAll(QString());
    ids.removeDuplicates();
    const Result<QList<JobPriority>> picked = pickPriorities(m_priorities, ids);
    m_compared = picked.value_or(QList<JobPriority>());
    m_ui->problem->check(picked ? Result<>() : fail(picked.error()));
    m_ui->chart->setVisible(picked.has_value());
    if (picked)
        m_ui->chart->display(m_compared, m_priorities.unit);
    m_ui->findings->display(picked ? documentOf(priorityFindings(m_priorities, m_compared), {}, {}) : Document());
    Q_EMIT completeChanged();
}

} // namespace deck::gui
