#include "gui/configuration/QueuesPage.h"

#include "base/Text.h"
#include "gui/Actions.h"

namespace deck::gui {
namespace {

QList<QueueRow> queueRows(const Snapshot& snapshot)
{
    // A waiting job may name several queues.
    QHash<QString, QueueRow> counts;
    for (const Job& job : snapshot.jobs) {
        QueueRow& count = counts[job.queue];
        count.running += job.state == JobState::Running ? job.taskCount() : 0;
        count.waiting += job.isWaiting() ? job.taskCount() : 0;
    }
    QList<QueueRow> rows;
    for (const Queue& queue : snapshot.queues) {
        rows.append({queue});
        for (const auto& [names, count] : counts.asKeyValueRange()) {
            if (names.split(',').contains(queue.name)) {
                rows.last().running += count.running;
                rows.last().waiting += count.waiting;
            }
        }
    }
    return rows;
}

} // namespace

QueuesPage::QueuesPage(Session& session) : ListSection(session, tr("Queues"), icon("jobs"), columns())
{
    setObjectName("queuesPage");
    const auto names = [this] { return selectedKeys(); };
    addActionGroup(tr("Selected queues"));
    m_open = addCommand("open", tr("&Open Queue…"), icon("online"),
                        [this] { proposeQueueSwitch(window(), this->session(), selectedKeys(), true); });
    m_close = addCommand("close", tr("&Close Queue…"), icon("offline"),
                         [this] { proposeQueueSwitch(window(), this->session(), selectedKeys(), false); });
    addWizards(ToolPlace::Queues, names);
    addActionGroup(tr("Pivot to"));
    m_pivots << addPivot(SectionId::Nodes, "queue", names) << addPivot(SectionId::Jobs, "queue", names)
             << addPivot(SectionId::Operations, "object", names);
    addListCommands({});
    connect(&session, &Session::snapshotChanged, this, &QueuesPage::showQueues);
}

QList<Column<QueueRow>> QueuesPage::columns()
{
    const auto count = [](const char* key, const QString& title, const std::function<int(const QueueRow&)>& read) {
        return Column<QueueRow>{key, title, 8, [=](const QueueRow& row) { return QLocale().toString(read(row)); },
                                read};
    };
    return {
        {"queue", tr("Queue"), 14, [](const QueueRow& row) { return row.queue.name; }},
        {"state",
         tr("State"),
         17,
         [](const QueueRow& row) { return stateText(row.queue); },
         {},
         [](const QueueRow& row) { return icon(row.queue.state == QueueState::Open ? "done" : "offline"); }},
        {"default", tr("Default"), 7, [](const QueueRow& row) { return row.queue.isDefault ? tr("Yes") : QString(); }},
        count("count", tr("Nodes"), [](const QueueRow& row) { return row.queue.nodeCount; }),
        count("cores", tr("Cores"), [](const QueueRow& row) { return row.queue.cores; }),
        count("running", tr("Running"), &QueueRow::running),
        count("waiting", tr("Waiting"), &QueueRow::waiting),
        {"limit", tr("Time limit"), 11,
         [](const QueueRow& row) { return row.queue.timeLimit ? formatDuration(*row.queue.timeLimit) : QString(); }},
        Column<QueueRow>{"nodes", tr("Host list"), 14, [](const QueueRow& row) { return row.queue.nodes; }}.asList(),
    };
}

void QueuesPage::showQueues()
{
    setWindowTitle(session().words().queues);
    load([title = windowTitle(), snapshot = session().sharedSnapshot()]() -> Listing {
        ListingOf<QueueRow> listing(queueRows(*snapshot), columns(),
                                    snapshot->time.isValid() ? tr("The cluster has no queues.")
                                                             : tr("The queues have not been read yet."));
        listing.add({}, title, "jobs");
        return listing;
    });
}

void QueuesPage::showSelection()
{
    const QList<QueueRow> rows = selection();
    const QString unselected = rows.isEmpty() ? tr("Select queues first.") : QString();
    for (QAction* action : {m_open, m_close})
        setObstacle(action, obstacleToChanges(Feature::QueueSwitch, unselected));
    for (QAction* pivot : m_pivots)
        setObstacle(pivot, unselected);
    if (rows.size() != 1)
        return details().display(Document().paragraph(tr("Select a queue to see its details.")));
    const Queue& queue = rows.first().queue;
    QStringList troubled;
    for (const QueueInstance& instance : queue.instances) {
        if (!instance.letters.isEmpty())
            troubled << instance.name() + ": " + instance.conditions().join("; ");
    }
    details().display(Document()
                          .heading(queue.name)
                          .properties({{tr("State"), stateText(queue)},
                                       {tr("Scheduler's state"), queue.schedulerState},
                                       {tr("Nodes"), queue.nodes.left(1000)}})
                          .bullets(firstOf(troubled, 50)));
}

} // namespace deck::gui
