#include "gui/bisect/PairsRunPage.h"

#include "base/Text.h"
#include "gui/Actions.h"
#include "gui/widgets/Dialogs.h"
#include "gui/widgets/Icons.h"
#include "ui_PairsRunPage.h"

namespace deck::gui {

PairsRunPage::PairsRunPage(const BisectDraft& draft, Session& session)
    : m_ui(std::make_unique<Ui::PairsRunPage>()), m_draft(draft)
{
    m_ui->setupUi(this);
    QFont bold = m_ui->pairsHeadline->font();
    bold.setBold(true);
    m_ui->pairsHeadline->setFont(bold);
    m_ui->offline->hide();
    int column = 0;
    for (const int characters : {20, 26, 14})
        m_ui->trials->setColumnWidth(column++, fontMetrics().horizontalAdvance('0') * characters);
    connect(m_ui->stop, &QPushButton::clicked, this, &PairsRunPage::stop);
    connect(m_ui->offline, &QPushButton::clicked, this,
            [this, &session] { askToTakeOffline(this, session, m_draft.cluster, m_culprits); });
}

PairsRunPage::~PairsRunPage() = default;

void PairsRunPage::initializePage()
{
    m_ui->pairsHeadline->setText(
        tr("Testing %1 in pairs…").arg(nodeCount(m_draft.pairsProposal->settings.suspects.size())));
    const auto show = [this, relay = m_relay](const QList<pairs::Trial>& trials) {
        relay.post([this, trials] { addTrials(trials); });
    };
    m_testing.start([cluster = m_draft.cluster, proposal = *m_draft.pairsProposal,
                     show](const Stop& stop) { return pairs::run(cluster, proposal, show, stop); },
                    [this](const Result<pairs::Verdict>& verdict) { finish(verdict); });
}

void PairsRunPage::stop()
{
    m_testing.requestStop();
    m_ui->stop->setEnabled(false);
    m_ui->pairsHeadline->setText(tr("Stopping…"));
}

void PairsRunPage::addTrials(const QList<pairs::Trial>& trials)
{
    static const QMap<pairs::Grade, const char*> icons{{pairs::Grade::Passed, "done"},
                                                       {pairs::Grade::Slow, "warning"},
                                                       {pairs::Grade::Failed, "error"},
                                                       {pairs::Grade::Untested, "inactive"}};
    for (const pairs::Trial& trial : trials) {
        auto* item = new QTreeWidgetItem(
            m_ui->trials, {label(trial.round), trial.pair.text(), label(trial.grade), oneLine(trial.detail)});
        item->setIcon(2, icon(icons[trial.grade]));
        item->setToolTip(3, plainToolTip(trial.detail));
    }
    m_ui->trials->scrollToBottom();
}

void PairsRunPage::finish(const Result<pairs::Verdict>& verdict)
{
    const bool wasStopped = verdict.failedWith(ErrorKind::Cancelled);
    m_ui->busy->hide();
    m_ui->stop->hide();
    m_ui->pairsHeadline->setText(verdict ? verdict->headline() : tr("Stopped"));
    if (verdict) {
        m_culprits = verdict->culprits();
        m_ui->explanation->setText(printable(verdict->explanation.join('\n')));
        m_ui->offline->setVisible(!m_culprits.isEmpty());
    } else if (!wasStopped) {
        m_ui->problem->showError(verdict.error());
    }
    Q_EMIT completeChanged();
    Q_EMIT ended(verdict || wasStopped);
}

} // namespace deck::gui
