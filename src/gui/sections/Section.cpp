#include "gui/sections/Section.h"

#include <QAction>

namespace deck::gui {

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

QAction* Section::addTool(Tool tool, const std::function<QStringList()>& targets)
{
    return addCommand(qPrintable(toolKeys[tool]), label(tool), icon(tool), [this, tool, targets] {
        openTool(window(), m_session, {tool, targets()});
    });
}

void Section::addWizard(Tool tool, const std::function<QStringList()>& targets)
{
    QAction* action = addTool(tool, targets);
    connect(&m_session, &Session::statusChanged, action,
            [this, action, tool] { setObstacle(action, obstacleTo(tool, m_session)); });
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

} // namespace deck::gui
