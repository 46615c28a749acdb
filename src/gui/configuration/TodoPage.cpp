#include "gui/configuration/TodoPage.h"

#include "base/Text.h"

#include <QAction>

namespace deck::gui {

TodoPage::TodoPage(Session& session, QAction* addCluster)
    : ListSection(
          session, tr("To-do list"), icon("done"),
          {{"task",
            tr("Task"),
            44,
            &Todo::task,
            {},
            [](const Todo& todo) { return icon(todo.isDone ? "done" : "todo"); }},
           {"status", tr("Status"), 30, [](const Todo& todo) { return todo.isDone ? tr("Done") : todo.status; }}}),
      m_addCluster(addCluster)
{
    setObjectName("todoPage");
    list().setSelectionMode(QAbstractItemView::SingleSelection);
    addActionGroup(tr("Selected task"));
    m_start = addCommand("startTask", tr("&Go to It"), icon("forward"), [this] { selection().first().start(); });
    connect(&list(), &QAbstractItemView::activated, m_start, &QAction::trigger);
    connect(&session, &Session::statusChanged, this, &TodoPage::reload);
}

void TodoPage::showEvent(QShowEvent*)
{
    reload();
}

void TodoPage::reload()
{
    if (isVisible() && session().profile())
        m_reading.start(
            [history = session().history(), id = session().profile()->id](const Stop&) {
                return history->findings.latest(id).value_or(Diagnosis());
            },
            [this](const Diagnosis& diagnosis) { setRows(session().feed() ? tasks(diagnosis) : QList<Todo>(), {}); });
}

QList<Todo> TodoPage::tasks(const Diagnosis& diagnosis)
{
    const auto goTo = [this](SectionId section, const QString& search = {}) {
        return [=, this] { Q_EMIT pivotWanted(section, {{}, search}); };
    };
    const auto counted = [](const QString& task, qsizetype count, const std::function<void()>& start) {
        return Todo{task, count == 0, tr("%L1 left").arg(count), start};
    };
    const Feed& feed = *session().feed();
    const QList<OperationRecord>& operations = session().operations();
    const auto isFault = [](const Finding& finding) { return !finding.isMuted && finding.severity == Severity::Error; };
    const auto isBroken = [](const Node& node) { return healthOf(node) == Health::Error; };
    return {
        {tr("Add your own cluster"), session().clusters().size() > 1, tr("There is only the practice cluster"),
         [this] { m_addCluster->trigger(); }},
        {tr("Connect to %1").arg(feed.profile().title()), feed.hasAnswered() && !feed.error(),
         feed.error() ? feed.error()->message : tr("Connecting…"), [this] { session().reconnect(); }},
        {tr("Run a diagnosis each week"),
         diagnosis.time.isValid() && diagnosis.time.daysTo(QDateTime::currentDateTime()) < 7,
         diagnosis.time.isValid() ? tr("Last run: %1").arg(formatTime(diagnosis.time)) : tr("Never run"),
         goTo(SectionId::Diagnostics)},
        counted(tr("Fix the faults that the diagnosis found"), std::ranges::count_if(diagnosis.findings, isFault),
                goTo(SectionId::Diagnostics)),
        counted(tr("Repair the unhealthy nodes"), std::ranges::count_if(feed.snapshot()->nodes, isBroken),
                goTo(SectionId::Nodes, "health:" + label(Health::Error))),
        counted(tr("Restore or resume interrupted operations"),
                std::ranges::count(operations, OperationStatus::Interrupted, &OperationRecord::status),
                goTo(SectionId::Operations, "status:" + label(OperationStatus::Interrupted))),
        counted(tr("Revert or keep temporary changes that are due"),
                std::ranges::count_if(operations, &OperationRecord::isDueForReverting), goTo(SectionId::Operations)),
    };
}

void TodoPage::showSelection()
{
    const QList<Todo> selected = selection();
    setObstacle(m_start, selected.isEmpty() ? tr("Select a task first.") : QString());
    details().display(
        Document().paragraph(tr("This list updates automatically. Double-click a task to go where you can do it.")));
}

} // namespace deck::gui
