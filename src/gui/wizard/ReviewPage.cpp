#include "gui/wizard/ReviewPage.h"
#include "gui/widgets/Documents.h"
#include "ui_ReviewPage.h"

#include <QClipboard>

namespace deck::gui {

ReviewPage::ReviewPage(std::function<void(ReviewPage&)> begin)
    : m_ui(std::make_unique<Ui::ReviewPage>()), m_begin(std::move(begin))
{
    m_ui->setupUi(this);
    setCommitPage(true);
}

ReviewPage::~ReviewPage() = default;

void ReviewPage::initializePage()
{
    m_hasPlan = false;
    m_ui->problem->hide();
    m_ui->busy->show();
    m_ui->plan->display({});
    m_begin(*this);
}

void ReviewPage::showPlan(const Plan& plan)
{
    m_hasPlan = !plan.isOnlyForAFile();
    QList<Banner::Button> buttons{{tr("Copy the &Lines"), [lines = plan.fileLines] {
                                       QGuiApplication::clipboard()->setText(lines.join('\n') + '\n');
                                   }}};
    if (plan.kind == OperationKind::Resize && m_writeLines)
        buttons.append({tr("Write to slurm.conf…"), [this, lines = plan.fileLines] { m_writeLines(lines); }});
    if (!m_hasPlan)
        m_ui->problem->showMessage(Banner::Tone::Information, tr("To make this change, you must edit a file."),
                                   buttons);
    m_ui->busy->hide();
    m_ui->plan->display(documentOf(plan));
    Q_EMIT completeChanged();
}

void ReviewPage::showFailure(const Error& error)
{
    m_ui->busy->hide();
    m_ui->problem->showError(error, {{tr("Try Again"), [this] { initializePage(); }}});
}

} // namespace deck::gui
