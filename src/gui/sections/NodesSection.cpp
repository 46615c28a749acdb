#include "gui/sections/NodesSection.h"

#include "core/HostList.h"
#include "gui/PlanDialog.h"
#include "gui/widgets/Icons.h"
#include "procedures/NodeActions.h"

#include "procedures/autoscale/GroupChanges.h"
#include <QClipboard>
#include <QGuiApplication>

namespace deck::gui {
namespace {

QString share(int used, int total)
{
    return total > 0 ? QString("%L1 / %L2").arg(used).arg(total) : QString();
}

QString loadText(const Node& node)
{
    return node.load ? QLocale().toString(*node.load, 'f', 2) : QString();
}

} // namespace

NodesSection::NodesSection(Session& session) : ListSection(session, tr("Resource Management"), icon("nodes"), columns())
{
    setObjectName("nodesSection");
    addActionGroup(tr("Selected nodes"));
    const auto names = [this] { return selectedNames(); };
    m_offline = addTool(Tool::Offline, names);
    m_online = addTool(Tool::Online, names);
    m_retire = addCommand("retire", tr("&Retire…"), icon("retire"), [this] { retire(); });
    m_copy = addCommand("copyNames", tr("&Copy Host List"), icon("copy"),
                        [this] { QGuiApplication::clipboard()->setText(foldHostList(selectedNames())); });
    m_copy->setShortcut(QKeySequence::Copy);
    m_copy->setShortcutContext(Qt::WidgetShortcut);
    addActionGroup(tr("Wizards"));
    addWizard(Tool::Bisect, names);
    addWizard(Tool::Thresholds);
    addWizard(Tool::Strays, names);
    addWizard(Tool::Scaling);
    addWizard(Tool::Sizing);
    connect(&session, &Session::snapshotChanged, this, &NodesSection::showSnapshot);
}

QList<Column<Node>> NodesSection::columns()
{
    return {
        {tr("Node"), 11, &Node::name},
        {tr("State"), 13, qOverload<const Node&>(stateText), {}, [](const Node& node) { return icon(node.state); }},
        {tr("Cores"), 8, [](const Node& node) { return share(node.coresInUse, node.cores); }, &Node::coresInUse},
        {tr("Load"), 6, loadText, [](const Node& node) { return node.load.value_or(-1); }},
        {tr("Memory"), 10, [](const Node& node) { return formatSize(node.memory); },
         [](const Node& node) { return static_cast<double>(node.memory.count); }},
        {tr("GPUs"), 6, [](const Node& node) { return share(node.gpusInUse, node.gpus); }, &Node::gpus},
        {tr("Queues"), 11, [](const Node& node) { return node.queues.join(", "); }},
        {tr("Features"), 11, [](const Node& node) { return node.features.join(", "); }},
        {tr("Reason"), 16, &Node::reason},
    };
}

void NodesSection::showSnapshot()
{
    const Snapshot& snapshot = session().snapshot();
    QList<Filter<Node>> filters{
        {{{}, tr("All nodes"), icon("nodes")}, [](const Node&) { return true; }},
        {{{}, tr("Out of service"), icon("warning")}, [](const Node& node) { return !node.inService(); }},
    };
    for (const NodeState state : nodeStateKeys.values()) {
        const auto isInState = [state](const Node& node) { return node.state == state; };
        if (state <= NodeState::Down || std::ranges::any_of(snapshot.nodes, isInState))
            filters.append({{tr("By state"), label(state), icon(state)}, isInState});
    }
    addFiltersByValue<Node>(filters, tr("By queue"), snapshot.nodes, &Node::queues);
    addFiltersByValue<Node>(filters, tr("By feature"), snapshot.nodes, &Node::features);
    for (const Reservation& reservation : snapshot.reservations) {
        const QStringList names = expandHostList(reservation.nodes).value_or(QStringList());
        filters.append(
            {{tr("By reservation"), reservation.name},
             [members = QSet(names.begin(), names.end())](const Node& node) { return members.contains(node.name); }});
    }
    setRows(snapshot.nodes, filters,
            snapshot.time.isValid() ? tr("The cluster has no nodes.") : tr("The nodes have not been read yet."));
}

void NodesSection::showSelection()
{
    const QList<Node> nodes = selection();
    setObstacle(m_offline,
                obstacleToChanges(!std::ranges::all_of(nodes, &Node::offline), tr("Select nodes that are online.")));
    setObstacle(m_online,
                obstacleToChanges(
                    std::ranges::any_of(nodes, [](const Node& node) { return !deck::bringOnline(node).isEmpty(); }),
                    tr("Select nodes that are offline or down.")));
    setObstacle(m_copy, nodes.isEmpty() ? tr("Select nodes first.") : QString());
    setObstacle(m_retire, obstacleToChanges(!nodes.isEmpty(), tr("Select idle nodes of a scaling group.")));

    if (nodes.size() == 1)
        details().display(describeNode(nodes.first()));
    else if (nodes.isEmpty())
        details().display(Document().paragraph(tr("Select a node to see its details.")));
    else
        details().display(Document().heading(nodeCount(nodes.size())).paragraph(foldHostList(selectedNames())));
}

Document NodesSection::describeNode(const Node& node) const
{
    QStringList reservations;
    for (const Reservation& reservation : session().snapshot().reservations) {
        if (expandHostList(reservation.nodes).value_or(QStringList()).contains(node.name))
            reservations << tr("%1, from %2").arg(reservation.name, formatTime(reservation.start));
    }
    return Document().heading(node.name).properties(
        {
            {tr("State"), stateText(node)},
            {tr("Scheduler's state"), node.schedulerState},
            {tr("Reason"), node.reason},
            {tr("Set by"), node.reasonAuthor},
            {tr("Since"), formatTime(node.reasonTime)},
            {tr("Cores in use"), share(node.coresInUse, node.cores)},
            {tr("Load"), loadText(node)},
            {tr("Memory in use"), formatSize(node.memoryInUse) + " / " + formatSize(node.memory)},
            {tr("GPUs in use"), share(node.gpusInUse, node.gpus)},
            {tr("Queues"), node.queues.join(", ")},
            {tr("Features"), node.features.join(", ")},
            {tr("Reservations"), reservations.join('\n')},
            {tr("Version"), node.version},
            {tr("Booted"), formatTime(node.bootTime)},
            {tr("System"), node.system},
        },
        2);
}

QStringList NodesSection::selectedNames() const
{
    QStringList names;
    for (const Node& node : selection())
        names << node.name;
    return names;
}

void NodesSection::retire()
{
    PlanDialog::propose(this, session(), *session().cluster(),
                        [names = selectedNames()](const Cluster& cluster, const Stop& stop) {
                            return autoscale::planRetirement(cluster, names, stop);
                        });
}

} // namespace deck::gui
