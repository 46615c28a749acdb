#include "gui/bisect/VerdictPage.h"
#include "ui_VerdictPage.h"

#include "gui/Actions.h"

#include <QClipboard>

namespace deck::gui {

VerdictPage::VerdictPage(const BisectDraft& draft, Session& session)
    : m_ui(std::make_unique<Ui::VerdictPage>()), m_draft(draft)
{
    m_ui->setupUi(this);
    connect(m_ui->copyButton, &QPushButton::clicked, this, &VerdictPage::copyReport);
    connect(m_ui->offlineButton, &QPushButton::clicked, this,
            [this, &session] { askToTakeOffline(this, session, m_draft.cluster, m_draft.report->verdict.culprits); });
}

VerdictPage::~VerdictPage() = default;

void VerdictPage::initializePage()
{
    const bisect::Report& report = *m_draft.report;
    const bisect::Settings& settings = m_draft.proposal->record.settings;
    const bool found = report.verdict.outcome == bisect::Outcome::Found;
    m_ui->headline->setText(headline(report.verdict));
    m_ui->explanation->setText((QStringList{report.verdict.explanation} + report.notes).join('\n'));
    m_ui->offlineButton->setVisible(found && !settings.keepCulpritsOffline);
    m_ui->map->setVisible(found);
    m_ui->map->setSuspects(settings.suspects, settings.gentle);
    m_ui->map->showCulprits(report.verdict.culprits);
    m_ui->evidence->setEvidence(report.evidence);
}

void VerdictPage::copyReport() const
{
    const bisect::Report& report = *m_draft.report;
    const Plan& plan = m_draft.proposal->plan;
    QStringList lines{
        plan.cluster.title() + ": " + plan.title, headline(report.verdict), report.verdict.explanation, {}};
    for (const bisect::Evidence& evidence : report.evidence)
        lines << describe(evidence);
    QGuiApplication::clipboard()->setText((lines + QStringList{{}} + report.notes).join('\n'));
}

} // namespace deck::gui
