#pragma once

#include "gui/Tools.h"
#include "gui/widgets/ActionsPane.h"
#include "gui/widgets/FilterTree.h"

namespace deck::gui {

/// One section of the console. The main window places its tree and its actions.
class Section : public QWidget {
    Q_OBJECT

public:
    Section(Session& session, const QString& title, const QIcon& icon);

    FilterTree* tree() const { return m_tree; }
    const QList<ActionsPane::Group>& actionGroups() const { return m_actionGroups; }

protected:
    Session& session() const { return m_session; }

    void addActionGroup(const QString& title) { m_actionGroups.append({title}); }
    /// To the latest group.
    virtual QAction* addCommand(const char* name, const QString& text, const QIcon& icon,
                                const std::function<void()>& run);
    /// An action whose enabling is left to the caller.
    QAction* addTool(Tool tool, const std::function<QStringList()>& targets);
    /// An action that is enabled whenever the tool can be opened.
    void addWizard(
        Tool tool, const std::function<QStringList()>& targets = [] { return QStringList(); });

    /// Enables an action, or disables it with the reason as its tooltip.
    static void setObstacle(QAction* action, const QString& obstacle);
    /// Why a change cannot be made now: something about the cluster, or `otherwise` unless the action `applies`.
    QString obstacleToChanges(bool applies = true, const QString& otherwise = {}) const;

private:
    Session& m_session;
    FilterTree* m_tree = new FilterTree(this);
    QList<ActionsPane::Group> m_actionGroups;
};

} // namespace deck::gui
