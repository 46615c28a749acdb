#include "gui/health/SiteChecksPane.h"

#include "base/Text.h"
#include "gui/PlanDialog.h"
#include "gui/widgets/Dialogs.h"
#include "procedures/health/SiteChecks.h"
#include "ui_SiteChecksPane.h"

namespace deck::gui {

SiteChecksPane::SiteChecksPane(Session& session, Cluster cluster, std::function<Result<QStringList>()> nodes)
    : m_ui(std::make_unique<Ui::SiteChecksPane>()), m_session(session), m_cluster(std::move(cluster)),
      m_nodes(std::move(nodes))
{
    m_ui->setupUi(this);
    m_ui->timeout->setValue(static_cast<int>(health::SiteCheck().timeout.count()));
    connect(m_ui->siteChecks, &QTreeWidget::itemSelectionChanged, this, &SiteChecksPane::enableButtons);
    connect(m_ui->add, &QPushButton::clicked, this, &SiteChecksPane::add);
    connect(m_ui->remove, &QPushButton::clicked, this, &SiteChecksPane::askToRemove);
    connect(m_ui->run, &QPushButton::clicked, this, &SiteChecksPane::run);
    for (QLineEdit* field : {m_ui->checkName, m_ui->checkCommand, m_ui->expectedText})
        clickOnEnter(*field, *m_ui->add);
    enableButtons();
    store({});
}

SiteChecksPane::~SiteChecksPane() = default;

void SiteChecksPane::store(const std::function<Result<>(History&, ClusterId)>& change)
{
    m_storing.start(
        [change, history = m_cluster.history,
         id = m_cluster.profile.id](const Stop&) -> Result<QList<health::SiteCheck>> {
            DECK_TRY(change ? change(*history, id) : Result<>());
            return history->health.siteChecks(id);
        },
        [this, hasChanged = static_cast<bool>(change)](const Result<QList<health::SiteCheck>>& checks) {
            if (!checks)
                return m_ui->checksProblem->showError(checks.error());
            m_ui->checksProblem->hide();
            showChecks(*checks);
            if (hasChanged)
                Q_EMIT resultsChanged();
        });
}

void SiteChecksPane::showChecks(const QList<health::SiteCheck>& checks)
{
    m_ui->siteChecks->clear();
    m_checks = checks;
    for (const health::SiteCheck& check : checks) {
        auto* item = new QTreeWidgetItem(
            m_ui->siteChecks, {check.name, oneLine(health::describeExpectation(check)), oneLine(check.commandLine)});
        if (check.name == m_ui->checkName->text().trimmed())
            m_ui->siteChecks->setCurrentItem(item);
    }
    m_ui->siteChecks->resizeColumnToContents(1);
    enableButtons();
}

void SiteChecksPane::enableButtons()
{
    const bool hasSelection = !m_ui->siteChecks->selectedItems().isEmpty();
    m_ui->remove->setEnabled(hasSelection);
    m_ui->run->setEnabled(hasSelection && checkWritable(m_cluster.profile).has_value());
}

health::SiteCheck SiteChecksPane::current() const
{
    return m_checks.value(m_ui->siteChecks->currentIndex().row());
}

void SiteChecksPane::add()
{
    const health::SiteCheck check{.name = m_ui->checkName->text().trimmed(),
                                  .commandLine = m_ui->checkCommand->text().trimmed(),
                                  .exitStatus = m_ui->expectedStatus->value(),
                                  .text = m_ui->expectedText->text(),
                                  .timeout = Seconds(m_ui->timeout->value())};
    store([check](History& history, ClusterId id) { return health::addSiteCheck(history, id, check); });
}

void SiteChecksPane::askToRemove()
{
    const health::SiteCheck check = current();
    askToConfirm(this, tr("Remove a Check"), tr("Remove the check “%1”, and its results?").arg(check.name),
                 tr("Remove"), [this, check] {
                     store(
                         [check](History& history, ClusterId id) { return history.health.removeSiteCheck(id, check); });
                 });
}

void SiteChecksPane::run()
{
    const Result<QStringList> names = m_nodes();
    if (!names)
        return m_ui->checksProblem->showError(names.error());
    // The plan is applied to the nodes that it was made for.
    const auto planned = std::make_shared<QStringList>();
    const auto plan = [check = current(), names = *names, planned](const Cluster& cluster,
                                                                   const Stop& stop) -> Result<Plan> {
        DECK_LET(nodes, health::nodesForSiteCheck(cluster, names, stop));
        *planned = nodes;
        return health::planSiteCheck(cluster, check, nodes, stop);
    };
    const auto apply = [check = current(), planned](const Cluster& cluster, const Plan& approved,
                                                    const Stop& stop) -> Result<> {
        DECK_TRY(health::applySiteCheck(cluster, approved, check, *planned, stop));
        return {};
    };
    const QDialog* dialog = PlanDialog::propose(this, m_session, m_cluster, plan, apply);
    connect(dialog, &QDialog::accepted, this, &SiteChecksPane::resultsChanged);
    connect(dialog, &QDialog::accepted, this, &SiteChecksPane::ran);
}

} // namespace deck::gui
