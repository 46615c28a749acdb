#include "gui/health/HealthDialog.h"

#include "base/HostList.h"
#include "base/Text.h"
#include "diagnosis/health/Judge.h"
#include "gui/Actions.h"
#include "gui/Tools.h"
#include "gui/health/SiteChecksPane.h"
#include "gui/widgets/Dialogs.h"
#include "gui/widgets/Documents.h"
#include "gui/widgets/Manual.h"
#include "ui_HealthDialog.h"

namespace deck::gui {
namespace {

bool standsOut(health::Outcome outcome)
{
    return outcome > health::Outcome::Passed;
}

Document documentOfNode(const health::NodeHealth& result, const QList<health::Check>& checks,
                        const std::optional<health::Check>& chosen)
{
    Document document;
    document.heading(HealthDialog::tr("%1, checked at %2").arg(result.node, formatTime(result.time)));
    if (chosen)
        document.paragraph(HealthDialog::tr("%1: %2. This check looks for: %3.")
                               .arg(chosen->key, label(result.outcomeOf(chosen->key)), chosen->description));
    const QString allClear = result.passed.isEmpty() ? QString()
                                                     : HealthDialog::tr("It has passed %Ln check(s).", nullptr,
                                                                        static_cast<int>(result.passed.size()));
    return document.append(documentOf(health::findingsOf({result}, checks, {}), result.gaps, allClear));
}

} // namespace

HealthDialog::HealthDialog(QWidget* parent, Session& session, Cluster cluster, const QStringList& nodes)
    : QDialog(parent), m_ui(std::make_unique<Ui::HealthDialog>()), m_session(session), m_cluster(std::move(cluster))
{
    m_ui->setupUi(this);
    setAttribute(Qt::WA_DeleteOnClose);
    setWindowTitle(tr("Node Health – %1").arg(m_cluster.profile.title()));
    resize(1000, 700);
    Manual::offerIn(*this, "health.md");
    m_ui->hostList->setText(foldHostList(nodes));
    m_ui->progress->hide();
    m_ui->cancel->hide();
    m_ui->splitter->setSizes({1, 1});

    auto* siteChecks = new SiteChecksPane(session, m_cluster, [this] { return chosenNodes(); });
    m_ui->tabs->insertTab(1, siteChecks, tr("The Site's Checks"));
    connect(siteChecks, &SiteChecksPane::resultsChanged, this, &HealthDialog::loadKept);
    connect(siteChecks, &SiteChecksPane::resultsChanged, &session, &Session::healthChanged);
    connect(siteChecks, &SiteChecksPane::ran, this, [this] { m_ui->tabs->setCurrentIndex(0); });

    m_redrawing.setSingleShot(true);
    m_redrawing.setInterval(300ms);
    connect(&m_redrawing, &QTimer::timeout, this, &HealthDialog::showMatrix);
    connect(m_ui->check, &QPushButton::clicked, this, &HealthDialog::check);
    connect(m_ui->cancel, &QPushButton::clicked, this, [this] { m_checking.requestStop(); });
    connect(m_ui->close, &QPushButton::clicked, this, &QDialog::reject);
    connect(m_ui->onlyFindings, &QCheckBox::toggled, this, &HealthDialog::showMatrix);
    connect(m_ui->tabs, &QTabWidget::currentChanged, this, &HealthDialog::showOffenders);
    connect(m_ui->matrix->selectionModel(), &QItemSelectionModel::selectionChanged, this, &HealthDialog::showSelection);
    connect(m_ui->matrix, &QAbstractItemView::clicked, this, &HealthDialog::showSelection);
    connect(m_ui->allFindings, &QPushButton::clicked, m_ui->matrix, &QAbstractItemView::clearSelection);
    connect(m_ui->offline, &QPushButton::clicked, this,
            [this] { askToTakeOffline(this, m_session, m_cluster, m_ui->matrix->selectedNodes()); });
    if (nodes.isEmpty())
        loadKept();
    else
        check();
}

HealthDialog::~HealthDialog() = default;

Result<QStringList> HealthDialog::chosenNodes() const
{
    return expandHostList(m_ui->hostList->text());
}

void HealthDialog::check()
{
    const Result<QStringList> names = chosenNodes();
    if (!names)
        return m_ui->problem->showError(names.error());
    m_loading.abandon();
    m_ui->problem->hide();
    m_ui->tabs->setCurrentIndex(0);
    m_ui->check->hide();
    m_ui->cancel->show();
    m_ui->progress->setRange(0, 0);
    m_ui->progress->show();
    m_overview = {.checks = health::allChecks()};
    const auto show = [this, relay = m_relay](const health::NodeHealth& result, qsizetype total) {
        relay.post([this, result, total] { addArrival(result, total); });
    };
    m_checking.start([cluster = m_cluster, request = health::SweepRequest{.nodes = *names, .show = show}](
                         const Stop& stop) { return health::sweep(cluster, request, stop); },
                     [this](const Result<health::Overview>& overview) { finishCheck(overview); });
    showMatrix();
}

void HealthDialog::addArrival(const health::NodeHealth& result, qsizetype total)
{
    m_overview.results << result;
    m_ui->progress->setRange(0, static_cast<int>(total));
    m_ui->progress->setValue(static_cast<int>(m_overview.results.size()));
    if (!m_redrawing.isActive())
        m_redrawing.start();
}

void HealthDialog::finishCheck(const Result<health::Overview>& overview)
{
    m_redrawing.stop();
    m_ui->progress->hide();
    m_ui->cancel->hide();
    m_ui->check->show();
    Q_EMIT m_session.healthChanged();
    if (overview) {
        m_overview = *overview;
        return showMatrix();
    }
    if (overview.failedWith(ErrorKind::Cancelled))
        m_ui->problem->showMessage(
            Banner::Tone::Information,
            tr("The check was cancelled. Nodes that were not checked keep their earlier results."));
    else
        m_ui->problem->showError(overview.error());
    loadKept();
}

void HealthDialog::loadKept()
{
    if (m_checking.isRunning())
        return;
    const bool isShown = m_session.profile() && m_session.profile()->id == m_cluster.profile.id;
    m_loading.start(
        [cluster = m_cluster, nodes = isShown ? m_session.snapshot().nodes : QList<Node>(),
         names = chosenNodes().value_or(QStringList())](const Stop&) {
            return health::lastOverview(*cluster.history, cluster.profile.id, nodes, names);
        },
        [this](const Result<health::Overview>& overview) {
            if (!overview)
                m_ui->problem->showError(overview.error());
            m_overview = overview.value_or(health::Overview());
            showMatrix();
        });
}

void HealthDialog::showMatrix()
{
    QList<health::NodeHealth> results = m_overview.results;
    QList<health::Check> checks = m_overview.checks;
    const auto isPlain = [](const health::NodeHealth& result) { return !standsOut(result.worst()); };
    // With nothing to single out, the whole matrix shows what has passed.
    if (m_ui->onlyFindings->isChecked() && !std::ranges::all_of(results, isPlain)) {
        results.removeIf(isPlain);
        QSet<QString> failed;
        for (const health::NodeHealth& result : std::as_const(results)) {
            for (const health::Problem& problem : result.problems)
                failed << problem.check;
        }
        checks.removeIf([&](const health::Check& check) { return !failed.contains(check.key); });
    }
    m_ui->matrix->display(results, checks);
    m_ui->headline->setText(m_overview.results.isEmpty() ? QString() : m_overview.headline());
    showSelection();
}

void HealthDialog::showSelection()
{
    const bool hasSelection = !m_ui->matrix->selectedNodes().isEmpty();
    m_ui->allFindings->setEnabled(hasSelection);
    m_ui->offline->setEnabled(hasSelection && checkWritable(m_cluster.profile).has_value());
    if (const std::optional<health::NodeHealth> result = m_ui->matrix->selectedResult())
        return m_ui->details->display(documentOfNode(*result, m_overview.checks, m_ui->matrix->currentCheck()));
    if (m_checking.isRunning())
        return m_ui->details->display(Document().paragraph(tr("Checking. Similar nodes are compared at the end.")));
    if (m_overview.results.isEmpty())
        return m_ui->details->display(
            Document().paragraph(tr("These nodes have not been checked yet. A check changes nothing, is safe while "
                                    "jobs run, and needs nothing installed.")));
    constexpr qsizetype mostFindings = 100;
    QList<Finding> findings = m_overview.findings;
    findings.removeIf([](const Finding& finding) { return finding.isMuted; });
    m_ui->details->display(documentOf(findings.mid(0, mostFindings), m_overview.notes, m_overview.allClear()));
}

void HealthDialog::showOffenders()
{
    if (m_ui->tabs->currentWidget() != m_ui->offendersTab)
        return;
    const bool isShown = m_session.profile() && m_session.profile()->id == m_cluster.profile.id;
    m_ui->offenders->setVisible(isShown);
    if (!isShown)
        return m_ui->problem->showMessage(Banner::Tone::Warning,
                                          tr("Choose %1 in the console first.").arg(m_cluster.profile.name));
    const QDateTime now = QDateTime::currentDateTimeUtc();
    m_ui->offenders->prepare(
        m_session,
        {.kind = ReportKind::Offenders, .period = {now.addDays(-28), now.addSecs(60)}, .zone = *parseZone({})});
}

} // namespace deck::gui
