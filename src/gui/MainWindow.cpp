#include "gui/MainWindow.h"
#include "ui_MainWindow.h"

#include "gui/DialogPrompter.h"
#include "gui/addcluster/AddClusterWizard.h"
#include "gui/configuration/ConfigurationSection.h"
#include "gui/diagnose/DiagnosticsSection.h"
#include "gui/jobs/JobsSection.h"
#include "gui/nodes/NodesSection.h"
#include "gui/reports/ChartsSection.h"
#include "gui/sections/EmptySection.h"
#include "gui/sections/OperationsSection.h"
#include "gui/shell/CommandPalette.h"
#include "gui/shell/LanguageMenu.h"
#include "gui/shell/Navigator.h"
#include "gui/shell/Notices.h"
#include "gui/shell/StatusBar.h"
#include "gui/shell/Theme.h"
#include "gui/snapshots/SaveSnapshotDialog.h"
#include "gui/snapshots/SnapshotOpening.h"
#include "gui/start/StartSection.h"
#include "gui/usage/UsageSection.h"
#include "gui/wizard/WorkingWizard.h"
#include "procedures/Clusters.h"
#include "wiring/Connect.h"

#include <QCloseEvent>
#include <QMessageBox>
#include <QSessionManager>

namespace deck::gui {
namespace {

WorkingWizard* wizardAtWork(const QWidget& window)
{
    const QList<WorkingWizard*> wizards = window.findChildren<WorkingWizard*>();
    const auto found = std::ranges::find_if(wizards, &WorkingWizard::isWorking);
    return found == wizards.end() ? nullptr : *found;
}

} // namespace

MainWindow::MainWindow(const std::shared_ptr<History>& history, MainWindow* console)
    : m_ui(std::make_unique<Ui::MainWindow>()), m_console(console),
      m_settings(History::settingsFile((console == this ? history : console->session().history())->folder.path()),
                 QSettings::IniFormat),
      m_session(history, std::make_shared<DialogPrompter>(this))
{
    m_ui->setupUi(this);
    new StatusBar(m_ui->statusBar, m_session);
    addSections();
    connectActions();
    if (!m_ui->panes->restoreState(m_settings.value("panes").toByteArray()))
        m_ui->panes->setSizes({220, 900, 190});
}

MainWindow::MainWindow(const std::shared_ptr<History>& history) : MainWindow(history, this)
{
    m_ui->viewMenu->addMenu(makeThemeMenu(m_settings, this));
    m_ui->viewMenu->addMenu(makeLanguageMenu(history->folder.path(), this));
    restoreGeometry(m_settings.value("geometry").toByteArray());
    m_session.close();
    loadClusters(m_settings.value("cluster").toString());
}

MainWindow::MainWindow(MainWindow& console, const Cluster& snapshot) : MainWindow(snapshot.history, &console)
{
    // It has no parent, since a desktop would keep it in front of the console.
    setAttribute(Qt::WA_DeleteOnClose);
    connect(&console, &MainWindow::closed, this, &QWidget::close);
    connect(&console, &QObject::destroyed, this, [this] { delete this; });
    resize(console.size());
    for (QAction* action : {m_ui->addClusterAction, m_ui->editClusterAction, m_ui->removeClusterAction,
                            m_ui->resetPracticeAction, m_ui->refreshAction, m_ui->reconnectAction})
        m_ui->clusterMenu->removeAction(action);
    m_ui->clusterMenu->menuAction()->setVisible(false);
    m_ui->quitAction->setText(tr("&Close Snapshot"));
    m_ui->quitAction->setShortcut(Qt::CTRL | Qt::Key_W);
    m_ui->clusterChooser->hide();
    m_session.adopt(snapshot);
    m_session.show(snapshot.profile);
    diagnose();
}

MainWindow::~MainWindow()
{
    // Sections and dialogs use the session, which would otherwise go before them.
    if (!m_session.isSnapshot())
        saveLayout();
    m_session.disconnect();
    qDeleteAll(findChildren<QDialog*>(Qt::FindDirectChildrenOnly));
    delete takeCentralWidget();
}

void MainWindow::connectActions()
{
    connect(&m_session, &Session::statusChanged, this, &MainWindow::showClusterCommands);
    connect(&m_session, &Session::clusterChanged, this, &MainWindow::followCluster);
    connect(&m_session, &Session::annotationFailed, this, [this](const Error& error) { showError(this, error); });
    connect(m_ui->clusterChooser, &QComboBox::activated, this,
            [this](int index) { m_session.show(m_session.clusters()[index]); });
    connect(m_ui->commandsAction, &QAction::triggered, this, &MainWindow::findCommand);
    connect(m_ui->practiceButton, &QPushButton::clicked, this, [this] { loadClusters("practice"); });
    connect(m_ui->addClusterButton, &QPushButton::clicked, this, &MainWindow::addCluster);
    connect(m_ui->addClusterAction, &QAction::triggered, this, &MainWindow::addCluster);
    connect(m_ui->editClusterAction, &QAction::triggered, this, &MainWindow::editCluster);
    connect(m_ui->removeClusterAction, &QAction::triggered, this, &MainWindow::removeCluster);
    connect(m_ui->resetPracticeAction, &QAction::triggered, this, &MainWindow::resetPractice);
    connect(m_ui->saveSnapshotAction, &QAction::triggered, this,
            [this] { (new SaveSnapshotDialog(this, *m_session.cluster()))->show(); });
    connect(m_ui->openSnapshotAction, &QAction::triggered, this, &MainWindow::openSnapshot);
    connect(m_ui->refreshAction, &QAction::triggered, &m_session, &Session::refresh);
    connect(m_ui->reconnectAction, &QAction::triggered, &m_session, &Session::reconnect);
    connect(m_ui->manualAction, &QAction::triggered, this, [this] {
        Manual::showFor(*this, m_session.profile() ? topicOf(m_navigator->currentId()) : "connecting.md");
    });
    // Windows sends a window no signal at logoff, and would end it with a search's nodes still drained.
    connect(qApp, &QGuiApplication::commitDataRequest, this, [this](QSessionManager& manager) {
        if (wizardAtWork(*this)) {
            manager.cancel();
            shutDown();
        }
    });
    connect(m_ui->quitAction, &QAction::triggered, this, &QWidget::close);
    connect(m_ui->aboutAction, &QAction::triggered, this, [this] {
        QMessageBox::about(this, tr("About ClusterDeck"),
                           tr("ClusterDeck %1\nA desktop console for HPC clusters.\n\nFree software under the GNU GPL, "
                              "version 3.")
                               .arg(CLUSTERDECK_VERSION));
    });
}

void MainWindow::addSections()
{
    auto* start = new StartSection(m_session);
    m_diagnostics = new DiagnosticsSection(m_session);
    QList<Section*> sections{start, new ConfigurationSection(m_session, m_ui->addClusterAction),
                             new NodesSection(m_session), new JobsSection(m_session), m_diagnostics};
    if (m_session.isSnapshot()) {
        sections << new EmptySection(m_session, SectionId::Usage,
                                     tr("A snapshot does not hold the accounts, or what jobs have used."))
                 << new EmptySection(m_session, SectionId::Charts,
                                     tr("A snapshot shows one moment, so it has no charts or reports."))
                 << new EmptySection(m_session, SectionId::Operations,
                                     tr("A snapshot does not hold the operations log."));
    } else {
        sections << new UsageSection(m_session) << new ChartsSection(m_session) << new OperationsSection(m_session);
    }
    m_navigator = new Navigator(sections, {m_ui->sections, m_ui->trees, m_ui->sectionButtons, m_ui->backButton,
                                           m_ui->forwardButton, m_ui->viewMenu});
    connect(m_navigator, &Navigator::actionsChanged, this, &MainWindow::showActions);
    connect(&m_session, &Session::clusterChanged, m_navigator, &Navigator::forgetTrail);
    m_navigator->restoreLayout(m_settings);

    connect(start, &StartSection::diagnosisWanted, this, &MainWindow::diagnose);
    auto* notices = new Notices(m_session);
    m_ui->centreLayout->addWidget(notices);
    connect(notices, &Notices::diagnosisWanted, this, [this](const ClusterProfile& cluster) {
        m_session.show(cluster);
        diagnose();
    });
}

void MainWindow::diagnose()
{
    m_navigator->go(SectionId::Diagnostics, Section::View());
    m_diagnostics->diagnose();
}

void MainWindow::showActions()
{
    const QList<ActionsPane::Group> groups = m_navigator->current().actionGroups();
    QList<ActionsPane::Group> inPane = groups;
    if (!m_session.isSnapshot())
        inPane.append({tr("Cluster"), {m_ui->refreshAction, m_ui->addClusterAction}});
    m_ui->actionsPane->setGroups(inPane);
    m_ui->actionsMenu->clear();
    for (const ActionsPane::Group& group : groups) {
        m_ui->actionsMenu->addSeparator();
        m_ui->actionsMenu->addActions(group.actions);
    }
}

void MainWindow::findCommand()
{
    auto* palette = new CommandPalette(this);
    palette->add(m_ui->actionsMenu->actions());
    for (const ToolEntry& tool : toolTable()) {
        if (!tool.needsTargets && tool.obstacle(m_session).isEmpty())
            palette->add(withoutMnemonic(tool.label), icon(tool.iconName),
                         [this, tool] { openTool(this, m_session, tool); });
    }
    // These two need a selection, so they lead to the list in which to make it.
    for (const QString& text : {m_session.words().takeOffline, m_session.words().bringOnline})
        palette->add(tr("%1 (select nodes first)").arg(withoutMnemonic(text)), icon(SectionId::Nodes),
                     [this] { m_navigator->go(SectionId::Nodes); });
    palette->add(m_ui->menuBar->actions());
    for (const ClusterProfile& cluster : m_session.clusters())
        palette->add(tr("Show the cluster %1").arg(cluster.title()), icon("clusterdeck"),
                     [this, cluster] { m_session.show(cluster); });
    for (const SectionId section : {SectionId::Nodes, SectionId::Jobs})
        palette->addSearch(label(section), icon(section), [this, section](const QString& text) {
            m_navigator->go(section, Section::View{{}, text});
        });
    palette->open();
}

void MainWindow::saveLayout()
{
    m_settings.setValue("geometry", saveGeometry());
    // They have no sizes while the welcome page is shown.
    if (m_session.profile())
        m_settings.setValue("panes", m_ui->panes->saveState());
    m_navigator->saveLayout(m_settings);
    QStringList connected;
    for (const ClusterProfile& cluster : m_session.clusters()) {
        if (m_session.feedOf(cluster.id))
            connected << cluster.name;
    }
    m_settings.setValue("connected", connected);
}

void MainWindow::showClusterCommands()
{
    const std::optional<ClusterProfile>& profile = m_session.profile();
    const bool simulated = profile && profile->access == Access::Simulated;
    setWindowTitle(profile ? tr("%1 – ClusterDeck").arg(profile->title()) : tr("ClusterDeck"));
    for (QAction* action : {m_ui->refreshAction, m_ui->commandsAction, m_ui->actionsMenu->menuAction()})
        action->setEnabled(profile.has_value());
    m_navigator->setEnabled(profile.has_value());
    m_ui->reconnectAction->setEnabled(profile && !simulated);
    m_ui->editClusterAction->setEnabled(profile && !simulated);
    m_ui->removeClusterAction->setEnabled(profile && !simulated);
    m_ui->resetPracticeAction->setEnabled(simulated);
    const QString obstacle = m_session.isSnapshot() ? tr("This is a snapshot already. Copy its file instead.")
                                                    : obstacleToReading(m_session);
    m_ui->saveSnapshotAction->setEnabled(obstacle.isEmpty());
    m_ui->saveSnapshotAction->setToolTip(obstacle);
}

void MainWindow::loadClusters(const QString& wanted)
{
    struct Known {
        QList<ClusterProfile> clusters;
        QString firstInterrupted;
    };
    const auto load = [history = m_session.history()](const Stop&) -> Result<Known> {
        DECK_LET(clusters, history->clusters.all());
        DECK_LET(unfinished, history->journal.unfinished());
        unfinished.removeIf([](const OperationRecord& record) { return record.status == OperationStatus::Running; });
        return Known{clusters, unfinished.value(0).clusterName};
    };
    m_loadingClusters.start(load, [this, wanted](const Result<Known>& known) {
        if (!known)
            return showError(this, known.error());
        const bool isStart = m_session.clusters().isEmpty();
        const QList<ClusterProfile>& clusters = known->clusters;
        m_session.setClusters(clusters);
        m_ui->clusterChooser->clear();
        for (const ClusterProfile& profile : clusters)
            m_ui->clusterChooser->addItem(profile.title());
        // At the start, a cluster that needs recovery comes before the one that was shown last.
        const QString name = isStart && !known->firstInterrupted.isEmpty() ? known->firstInterrupted : wanted;
        const auto found = std::ranges::find(clusters, name, &ClusterProfile::name);
        if (found == clusters.end() && clusters.size() == 1) {
            m_session.close();
            return m_ui->pages->setCurrentWidget(m_ui->welcomePage);
        }
        m_session.show(found == clusters.end() ? clusters.first() : *found);
        followCluster();
        for (const ClusterProfile& profile : clusters) {
            if (isStart && m_settings.value("connected").toStringList().contains(profile.name))
                m_session.open(profile);
        }
    });
}

void MainWindow::followCluster()
{
    const std::optional<ClusterProfile>& profile = m_session.profile();
    if (!profile)
        return;
    m_ui->clusterChooser->setCurrentText(profile->title());
    m_ui->pages->setCurrentWidget(m_ui->consolePage);
    if (!m_session.isSnapshot())
        m_settings.setValue("cluster", profile->name);
}

void MainWindow::addCluster()
{
    auto* wizard = new AddClusterWizard(this, m_session.history(), m_session.prompter());
    connect(wizard, &AddClusterWizard::saved, this,
            [this](const ClusterProfile& profile, const std::optional<Cluster>& tested) {
                m_session.adopt(*tested);
                loadClusters(profile.name);
            });
    wizard->open();
}

void MainWindow::editCluster()
{
    const auto openWizard = [this](const Result<ClusterProfile>& stored) {
        if (!stored)
            return showError(this, stored.error());
        auto* wizard = new AddClusterWizard(this, m_session.history(), m_session.prompter(), *stored);
        connect(wizard, &AddClusterWizard::saved, this,
                [this](const ClusterProfile& profile, const std::optional<Cluster>& tested) {
                    m_session.forget(profile.id);
                    if (tested)
                        m_session.adopt(*tested);
                    loadClusters(profile.name);
                });
        wizard->open();
    };
    // The command line may have changed it since the console connected.
    m_editingClusters.start([history = m_session.history(),
                             id = m_session.profile()->id](const Stop&) { return history->clusters.find(id); },
                            openWizard);
}

void MainWindow::removeCluster()
{
    const ClusterProfile profile = *m_session.profile();
    const auto remove = [history = m_session.history(), profile](const Stop&) {
        return deck::removeCluster(*history, profile, false);
    };
    const auto removeNow = [=, this] {
        m_editingClusters.start(remove, [this, profile](const Result<>& removed) {
            if (!removed)
                return showError(this, removed.error());
            m_session.forget(profile.id);
            loadClusters({});
        });
    };
    m_editingClusters.start(
        [history = m_session.history(), profile](const Stop&) { return lossOfRemoving(*history, profile); },
        [=, this](const Result<QString>& loss) {
            if (!loss)
                return showError(this, loss.error());
            const QString question =
                tr("Remove %1 from ClusterDeck? The cluster itself is not touched.").arg(profile.name);
            askToConfirm(this, tr("Remove Cluster"), (question + "\n\n" + *loss).trimmed(), tr("&Remove"), removeNow);
        });
}

void MainWindow::resetPractice()
{
    m_editingClusters.start(
        [history = m_session.history(), profile = *m_session.profile()](const Stop&) {
            return resetPracticeCluster(*history, profile);
        },
        [this](const Result<>& reset) { reset ? m_session.refresh() : showError(this, reset.error()); });
}

void MainWindow::openSnapshot()
{
    askToOpenSnapshot(this, [this](const Cluster& snapshot) { (new MainWindow(*m_console, snapshot))->show(); });
}

void MainWindow::shutDown()
{
    if (WorkingWizard* wizard = wizardAtWork(*this)) {
        connect(wizard, &QDialog::finished, this, &MainWindow::shutDown, Qt::QueuedConnection);
        return wizard->stopAndClose();
    }
    close();
}

void MainWindow::closeEvent(QCloseEvent* event)
{
    if (const WorkingWizard* wizard = wizardAtWork(*this)) {
        event->ignore();
        askToConfirm(this, tr("Quit"), wizard->questionAtQuitting(), tr("&Stop and Quit"), [this] { shutDown(); });
        return;
    }
    Q_EMIT closed();
}

} // namespace deck::gui
