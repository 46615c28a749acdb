#include "gui/sections/Section.h"

#include "base/HostList.h"
#include "gui/widgets/Icons.h"

#include <QAction>

namespace deck::gui {

QString label(SectionId section)
{
    switch (section) {
    case SectionId::Start: return Tr::tr("Overview");
    case SectionId::Configuration: return Tr::tr("Configuration");
    case SectionId::Nodes: return Tr::tr("Resource Management");
    case SectionId::Jobs: return Tr::tr("Job Management");
    case SectionId::Diagnostics: return Tr::tr("Diagnostics");
    case SectionId::Usage: return Tr::tr("Accounts and Usage");
    case SectionId::Charts: return Tr::tr("Charts and Reports");
    case SectionId::Operations: break;
    }
    return Tr::tr("Operations Log");
}

QIcon icon(SectionId section)
{
    constexpr std::array names{"start", "configuration", "nodes", "jobs", "diagnose", "accounts", "charts", "log"};
    return icon(names[static_cast<size_t>(section)]);
}

QString topicOf(SectionId section)
{
    switch (section) {
    case SectionId::Diagnostics: return "diagnostics.md";
    case SectionId::Usage: return "usage.md";
    case SectionId::Configuration: return "connecting.md";
    case SectionId::Charts: return "reports.md";
    case SectionId::Operations: return "safety.md#undo";
    default: return "console.md";
    }
}

Section::Section(Session& session, const QString& title, const QIcon& icon) : m_session(session)
{
    setWindowTitle(title);
    setWindowIcon(icon);
    m_tree->setAccessibleName(tr("Filters"));
}

QAction* Section::addCommand(const char* name, const QString& text, const QIcon& icon, const std::function<void()>& run)
{
    auto* action = new QAction(icon, text, this);
    action->setObjectName(name);
    connect(action, &QAction::triggered, this, run);
    m_actionGroups.last().actions << action;
    return action;
}

QAction* Section::addTool(const ToolEntry& tool, const std::function<QStringList()>& targets)
{
    return addCommand(qPrintable(tool.key), tool.label, icon(tool.iconName),
                      [this, tool, targets] { openTool(window(), m_session, tool, targets()); });
}

void Section::addWizards(ToolPlace place, const std::function<QStringList()>& selected)
{
    for (const ToolEntry& tool : toolTable()) {
        if (!tool.places.contains(place))
            continue;
        const bool takesSelection = tool.takesSelectionOf == place;
        QAction* action = addTool(tool, [=] { return takesSelection ? selected() : QStringList(); });
        connect(&m_session, &Session::statusChanged, action,
                [this, action, tool] { setObstacle(action, tool.obstacle(m_session)); });
    }
}

QAction* Section::addPivot(SectionId target, const QString& field, const std::function<QStringList()>& names)
{
    const QMap<SectionId, QString> texts{{SectionId::Nodes, tr("Their Nodes")},
                                         {SectionId::Jobs, tr("Their Jobs")},
                                         {SectionId::Diagnostics, tr("Their Findings")},
                                         {SectionId::Operations, tr("Their Operations")}};
    return addCommand("pivot", texts[target], icon(target), [=, this] {
        Q_EMIT pivotWanted(target, {{}, field + '=' + foldHostList(names())});
    });
}

void Section::setObstacle(QAction* action, const QString& obstacle)
{
    action->setEnabled(obstacle.isEmpty());
    action->setToolTip(obstacle);
}

QString Section::obstacleToChanges(bool applies, const QString& otherwise) const
{
    const QString obstacle = gui::obstacleToChanges(m_session);
    return obstacle.isEmpty() && !applies ? otherwise : obstacle;
}

QString Section::obstacleToChanges(Feature needed, const QString& otherwise) const
{
    const QString lack = m_session.cluster() ? m_session.cluster()->scheduler->lacks(needed) : QString();
    return obstacleToChanges(false, lack.isEmpty() ? otherwise : lack);
}

QString Section::obstacleToKeeping(const QString& otherwise) const
{
    return m_session.isSnapshot() ? tr("Nothing can be stored in a snapshot.") : otherwise;
}

} // namespace deck::gui
