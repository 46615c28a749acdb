#pragma once

#include "gui/Session.h"
#include "gui/widgets/ActionsPane.h"
#include "gui/widgets/DocumentView.h"
#include "gui/widgets/FilterTree.h"
#include "gui/widgets/ListView.h"

namespace Ui {
class Section;
}

namespace deck::gui {

/// One section of the console: a list above its details. The main window places its tree and its actions.
class Section : public QWidget {
    Q_OBJECT

public:
    Section(Session& session, const QString& title, const QIcon& icon);
    ~Section() override;

    FilterTree* tree() const { return m_tree; }
    const QList<ActionsPane::Group>& actionGroups() const { return m_actionGroups; }

protected:
    Session& session() const { return m_session; }
    ListView& list() const;
    DocumentView& details() const;
    QString searchText() const;
    void setHeading(const QString& filter, int count);

    void addActionGroup(const QString& title) { m_actionGroups.append({title}); }
    /// To the latest group, and to the list's context menu.
    QAction* addCommand(const char* name, const QString& text, const QIcon& icon, const std::function<void()>& run);
    /// An action that opens a ChangeWizard, and is enabled while the cluster can be changed.
    template <typename Wizard>
    QAction* addWizard(const char* name, const QString& text, const QIcon& icon)
    {
        QAction* action =
            addCommand(name, text, icon, [this] { (new Wizard(window(), m_session, *m_session.cluster()))->show(); });
        connect(&m_session, &Session::statusChanged, action,
                [this, action] { setObstacle(action, obstacleToChanges()); });
        return action;
    }
    /// Enables an action, or disables it with the reason as its tooltip.
    static void setObstacle(QAction* action, const QString& obstacle);
    /// Why a change cannot be made now: something about the cluster, or `otherwise` unless the action `applies`.
    QString obstacleToChanges(bool applies = true, const QString& otherwise = {}) const;

    /// Why a wizard that only reads at first cannot open: no connection, or a scheduler without that feature.
    QString obstacleTo(Feature feature) const;

    /// The filter or the search text has changed.
    virtual void refilter() = 0;
    /// The selection, or what the actions depend on, has changed.
    virtual void showSelection() = 0;

private:
    Session& m_session;
    std::unique_ptr<Ui::Section> m_ui;
    FilterTree* m_tree = new FilterTree(this);
    QList<ActionsPane::Group> m_actionGroups;
};

} // namespace deck::gui
