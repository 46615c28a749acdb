#include "gui/maintenance/RebootWizard.h"
#include "ui_RebootPage.h"
#include "ui_RollingPage.h"

#include "base/HostList.h"
#include "gui/widgets/Dialogs.h"
#include "gui/widgets/Icons.h"
#include "gui/wizard/ReviewPage.h"
#include "procedures/maintenance/RollingRun.h"

namespace deck::gui {
namespace {

/// Finish takes the place of Start, so a double click would otherwise stop the run.
class PageOfRun : public QWizardPage {
public:
    explicit PageOfRun(const WorkingWizard& wizard) : m_wizard(wizard) {}
    bool isComplete() const override { return !m_wizard.isWorking(); }

private:
    const WorkingWizard& m_wizard;
};

} // namespace

RebootWizard::RebootWizard(QWidget* parent, Session& session, Cluster cluster, const QStringList& nodes,
                           const std::optional<OperationId>& resumed)
    : WorkingWizard(parent), m_choice(std::make_unique<Ui::RebootPage>()),
      m_progress(std::make_unique<Ui::RollingPage>()), m_session(session), m_cluster(std::move(cluster))
{
    prepareWizard(*this, tr("Reboot or Update Nodes – %1").arg(m_cluster.profile.title()), "maintenance.md");
    setOption(NoBackButtonOnLastPage);
    setOption(NoCancelButtonOnLastPage);
    setButtonText(CommitButton, tr("&Start on %1").arg(m_cluster.profile.title()));
    auto* choice = new QWizardPage;
    m_choice->setupUi(choice);
    m_choice->nodes->setText(foldHostList(nodes));
    for (QWidget* field : QList<QWidget*>{m_choice->rebootLine, m_choice->bootMinutes})
        connect(m_choice->reboots, &QCheckBox::toggled, field, &QWidget::setEnabled);
    setPage(Choice, choice);
    setPage(Review, new ReviewPage([this, resumed](ReviewPage& page) {
                page.prepare(
                    [resumed, target = m_cluster, wanted = settings().value_or(rolling::Settings())](const Stop& stop) {
                        return resumed ? rolling::proposeResuming(target, *resumed, stop)
                                       : rolling::propose(target, wanted, stop);
                    },
                    [this](const rolling::Proposal& proposal) { return (m_proposal = proposal).plan; });
            }));
    auto* progress = new PageOfRun(*this);
    m_progress->setupUi(progress);
    QFont bold = m_progress->rollingHeadline->font();
    bold.setBold(true);
    m_progress->rollingHeadline->setFont(bold);
    m_progress->progress->setColumnWidth(1, fontMetrics().horizontalAdvance('0') * 24);
    connect(m_progress->stop, &QPushButton::clicked, this, &RebootWizard::stop);
    setPage(Rolling, progress);
    setStartId(resumed ? Review : Choice);
    resize(860, 640);
}

RebootWizard::~RebootWizard() = default;

Result<rolling::Settings> RebootWizard::settings() const
{
    DECK_LET(names, expandHostList(m_choice->nodes->text()));
    if (names.isEmpty())
        return fail(ErrorKind::BadInput, Tr::tr("No nodes were named."));
    return rolling::Settings{.nodes = names,
                             .batch = m_choice->batch->value(),
                             .mostFailures = m_choice->failures->value(),
                             .updateLine = m_choice->update->text(),
                             .reboots = m_choice->reboots->isChecked(),
                             .rebootLine = m_choice->rebootLine->text(),
                             .checksHealth = m_choice->checksHealth->isChecked(),
                             .updateTimeout = m_choice->updateMinutes->value() * 1min,
                             .bootTimeout = m_choice->bootMinutes->value() * 1min};
}

bool RebootWizard::validateCurrentPage()
{
    const Result<rolling::Settings> wanted = settings();
    return currentId() != Choice || m_choice->problem->check(wanted ? Result<>() : fail(wanted.error()));
}

void RebootWizard::initializePage(int id)
{
    QWizard::initializePage(id);
    if (id == Rolling)
        start();
}

void RebootWizard::start()
{
    showProgress(m_proposal.progress);
    const auto show = [this, relay = m_relay](const rolling::Progress& progress) {
        relay.post([this, progress] { showProgress(progress); });
    };
    m_rolling.start([cluster = m_cluster, proposal = m_proposal,
                     show](const Stop& stop) { return rolling::run(cluster, proposal, show, stop); },
                    [this](const Result<rolling::Progress>& progress) { finish(progress); });
}

void RebootWizard::stop()
{
    m_rolling.requestStop();
    m_progress->stop->setEnabled(false);
    m_progress->hint->setText(tr("Stopping. Any command that is already running on nodes will finish first."));
}

void RebootWizard::stopAndClose()
{
    m_closesWhenStopped = true;
    stop();
}

QString RebootWizard::questionAtQuitting() const
{
    return tr("A rolling reboot is running. Stop it and quit? Nodes that are rebooting stay out of service until you "
              "resume the rolling reboot.");
}

void RebootWizard::done(int result)
{
    if (isWorking())
        stop();
    else
        QWizard::done(result);
}

void RebootWizard::showProgress(const rolling::Progress& progress)
{
    static const QMap<rolling::Phase, const char*> icons{{rolling::Phase::Waiting, "waiting"},
                                                         {rolling::Phase::Draining, "draining"},
                                                         {rolling::Phase::Done, "done"},
                                                         {rolling::Phase::Failed, "error"},
                                                         {rolling::Phase::Skipped, "inactive"}};
    QTreeWidget& tree = *m_progress->progress;
    m_progress->rollingHeadline->setText(progress.headline());
    for (int row = 0; row < progress.nodes.size(); ++row) {
        const rolling::NodeProgress& one = progress.nodes[row];
        QTreeWidgetItem* item =
            row < tree.topLevelItemCount() ? tree.topLevelItem(row) : new QTreeWidgetItem(&tree, {one.node});
        if (item->text(1) == label(one.phase) && item->text(2) == oneLine(one.detail))
            continue;
        item->setText(1, label(one.phase));
        item->setIcon(1, icon(icons.value(one.phase, "refresh")));
        item->setText(2, oneLine(one.detail));
        item->setToolTip(2, plainToolTip(one.detail));
    }
    m_session.refreshSoon();
}

void RebootWizard::finish(const Result<rolling::Progress>& progress)
{
    m_session.refresh();
    Q_EMIT page(Rolling)->completeChanged();
    m_progress->busy->hide();
    m_progress->stop->hide();
    m_progress->hint->clear();
    const QString resuming = tr("You can resume the rolling reboot from the Operations Log.");
    if (progress.failedWith(ErrorKind::Cancelled))
        m_progress->problem->showMessage(Banner::Tone::Information, tr("Stopped.") + ' ' + resuming);
    else if (!progress)
        m_progress->problem->showError(progress.error());
    else if (!progress->namesIn(rolling::Phase::Failed).isEmpty())
        m_progress->problem->showMessage(
            Banner::Tone::Warning,
            progress->summary() + (progress->namesIn(rolling::Phase::Waiting).isEmpty() ? QString() : '\n' + resuming));
    if (m_closesWhenStopped && (progress || progress.failedWith(ErrorKind::Cancelled)))
        reject();
}

} // namespace deck::gui
