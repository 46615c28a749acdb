#include "gui/MainWindow.h"
#include "ui_MainWindow.h"

#include "gui/DialogPrompter.h"
#include "gui/Notices.h"
#include "gui/StatusBar.h"
#include "gui/addcluster/AddClusterWizard.h"
#include "gui/bisect/BisectWizard.h"
#include "gui/sections/JobsSection.h"
#include "gui/sections/NodesSection.h"
#include "gui/sections/OperationsSection.h"
#include "wiring/Connect.h"

#include "gui/sections/DiagnosticsSection.h"
#include "gui/sections/StartSection.h"
#include <QActionGroup>
#include <QCloseEvent>
#include <QMessageBox>
#include <QToolButton>

namespace deck::gui {

MainWindow::MainWindow(const std::shared_ptr<History>& history)
    : m_ui(std::make_unique<Ui::MainWindow>()),
      m_settings(history->folder.filePath("console.ini"), QSettings::IniFormat),
      m_session(history, std::make_shared<DialogPrompter>(this))
{
    m_ui->setupUi(this);
    m_ui->panes->setSizes({210, 880, 170});
    new StatusBar(m_ui->statusBar, m_session);
    new QActionGroup(m_ui->viewMenu);
    addSections();
    m_ui->consoleLayout->insertWidget(0, new Notices(m_session));
    connectActions();

    restoreGeometry(m_settings.value("geometry").toByteArray());
    m_session.close();
    loadClusters(m_settings.value("cluster").toString());
}

MainWindow::~MainWindow()
{
    // Sections and dialogs use the session, which would otherwise go before them.
    m_session.disconnect();
    qDeleteAll(findChildren<QDialog*>(Qt::FindDirectChildrenOnly));
    delete takeCentralWidget();
}

void MainWindow::connectActions()
{
    connect(&m_session, &Session::statusChanged, this, &MainWindow::showClusterCommands);
    connect(m_ui->clusterChooser, &QComboBox::activated, this, &MainWindow::showCluster);
    connect(m_ui->practiceButton, &QPushButton::clicked, this, [this] { loadClusters("practice"); });
    connect(m_ui->addClusterButton, &QPushButton::clicked, this, &MainWindow::addCluster);
    connect(m_ui->addClusterAction, &QAction::triggered, this, &MainWindow::addCluster);
    connect(m_ui->removeClusterAction, &QAction::triggered, this, &MainWindow::removeCluster);
    connect(m_ui->resetPracticeAction, &QAction::triggered, this, &MainWindow::resetPractice);
    connect(m_ui->refreshAction, &QAction::triggered, &m_session, &Session::refresh);
    connect(m_ui->reconnectAction, &QAction::triggered, &m_session, &Session::reconnect);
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
    auto* diagnostics = new DiagnosticsSection(m_session);
    for (Section* section :
         std::initializer_list<Section*>{start, new NodesSection(m_session), new JobsSection(m_session), diagnostics,
                                         new OperationsSection(m_session)})
        addSection(section);
    connect(start, &StartSection::diagnosisWanted, this, [this, diagnostics] {
        showSection(diagnostics);
        diagnostics->diagnose();
    });
    auto* last = findChild<Section*>(m_settings.value("section", start->objectName()).toString());
    showSection(last ? last : start);
}

void MainWindow::addSection(Section* section)
{
    m_ui->trees->addWidget(section->tree());
    const int index = m_ui->sections->addWidget(section);
    QAction* action = m_ui->viewMenu->addAction(section->windowIcon(), section->windowTitle());
    action->setObjectName(section->objectName() + "Action");
    action->setShortcut(QKeySequence(Qt::CTRL | static_cast<Qt::Key>(Qt::Key_1 + index)));
    action->setCheckable(true);
    action->setActionGroup(m_ui->viewMenu->findChild<QActionGroup*>());
    connect(action, &QAction::triggered, this, [this, section] { showSection(section); });

    auto* button = new QToolButton;
    button->setDefaultAction(action);
    button->setToolButtonStyle(Qt::ToolButtonTextBesideIcon);
    button->setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Fixed);
    button->setIconSize({20, 20});
    button->setMinimumHeight(34);
    m_ui->sectionButtons->addWidget(button);
}

void MainWindow::showSection(Section* section)
{
    m_settings.setValue("section", section->objectName());
    findChild<QAction*>(section->objectName() + "Action")->setChecked(true);
    m_ui->sections->setCurrentWidget(section);
    m_ui->trees->setCurrentWidget(section->tree());
    m_ui->actionsPane->setGroups(
        section->actionGroups() +
        QList<ActionsPane::Group>{{tr("Cluster"), {m_ui->refreshAction, m_ui->addClusterAction}}});
    m_ui->actionsMenu->clear();
    for (const ActionsPane::Group& group : section->actionGroups()) {
        m_ui->actionsMenu->addSeparator();
        m_ui->actionsMenu->addActions(group.actions);
    }
}

void MainWindow::showClusterCommands()
{
    const std::optional<ClusterProfile>& profile = m_session.profile();
    const bool simulated = profile && profile->access == Access::Simulated;
    setWindowTitle(profile ? tr("%1 – ClusterDeck").arg(profile->title()) : tr("ClusterDeck"));
    for (QAction* action : {m_ui->refreshAction, m_ui->viewMenu->menuAction(), m_ui->actionsMenu->menuAction()})
        action->setEnabled(profile.has_value());
    m_ui->reconnectAction->setEnabled(profile && !simulated);
    m_ui->removeClusterAction->setEnabled(profile && !simulated);
    m_ui->resetPracticeAction->setEnabled(simulated);
}

void MainWindow::loadClusters(const QString& wanted)
{
    struct Listing {
        QList<ClusterProfile> clusters;
        QString firstInterrupted;
    };
    const auto load = [history = m_session.history()](const Stop&) -> Result<Listing> {
        DECK_LET(clusters, history->clusters.all());
        DECK_LET(unfinished, history->journal.unfinished());
        unfinished.removeIf([](const OperationRecord& record) { return record.status == OperationStatus::Running; });
        return Listing{clusters, unfinished.value(0).clusterName};
    };
    m_loadingClusters.start(load, [this, wanted](const Result<Listing>& listing) {
        if (!listing)
            return showError(this, listing.error());
        // At the start, a cluster that needs recovery comes before the one that was shown last.
        const bool needsRecovery = m_clusters.isEmpty() && !listing->firstInterrupted.isEmpty();
        m_clusters = listing->clusters;
        m_ui->clusterChooser->clear();
        for (const ClusterProfile& profile : m_clusters)
            m_ui->clusterChooser->addItem(profile.title());
        const auto found =
            std::ranges::find(m_clusters, needsRecovery ? listing->firstInterrupted : wanted, &ClusterProfile::name);
        if (found != m_clusters.end())
            return showCluster(static_cast<int>(found - m_clusters.begin()));
        if (m_clusters.size() > 1)
            return showCluster(0);
        m_session.close();
        m_ui->pages->setCurrentWidget(m_ui->welcomePage);
    });
}

void MainWindow::showCluster(int index)
{
    m_ui->clusterChooser->setCurrentIndex(index);
    m_ui->pages->setCurrentWidget(m_ui->consolePage);
    m_settings.setValue("cluster", m_clusters[index].name);
    m_session.show(m_clusters[index]);
}

void MainWindow::addCluster()
{
    auto* wizard = new AddClusterWizard(this, m_session.history(), m_session.prompter());
    connect(wizard, &AddClusterWizard::added, this, [this](const Cluster& cluster) {
        m_session.adopt(cluster);
        loadClusters(cluster.profile.name);
    });
    wizard->open();
}

void MainWindow::removeCluster()
{
    const ClusterProfile profile = *m_session.profile();
    const auto remove = [history = m_session.history(), profile](const Stop&) {
        return deck::removeCluster(*history, profile, false);
    };
    askToConfirm(this, tr("Remove Cluster"),
                 tr("Remove %1 from ClusterDeck? The cluster itself is not touched, but past operations on it can no "
                    "longer be undone.")
                     .arg(profile.name),
                 tr("&Remove"), [=, this] {
                     m_editingClusters.start(remove, [this, profile](const Result<>& removed) {
                         if (!removed)
                             return showError(this, removed.error());
                         m_session.forget(profile.id);
                         loadClusters({});
                     });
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

void MainWindow::shutDown()
{
    for (BisectWizard* wizard : findChildren<BisectWizard*>()) {
        if (wizard->isSearching()) {
            connect(wizard, &QDialog::finished, this, &MainWindow::shutDown, Qt::QueuedConnection);
            return wizard->stopAndClose();
        }
    }
    close();
}

void MainWindow::closeEvent(QCloseEvent* event)
{
    if (std::ranges::any_of(findChildren<BisectWizard*>(), &BisectWizard::isSearching)) {
        event->ignore();
        askToConfirm(this, tr("Quit"), tr("A search is running. Stop it, put its nodes back, and quit?"),
                     tr("&Stop and Quit"), [this] { shutDown(); });
        return;
    }
    m_settings.setValue("geometry", saveGeometry());
}

} // namespace deck::gui
