#pragma once

#include "gui/Session.h"
#include "model/Finding.h"

#include <QIcon>

/// The wizards and dialogs. The page of symptoms, the lists' menus, the command palette and findings all offer them
/// from one table, in ToolTable.cpp.
namespace deck::gui {

/// The lists that offer wizards, in their actions pane and their menus.
enum class ToolPlace { Nodes, Jobs, Queues, Settings };

/// These say why something cannot be done now, and are empty if it can.
QString obstacleToReading(const Session& session);
QString obstacleToChanges(const Session& session);
/// For what needs the jobs that have ended.
QString obstacleToReadingPastJobs(const Session& session);

/// What a tool is opened with.
struct ToolCall {
    QWidget* window;
    Session& session;
    Cluster cluster;     ///< Empty if the tool's obstacle lets it open without a connection.
    QStringList targets; ///< From a finding or a selection. A wizard must also open without any.
};

struct ToolEntry {
    QString key;   ///< Names its actions. A finding leads here if its Tool has the same key.
    QString label; ///< With its mnemonic.
    const char* iconName = "resume";
    QString symptom; ///< If set, the page of symptoms offers the tool under these words, with `help` below.
    QString help;
    QList<ToolPlace> places;
    std::optional<ToolPlace> takesSelectionOf;
    /// Such a tool is no wizard. Only a finding offers it, or a section that knows when its selection suits.
    bool needsTargets = false;
    std::function<QString(const Session&)> obstacle = obstacleToChanges;
    /// It returns at once, and the dialog deletes itself when closed.
    std::function<void(const ToolCall&)> open;
};

/// In the order of the page of symptoms and the menus.
QList<ToolEntry> toolTable();

/// For a tool that the table lacks, such as Tool::None, an entry whose obstacle says so.
ToolEntry entryOf(Tool tool);
ToolEntry entryOf(const QString& key);

/// If something stands in the way, these say so.
void openTool(QWidget* window, Session& session, const ToolEntry& tool, const QStringList& targets = {});
void openTool(QWidget* window, Session& session, const NextStep& step);

} // namespace deck::gui
