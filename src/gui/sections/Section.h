#pragma once

#include "gui/Tools.h"
#include "gui/widgets/ActionsPane.h"
#include "gui/widgets/FilterTree.h"
#include "gui/widgets/Manual.h"

#include <QSettings>

namespace deck::gui {

enum class SectionId { Start, Configuration, Nodes, Jobs, Diagnostics, Usage, Charts, Operations };

QString label(SectionId section);
QIcon icon(SectionId section);
/// Its address in the manual.
QString topicOf(SectionId section);

/// One section of the console. The main window places its tree and its actions.
class Section : public QWidget {
    Q_OBJECT

public:
    /// What Back and Forward return to.
    struct View {
        QString filter; ///< The key of an entry of the tree. Empty for the first.
        QString search;
    };

    Section(Session& session, const QString& title, const QIcon& icon);

    FilterTree* tree() const { return m_tree; }
    /// A group without a title is only for menus.
    virtual QList<ActionsPane::Group> actionGroups() const { return m_actionGroups; }

    virtual View view() const { return {m_tree->currentKey()}; }
    virtual void showView(const View& view) { m_tree->select(view.filter); }
    virtual void saveLayout(QSettings&) const {}
    virtual void restoreLayout(const QSettings&) {}

Q_SIGNALS:
    void pivotWanted(deck::gui::SectionId target, const deck::gui::Section::View& view);
    void actionGroupsChanged();

protected:
    Session& session() const { return m_session; }

    void addActionGroup(const QString& title) { m_actionGroups.append({title}); }
    /// To the latest group.
    virtual QAction* addCommand(const char* name, const QString& text, const QIcon& icon,
                                const std::function<void()>& run);
    /// An action whose enabling is left to the caller.
    QAction* addTool(const ToolEntry& tool, const std::function<QStringList()>& targets);
    /// Those that the table of tools puts in that place. Each is enabled whenever it can be opened.
    void addWizards(ToolPlace place, const std::function<QStringList()>& selected);

    /// An action that shows the rows of another section whose `field` is among these names.
    QAction* addPivot(SectionId target, const QString& field, const std::function<QStringList()>& names);

    /// Enables an action, or disables it with the reason as its tooltip.
    static void setObstacle(QAction* action, const QString& obstacle);
    /// Why a change cannot be made now: something about the cluster, or `otherwise` unless the action `applies`.
    QString obstacleToChanges(bool applies = true, const QString& otherwise = {}) const;
    /// The same for a change that needs a feature. `otherwise` is empty if the action applies.
    QString obstacleToChanges(Feature needed, const QString& otherwise) const;
    /// Why a note or anything else cannot be kept in the data folder: the window shows a snapshot, or `otherwise`.
    QString obstacleToKeeping(const QString& otherwise) const;

private:
    Session& m_session;
    FilterTree* m_tree = new FilterTree(this);
    QList<ActionsPane::Group> m_actionGroups;
};

} // namespace deck::gui
