#include "gui/jobs/JobsSection.h"

#include "base/Text.h"
#include "gui/Actions.h"
#include "gui/jobs/JobDetails.h"
#include "gui/jobs/JobEditDialog.h"
#include "gui/jobs/ReservationsPane.h"
#include "gui/widgets/Banner.h"
#include "gui/widgets/Dialogs.h"
#include "gui/widgets/Documents.h"
#include "gui/widgets/PeriodChooser.h"
#include "procedures/JobHistory.h"
#include "procedures/diagnose/Logs.h"

#include <QAction>

namespace deck::gui {

JobsSection::JobsSection(Session& session)
    : ListSection(session, label(SectionId::Jobs), icon(SectionId::Jobs), jobColumns()),
      m_reservations(new ReservationsPane(session)), m_period(new PeriodChooser), m_caveat(new Banner)
{
    setObjectName("jobsSection");
    addViewTab(tr("Reservations"), m_reservations);
    addDetailTabs({tr("Properties"), tr("Tasks"), tr("Output"), tr("Log"), tr("Raw Output")});
    addAboveList(m_caveat);
    addAboveList(m_period);
    m_period->hide();
    addActions();

    connect(m_period, &PeriodChooser::changed, this, &JobsSection::loadFinished);
    connect(&list(), &ListView::markClicked, this, &JobsSection::toggleArray);
    connect(&list(), &QAbstractItemView::activated, this, [this](const QModelIndex& index) { activate(index.row()); });
    connect(&session, &Session::snapshotChanged, this, &JobsSection::showSnapshot);
    connect(&session, &Session::annotationsChanged, this, &JobsSection::showSnapshot);
    connect(&session, &Session::refreshAsked, this, &JobsSection::loadFinished);
    connect(&session, &Session::clusterChanged, this, [this] {
        m_options = {m_options.showsOnlyTasks};
        m_finished->setChecked(false);
        m_loadingFinished.abandon();
    });
}

void JobsSection::addActions()
{
    const auto ids = [this] { return selectedKeys(); };
    const auto addChange = [this](const char* name, const QString& text, const char* mark, JobAction action) {
        return addCommand(name, text, icon(mark),
                          [this, action] { proposeJobAction(window(), session(), action, selectedKeys()); });
    };
    addActionGroup(tr("Selected jobs"));
    m_hold = addChange("hold", tr("&Hold…"), "offline", JobAction::Hold);
    m_hold->setShortcut(Qt::CTRL | Qt::Key_D);
    m_release = addChange("release", tr("&Release…"), "online", JobAction::Release);
    m_release->setShortcut(Qt::CTRL | Qt::Key_U);
    m_priority = addCommand("setPriority", tr("Change Pr&iority…"), icon("priority"),
                            [this] { askForPriority(window(), session(), selectedKeys()); });
    m_edit = addCommand("editJobs", tr("Edit Jobs…"), icon("note"),
                        [this] { askToEditJobs(window(), session(), selectedKeys()); });
    m_requeue = addChange("requeue", tr("Re&queue…"), "undo", JobAction::Requeue);
    m_cancel = addChange("cancel", tr("Ca&ncel Jobs…"), "retire", JobAction::Cancel);
    addActionGroup({});
    m_force = addCommand("forceDeletion", tr("Delete by Force…"), icon("retire"),
                         [this] { proposeForce(window(), session(), selectedKeys()); });
    addActionGroup(tr("Pivot to"));
    m_toNodes = addPivot(SectionId::Nodes, "node", [this] { return selectedNodes(); });
    m_needSelection << addPivot(SectionId::Diagnostics, "subject", ids)
                    << addPivot(SectionId::Operations, "object", ids);
    addActionGroup(tr("Wizards"));
    addWizards(ToolPlace::Jobs, ids);
    addActionGroup(tr("View"));
    addCommand("expandArrays", tr("Show &Array Tasks"), icon("jobs"), [this] {
        m_options.showsOnlyTasks = !m_options.showsOnlyTasks;
        showSnapshot();
    })->setCheckable(true);
    m_finished = addCommand("finished", tr("&Show Finished Jobs"), icon("done"), [this] { loadFinished(); });
    m_finished->setCheckable(true);
    addListCommands(tr("&Copy Job Ids"), Annotation::JobFilter);
}

void JobsSection::showSnapshot()
{
    m_options.words = session().words();
    load([snapshot = session().sharedSnapshot(), options = m_options, annotations = session().annotations()] {
        return jobListing(snapshot, options, annotations);
    });
}

void JobsSection::loadFinished()
{
    m_loadingFinished.abandon();
    m_period->setVisible(m_finished->isChecked());
    m_caveat->hide();
    if (!m_finished->isChecked() || !session().cluster()) {
        if (!std::exchange(m_options.finished, {}).isEmpty())
            showSnapshot();
        return;
    }
    m_loadingFinished.start([cluster = *session().cluster(), period = m_period->period()](
                                const Stop& stop) { return jobsEndedIn(cluster, period, stop); },
                            [this](const Result<JobHistory>& history) {
                                if (!history)
                                    m_caveat->showError(history.error());
                                else if (!history->caveat.isEmpty())
                                    m_caveat->showMessage(Banner::Tone::Information, history->caveat);
                                m_options.finished = history ? history->jobs : QList<FinishedJob>();
                                showSnapshot();
                            });
}

void JobsSection::activate(int position)
{
    const JobRow& row = rowAt(position);
    if (row.fold == JobRow::Fold::Closed || row.fold == JobRow::Fold::Open)
        toggleArray(position);
    else
        openTool(window(), session(), {Tool::Why, {row.job->id.text}});
}

void JobsSection::toggleArray(int position)
{
    const JobRow& row = rowAt(position);
    if (row.fold != JobRow::Fold::Closed && row.fold != JobRow::Fold::Open)
        return;
    if (!m_options.openArrays.remove(row.job->id.text))
        m_options.openArrays << row.job->id.text;
    showSnapshot();
}

QStringList JobsSection::selectedNodes() const
{
    QSet<QString> lists;
    for (const JobRow& row : selection())
        lists << row.job->nodes;
    return hostsNamedBy(lists.values().join(','));
}

void JobsSection::showSelection()
{
    const QList<JobRow> rows = selection();
    const auto unless = [&](const QString& obstacle, const auto& test) {
        return std::ranges::any_of(rows, test, [](const JobRow& row) -> const Job& { return *row.job; }) ? QString()
                                                                                                         : obstacle;
    };
    const auto has = [](JobState state) {
        return [state](const Job& job) { return job.state == state || job.tasksByState.contains(state); };
    };
    const QString noneWaits = unless(tr("Select jobs that are waiting."),
                                     [&](const Job& job) { return job.isWaiting() || has(JobState::Pending)(job); });
    const QString unselected = rows.isEmpty() ? tr("Select jobs first.") : QString();
    setObstacle(m_hold, obstacleToChanges(noneWaits.isEmpty(), noneWaits));
    setObstacle(m_release, obstacleToChanges(noneWaits.isEmpty(), noneWaits));
    setObstacle(m_priority, obstacleToChanges(Feature::Priority, noneWaits));
    setObstacle(m_requeue, obstacleToChanges(Feature::Requeue,
                                             unless(tr("Select jobs that are running."), has(JobState::Running))));
    const bool hasPresent = !std::ranges::all_of(rows, &JobRow::hasEnded);
    for (QAction* change : {m_cancel, m_edit})
        setObstacle(change, obstacleToChanges(hasPresent, tr("Select jobs that have not ended.")));
    setObstacle(m_force, obstacleToChanges(Feature::ForcedDeletion,
                                           unless(tr("Select jobs that have nodes."), [hasPresent](const Job& job) {
                                               return hasPresent && !job.nodes.isEmpty();
                                           })));
    setObstacle(m_toNodes,
                unless(tr("Select jobs that have nodes."), [](const Job& job) { return !job.nodes.isEmpty(); }));
    setObstacle(m_finished, obstacleToReadingPastJobs(session()));
    for (QAction* action : m_needSelection)
        setObstacle(action, unselected);

    if (rows.size() == 1)
        showDetails(rows.first());
    else if (rows.isEmpty())
        details().display(Document().paragraph(tr("Select a job to see its details.")));
    else
        details().display(Document().heading(tr("%Ln job(s)", nullptr, static_cast<int>(rows.size()))));
}

void JobsSection::showDetails(const JobRow& row)
{
    const Job& job = *row.job;
    const auto tab = static_cast<Tab>(detailTab());
    if (row.hasEnded() && (tab == Tab::Properties || tab == Tab::Output)) {
        const auto read = tab == Tab::Output ? endedJobOutput : endedJobProperties;
        return fetchDetails(job.id.text + " ended",
                            [job, read](const Cluster& cluster, const Stop& stop) { return read(job, cluster, stop); });
    }
    if (row.hasEnded() && tab == Tab::Raw)
        return details().display(
            Document().paragraph(tr("Job %1 has left the queue. Properties shows how it ended.").arg(job.id.text)));

    switch (tab) {
    case Tab::Properties: return details().display(jobProperties(job, session().words()));
    case Tab::Tasks:
        return fetchDetails(job.id.text,
                            [job, snapshot = session().sharedSnapshot()](const Cluster& cluster, const Stop& stop) {
                                return jobTasks(job, *snapshot, cluster, stop);
                            });
    case Tab::Output:
        return fetchDetails(job.id.text,
                            [job](const Cluster& cluster, const Stop& stop) { return jobOutput(job, cluster, stop); });
    case Tab::Log:
        return fetchDetails(job.id.text, [job](const Cluster& cluster, const Stop& stop) {
            return logDocument(logsOfJob(cluster, job.id, stop));
        });
    case Tab::Raw:
        return fetchDetails(job.id.text, [job](const Cluster& cluster, const Stop& stop) {
            return rawDocument(cluster.scheduler->read(fact::jobText, job, stop));
        });
    }
}

} // namespace deck::gui
