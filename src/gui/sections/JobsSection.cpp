#include "gui/sections/JobsSection.h"

#include "core/Text.h"
#include "gui/widgets/Icons.h"

#include <QAction>
#include <QClipboard>
#include <QGuiApplication>

namespace deck::gui {

JobsSection::JobsSection(Session& session) : ListSection(session, tr("Job Management"), icon("jobs"), columns())
{
    setObjectName("jobsSection");
    addActionGroup(tr("Selected jobs"));
    m_copy = addCommand("copyIds", tr("&Copy Job Ids"), icon("copy"), [this] { copyIds(); });
    m_copy->setShortcut(QKeySequence::Copy);
    m_copy->setShortcutContext(Qt::WidgetShortcut);
    addActionGroup(tr("Wizards"));
    const auto ids = [this] { return idsOfJobs(selection()); };
    addWizard(Tool::Why, ids);
    addWizard(Tool::Priority, [ids] { return ids().mid(0, 2); });
    addWizard(Tool::Errors);
    addWizard(Tool::Thresholds);
    addWizard(Tool::Deferral);
    addActionGroup(tr("View"));
    m_expand = addCommand("expandArrays", tr("Show Array &Tasks"), icon("jobs"), [this] { showSnapshot(); });
    m_expand->setCheckable(true);
    connect(&session, &Session::snapshotChanged, this, &JobsSection::showSnapshot);
}

QList<Column<Job>> JobsSection::columns()
{
    return {
        {tr("Job"), 8, [](const Job& job) { return job.id.text; }},
        {tr("Name"), 14, &Job::name},
        {tr("State"), 10, qOverload<const Job&>(stateText), {}, [](const Job& job) { return icon(job.state); }},
        {tr("User"), 7, &Job::user},
        {tr("Queue"), 6, &Job::queue},
        {tr("Cores"), 5, [](const Job& job) { return QLocale().toString(job.cores); }, &Job::cores},
        {tr("Run time"), 10,
         [](const Job& job) { return job.started.isValid() ? formatDuration(job.runTime) : QString(); },
         [](const Job& job) { return static_cast<double>(job.runTime.count()); }},
        {tr("Nodes or reason"), 13, [](const Job& job) { return job.nodes.isEmpty() ? job.reason : job.nodes; }},
        {tr("Array tasks"), 12, tasksText},
    };
}

void JobsSection::showSnapshot()
{
    const QList<Job>& jobs = session().snapshot().jobs;
    if (jobs.isEmpty())
        showJobs({});
    m_arranging.start(
        [jobs, expand = m_expand->isChecked()](const Stop&) { return expand ? expandArrays(jobs) : foldArrays(jobs); },
        [this](const QList<Job>& arranged) { showJobs(arranged); });
}

void JobsSection::showJobs(const QList<Job>& jobs)
{
    QList<Filter<Job>> filters{{{{}, tr("All jobs"), icon("jobs")}, [](const Job&) { return true; }}};
    for (const JobState state : jobStateKeys.values()) {
        const auto isInState = [state](const Job& job) {
            return job.state == state || job.tasksByState.contains(state);
        };
        if (state == JobState::Running || state == JobState::Pending || std::ranges::any_of(jobs, isInState))
            filters.append({{tr("By state"), label(state), icon(state)}, isInState});
    }
    filters.append({{tr("By state"), tr("Held"), icon("offline")}, &Job::held});
    addFiltersByValue<Job>(filters, tr("By queue"), jobs, [](const Job& job) { return job.queue.split(','); });
    addFiltersByValue<Job>(filters, tr("By user"), jobs, [](const Job& job) { return QStringList{job.user}; });
    setRows(jobs, filters,
            session().snapshot().time.isValid() ? tr("No job is waiting or running.")
                                                : tr("The jobs have not been read yet."));
}

void JobsSection::showSelection()
{
    const QList<Job> jobs = selection();
    setObstacle(m_copy, jobs.isEmpty() ? tr("Select jobs first.") : QString());
    if (jobs.size() != 1)
        return details().display(Document().paragraph(tr("Select one job to see its details.")));

    const Job& job = jobs.first();
    if (m_tasksOf != job.id)
        fetchTasks(job);
    details().display(Document()
                          .heading(tr("Job %1").arg(job.id.text))
                          .properties(
                              {
                                  {tr("Name"), job.name},
                                  {tr("State"), stateText(job)},
                                  {tr("Scheduler's state"), job.schedulerState},
                                  {tr("Reason"), job.reason},
                                  {tr("Array tasks"), tasksText(job)},
                                  {tr("User"), job.user},
                                  {tr("Account"), job.account},
                                  {tr("Queue"), job.queue},
                                  {tr("Priority"), QLocale().toString(job.priority)},
                                  {tr("Cores"), QLocale().toString(job.cores)},
                                  {tr("Nodes"), job.nodes.isEmpty() ? nodeCount(job.nodeCount) : job.nodes},
                                  {tr("Submitted"), formatTime(job.submitted)},
                                  {tr("Started"), formatTime(job.started)},
                                  {tr("Time limit"), job.timeLimit ? formatDuration(*job.timeLimit) : tr("None")},
                                  {tr("Folder"), job.directory},
                              },
                              2)
                          .bullets(m_taskLines));
}

void JobsSection::fetchTasks(const Job& job)
{
    // A poll lists an array's tasks, but of other jobs it has only their counts.
    m_tasksOf = job.id;
    m_taskLines.clear();
    m_fetchingTasks.abandon();
    if (job.array || job.tasksByState.isEmpty() || !session().cluster())
        return;
    m_fetchingTasks.start(
        [scheduler = session().cluster()->scheduler, job](const Stop& stop) -> QStringList {
            const Result<QList<Job>> tasks = scheduler->tasksOf({job}, stop);
            if (!tasks)
                return {tasks.error().message};
            QStringList lines;
            for (const Job& task : *tasks)
                lines << tr("Task %1: %2")
                             .arg(task.id.text,
                                  QStringList{stateText(task), task.nodes, task.reason}.join(' ').simplified());
            return firstOf(lines, 200);
        },
        [this](const QStringList& lines) {
            m_taskLines = lines;
            showSelection();
        });
}

void JobsSection::copyIds() const
{
    QGuiApplication::clipboard()->setText(idsOfJobs(selection()).join(','));
}

} // namespace deck::gui
