#include "gui/nodes/NodesSection.h"

#include "base/Text.h"
#include "changes/NodeChanges.h"
#include "gui/Actions.h"
#include "gui/nodes/HeatMapPane.h"
#include "gui/nodes/NodeDetails.h"
#include "gui/nodes/NodeListing.h"
#include "gui/nodes/RunDialog.h"
#include "gui/nodes/TimeBar.h"
#include "gui/widgets/Dialogs.h"
#include "gui/widgets/Documents.h"
#include "model/NodeFields.h"
#include "procedures/diagnose/Logs.h"
#include "procedures/health/Sweeping.h"

#include <QAction>

namespace deck::gui {

NodesSection::NodesSection(Session& session)
    : ListSection(session, label(SectionId::Nodes), icon(SectionId::Nodes), nodeColumns()),
      m_heatMap(new HeatMapPane(list(), [this](int position) -> const Node& { return rowAt(position); })),
      m_timeBar(new TimeBar(session))
{
    setObjectName("nodesSection");
    addViewTab(tr("Heat Map"), m_heatMap);
    addDetailTabs({tr("Properties"), tr("Jobs"), tr("GPUs"), tr("Metrics"), tr("Timeline"), tr("Notes"), tr("Log"),
                   tr("Raw Output")});
    addAboveList(m_timeBar);
    if (session.isSnapshot())
        m_timeBar->hide();
    addActions();
    m_heatMap->addMenuActions(list().actions());
    connect(&session, &Session::snapshotChanged, this, &NodesSection::showSnapshot);
    connect(&session, &Session::clusterChanged, this, &NodesSection::loadHealth);
    connect(&session, &Session::healthChanged, this, &NodesSection::loadHealth);
    connect(&session, &Session::refreshAsked, this, [this] {
        m_loadingMembers.abandon();
        m_scalingMembers.reset();
    });
    connect(m_timeBar, &TimeBar::pastChanged, this, &NodesSection::showSnapshot);
    connect(&session, &Session::annotationsChanged, this, [this] {
        m_heatMap->setOwnGroups(this->session().annotations()[Annotation::NodeGroup]);
        showSnapshot();
    });
}

void NodesSection::addActions()
{
    const auto names = [this] { return selectedKeys(); };
    addActionGroup(tr("Selected nodes"));
    m_offline = addTool(entryOf(Tool::Offline), names);
    m_offline->setShortcut(Qt::CTRL | Qt::Key_D);
    m_online = addTool(entryOf(Tool::Online), names);
    m_online->setShortcut(Qt::CTRL | Qt::Key_U);
    m_run = addCommand("run", tr("Run a Co&mmand…"), icon("terminal"),
                       [this] { (new RunDialog(window(), session(), selectedKeys()))->open(); });
    m_run->setShortcut(Qt::CTRL | Qt::Key_R);
    m_restart = addCommand("restartDaemon", tr("Restart the Daemon…"), icon("refresh"),
                           [this] { proposeDaemonRestart(window(), session(), selectedKeys()); });
    m_retire = addCommand("retire", tr("&Retire…"), icon("retire"),
                          [this] { proposeRetirement(window(), session(), selectedKeys()); });
    m_note = addCommand("note", tr("&Edit Note…"), icon("note"), [this] { editNote(); });
    m_group = addCommand("group", tr("&Add to Group…"), icon("add"), [this] { editGroup(); });
    addActionGroup(tr("Pivot to"));
    m_needSelection << addPivot(SectionId::Jobs, "nodes", names) << addPivot(SectionId::Diagnostics, "subject", names)
                    << addPivot(SectionId::Operations, "object", names);
    addActionGroup(tr("Wizards"));
    addWizards(ToolPlace::Nodes, names);
    addListCommands(tr("&Copy Host List"), Annotation::NodeFilter);
}

void NodesSection::saveLayout(QSettings& settings) const
{
    ListSection::saveLayout(settings);
    m_heatMap->saveLayout(settings);
}

void NodesSection::restoreLayout(const QSettings& settings)
{
    ListSection::restoreLayout(settings);
    m_heatMap->restoreLayout(settings);
}

void NodesSection::showSnapshot()
{
    load([past = m_timeBar->past(), now = session().sharedSnapshot(), annotations = session().annotations(),
          words = session().words()] {
        Listing listing = nodeListing(past ? *past : *now, annotations, words);
        if (past && !past->time.isValid())
            listing.emptyText = tr("The cluster was not observed at that time.");
        return listing;
    });
}

void NodesSection::loadHealth()
{
    m_loadingHealth.abandon();
    m_heatMap->setHealth({});
    if (!session().profile())
        return;
    m_loadingHealth.start(
        [history = session().history(), id = session().profile()->id](const Stop&) {
            QHash<QString, health::Outcome> outcomes;
            for (const health::NodeHealth& result :
                 health::lastOverview(*history, id, {}).value_or(health::Overview()).results)
                outcomes.insert(result.node, result.worst());
            return outcomes;
        },
        [this](const QHash<QString, health::Outcome>& outcomes) { m_heatMap->setHealth(outcomes); });
}

void NodesSection::loadScalingMembers()
{
    if (m_scalingMembers || m_loadingMembers.isRunning() || !obstacleToChanges().isEmpty() ||
        !session().feed()->hasAnswered() || session().error())
        return;
    m_loadingMembers.start(
        [cluster = *session().cluster()](const Stop& stop) {
            QStringList names;
            for (const ScalingGroup& group : cluster.scalingGroups(stop).value_or(QList<ScalingGroup>()))
                names += namesOf(group.members);
            return QSet(names.begin(), names.end());
        },
        [this](const QSet<QString>& names) {
            m_scalingMembers = names;
            showSelection();
        });
}

void NodesSection::showSelection()
{
    const QList<int> positions = list().selectedPositions();
    const auto any = [&](const auto& test) {
        return std::ranges::any_of(positions, [&](int position) { return test(rowAt(position)); });
    };
    const QString unselected = positions.isEmpty() ? tr("Select nodes first.") : QString();
    const Vocabulary words = session().words();
    m_offline->setText(words.takeOffline);
    m_online->setText(words.bringOnline);
    if (!positions.isEmpty())
        loadScalingMembers();
    setObstacle(m_offline, obstacleToChanges(any([](const Node& node) { return !node.offline; }),
                                             tr("Select nodes that are online.")));
    setObstacle(m_online, obstacleToChanges(any([](const Node& node) { return !bringOnline(node).isEmpty(); }),
                                            tr("Select nodes that are offline or down.")));
    setObstacle(m_run, obstacleToChanges(Feature::RunOnNodes, unselected));
    setObstacle(m_restart, obstacleToChanges(Feature::DaemonRestart, unselected));
    setObstacle(m_retire, obstacleToChanges(any([this](const Node& node) {
                                                return m_scalingMembers && m_scalingMembers->contains(node.name);
                                            }),
                                            tr("Select idle nodes of a scaling group.")));
    if (m_timeBar->past()) {
        for (QAction* change : {m_offline, m_online, m_run, m_restart, m_retire})
            setObstacle(change, tr("The list shows a past time. Choose Back to Now first."));
    }
    setObstacle(m_note, obstacleToKeeping(positions.size() == 1 ? QString() : tr("Select one node.")));
    setObstacle(m_group, obstacleToKeeping(unselected));
    for (QAction* action : m_needSelection)
        setObstacle(action, unselected);

    if (positions.size() == 1)
        return showDetails(rowAt(positions.first()));
    if (positions.isEmpty())
        return details().display(Document().paragraph(tr("Select a node to see its details.")));
    int cores = 0;
    int coresInUse = 0;
    for (const int position : positions) {
        cores += rowAt(position).cores;
        coresInUse += rowAt(position).coresInUse;
    }
    constexpr qsizetype mostNamed = 1000;
    details().display(
        Document()
            .heading(nodeCount(positions.size()))
            .properties({{tr("Cores in use"), shareText(coresInUse, cores)},
                         {tr("Host list"), positions.size() > mostNamed ? QString() : briefList(selectedKeys())}}));
}

void NodesSection::showDetails(const Node& node)
{
    const QString note = session().annotations()[Annotation::NodeNote].value(node.name);
    const auto tab = static_cast<Tab>(detailTab());
    if (m_timeBar->past() &&
        (tab == Tab::Jobs || tab == Tab::Gpus || tab == Tab::Metrics || tab == Tab::Log || tab == Tab::Raw))
        return details().display(Document().paragraph(tr("This information is not available for a past time.")));
    if (session().isSnapshot() && (tab == Tab::Timeline || tab == Tab::Notes))
        return details().display(Document().paragraph(tr("A snapshot does not hold a node's history or notes.")));
    switch (tab) {
    case Tab::Properties:
        return details().display(nodeProperties(node, m_timeBar->past() ? *m_timeBar->past() : session().snapshot(),
                                                note, session().words()));
    case Tab::Metrics: return details().display(nodeMetrics(node, session().feed()->watch()));
    case Tab::Notes:
        return details().display(Document().heading(node.name).paragraph(
            note.isEmpty() ? tr("There is no note. Choose Edit Note to write a note, which is kept on this computer.")
                           : note));
    case Tab::Jobs:
        return fetchDetails(
            node.name,
            [node, snapshot = session().sharedSnapshot(), words = session().words()](const Cluster&, const Stop&) {
                return nodeJobs(node, *snapshot, words);
            },
            Freshness::EachPoll);
    case Tab::Gpus:
        return fetchDetails(node.name + QString(" %1").arg(node.gpusInUse),
                            [node](const Cluster& cluster, const Stop& stop) { return nodeGpus(node, cluster, stop); });
    case Tab::Timeline:
        return fetchDetails(
            node.name, [node](const Cluster& cluster, const Stop&) { return nodeTimeline(node, cluster); },
            Freshness::EachPoll);
    case Tab::Log:
        return fetchDetails(node.name, [node](const Cluster& cluster, const Stop& stop) {
            return logDocument(logsOfNode(cluster, node.name, stop));
        });
    case Tab::Raw:
        return fetchDetails(node.name, [node](const Cluster& cluster, const Stop& stop) {
            return rawDocument(cluster.scheduler->read(fact::nodeText, node, stop));
        });
    }
}

void NodesSection::editNote()
{
    const QString name = selectedKeys().value(0);
    askForParagraph(this, tr("Note"), tr("Note on %1, kept on this computer:").arg(name),
                    session().annotations()[Annotation::NodeNote].value(name), [this, name](const QString& text) {
                        session().annotate(Annotation::NodeNote, name, text.trimmed());
                    });
}

void NodesSection::editGroup()
{
    const QMap<QString, QString> groups = session().annotations()[Annotation::NodeGroup];
    askForChoice(this, tr("Add to Group"), tr("New or existing group for %1:").arg(nodeCount(selectedKeys().size())),
                 groups.keys(), [this, groups, names = selectedKeys()](const QString& typed) {
                     const QString group = typed.trimmed();
                     session().annotate(Annotation::NodeGroup, group,
                                        foldHostList(hostsNamedBy(groups[group]) + names));
                 });
}

} // namespace deck::gui
