#include "gui/Tools.h"

#include "gui/widgets/Dialogs.h"

namespace deck::gui {

QString obstacleToReading(const Session& session)
{
    return session.cluster() ? QString() : Tr::tr("The cluster is not connected.");
}

QString obstacleToChanges(const Session& session)
{
    if (session.isSnapshot())
        return Tr::tr("A snapshot is read-only.");
    return session.cluster() && session.profile()->readOnly ? Tr::tr("The cluster is read-only.")
                                                            : obstacleToReading(session);
}

QString obstacleToReadingPastJobs(const Session& session)
{
    return session.isSnapshot() ? Tr::tr("A snapshot does not hold the job history.") : obstacleToReading(session);
}

ToolEntry entryOf(Tool tool)
{
    return entryOf(toolKeys[tool]);
}

ToolEntry entryOf(const QString& key)
{
    for (const ToolEntry& entry : toolTable()) {
        if (entry.key == key)
            return entry;
    }
    return {.label = Tr::tr("Open the &Wizard…"),
            .obstacle = [](const Session&) { return Tr::tr("No wizard deals with this."); }};
}

void openTool(QWidget* window, Session& session, const ToolEntry& tool, const QStringList& targets)
{
    if (const QString obstacle = tool.obstacle(session); !obstacle.isEmpty())
        return showError(window, {ErrorKind::Refused, obstacle});
    tool.open(
        {.window = window, .session = session, .cluster = session.cluster().value_or(Cluster()), .targets = targets});
}

void openTool(QWidget* window, Session& session, const NextStep& step)
{
    openTool(window, session, entryOf(step.tool), step.targets);
}

} // namespace deck::gui
