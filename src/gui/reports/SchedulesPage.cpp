#include "gui/reports/SchedulesPage.h"

#include "base/Text.h"
#include "gui/reports/MailDialog.h"
#include "gui/reports/ScheduleDialog.h"
#include "gui/reports/Unattended.h"
#include "gui/widgets/Banner.h"
#include "gui/widgets/Dialogs.h"
#include "procedures/Retention.h"
#include "reports/Catalogue.h"
#include "reports/Delivery.h"
#include "reports/Timer.h"

namespace deck::gui {

SchedulesPage::SchedulesPage(Session& session)
    : ListSection(session, tr("Schedules"), icon("waiting"), columns()), m_state(new Banner), m_outcome(new Banner)
{
    setObjectName("schedulesPage");
    list().setSelectionMode(QAbstractItemView::SingleSelection);
    addAboveList(m_state);
    addAboveList(m_outcome);
    addActionGroup(tr("Schedules"));
    const auto edit = [this](const Schedule& schedule) {
        auto* dialog = new ScheduleDialog(window(), this->session(), schedule);
        connect(dialog, &QDialog::finished, this, &SchedulesPage::reload);
        dialog->open();
    };
    addCommand("addSchedule", tr("&New Schedule…"), icon("add"), [edit] { edit({}); });
    m_edit =
        addCommand("editSchedule", tr("&Edit…"), icon("note"), [this, edit] { edit(selection().value(0).schedule); });
    connect(&list(), &QAbstractItemView::activated, m_edit, &QAction::trigger);
    m_send = addCommand("sendNow", tr("&Deliver Now"), icon("forward"), [this] {
        run({"send", selectedKeys().value(0)});
    });
    m_remove = addCommand("removeSchedule", tr("&Remove…"), icon("retire"), [this] {
        const QString id = selectedKeys().value(0);
        askToConfirm(this, tr("Remove Schedule"), tr("Remove schedule %1?").arg(id), tr("&Remove"), [this, id] {
            run({"remove", id});
        });
    });
    addActionGroup(tr("This computer"));
    m_install = addCommand("installTimer", tr("&Install the Timer"), icon("online"), [this] { run({"install"}); });
    m_uninstall = addCommand("removeTimer", tr("Remove the &Timer"), icon("offline"), [this] { run({"uninstall"}); });
    addCommand("mailSettings", tr("&Mail Settings…"), icon("configuration"),
               [this] { (new MailDialog(window(), this->session().history()))->open(); });
    addCommand("retention", tr("&Keep History For…"), icon("log"), [this] { askForRetention(); });
    connect(&session, &Session::snapshotChanged, this, &SchedulesPage::reload);
}

QList<Column<ScheduleRow>> SchedulesPage::columns()
{
    const auto mark = [](const ScheduleRow& row) {
        if (row.schedule.allRuns().isEmpty())
            return icon("waiting");
        return icon(row.schedule.allRuns().first().isDelivered ? "done" : "error");
    };
    return {{"id", tr("Id"), 4, [](const ScheduleRow& row) { return QString::number(qToUnderlying(row.schedule.id)); }},
            {"cluster", tr("Cluster"), 10, &ScheduleRow::cluster},
            {"report", tr("Report"), 16, [](const ScheduleRow& row) { return reports::label(row.schedule.kind); }},
            {"when", tr("When"), 28, [](const ScheduleRow& row) { return reports::timingText(row.schedule); }},
            {"to", tr("To"), 20, [](const ScheduleRow& row) { return reports::destinationText(row.schedule); }},
            {"last",
             tr("Last run"),
             20,
             [](const ScheduleRow& row) { return reports::outcomeText(row.schedule); },
             {},
             mark}};
}

Result<SchedulesPage::Overview> SchedulesPage::readOverview(const History& history)
{
    DECK_LET(schedules, history.schedules.all());
    DECK_LET(retention, history.schedules.retention());
    DECK_LET(problems, reports::loginProblems(history));
    Overview overview{{}, problems, reports::timer::installedWith(history.folder), retention};
    for (const Schedule& schedule : schedules)
        overview.rows.append({schedule, history.clusters.find(schedule.cluster).value_or(ClusterProfile()).name});
    return overview;
}

void SchedulesPage::showEvent(QShowEvent*)
{
    reload();
}

void SchedulesPage::reload()
{
    if (isVisible())
        m_reading.start([history = session().history()](const Stop&) { return readOverview(*history); },
                        [this](const Result<Overview>& overview) {
                            overview ? showOverview(*overview) : m_state->showError(overview.error());
                        });
}

void SchedulesPage::showOverview(const Overview& overview)
{
    m_retention = overview.retention;
    setRows(overview.rows,
            tr("No report is scheduled. Choose New Schedule to have a report delivered to a folder or by mail."));
    const bool hasTimer = !overview.timer.isEmpty();
    setObstacle(m_install, hasTimer ? tr("The timer is already installed.") : QString());
    setObstacle(m_uninstall, hasTimer ? QString() : tr("No timer is installed."));
    const QString state =
        hasTimer ? tr("Every 5 minutes, %1 collects data and delivers the reports that are due, even while the console "
                      "is closed.")
                       .arg(overview.timer)
                 : tr("No timer is installed, so nothing is delivered, and nothing is recorded while the console is "
                      "closed.");
    m_state->showMessage(hasTimer && overview.problems.isEmpty() ? Banner::Tone::Information : Banner::Tone::Warning,
                         (QStringList{state} + overview.problems).join('\n'));
}

void SchedulesPage::showSelection()
{
    const QList<ScheduleRow> rows = selection();
    for (QAction* action : {m_edit, m_send, m_remove})
        setObstacle(action, rows.isEmpty() ? tr("Select a schedule first.") : QString());
    if (rows.isEmpty())
        return details().display(Document().paragraph(tr("Select a schedule to see its runs.")));
    const Schedule& schedule = rows.first().schedule;
    QStringList runs;
    for (const ScheduleRun& past : schedule.allRuns().mid(0, 20))
        runs << tr("%1, try %2: %3").arg(formatTime(past.tried), QString::number(past.attempts), past.result);
    details().display(Document()
                          .heading(reports::timingText(schedule))
                          .properties({{tr("Next"), formatTime(schedule.nextTime(QDateTime::currentDateTimeUtc()))},
                                       {tr("Format"), reportFormatKeys[schedule.format].toUpper()}},
                                      2)
                          .bullets(runs));
}

void SchedulesPage::run(const QStringList& arguments)
{
    m_outcome->showMessage(Banner::Tone::Information, tr("Working…"));
    m_working.start([history = session().history(),
                     arguments](const Stop& stop) { return runScheduleVerb(*history, arguments, stop); },
                    [this, tells = arguments.first() == "send"](const Result<QString>& said) {
                        if (!said)
                            m_outcome->showError(said.error());
                        else if (tells)
                            m_outcome->showMessage(Banner::Tone::Information, *said);
                        else
                            m_outcome->hide();
                        reload();
                    });
}

void SchedulesPage::askForRetention()
{
    const QString prompt =
        tr("Days to keep observations and jobs (now %1).\nOlder records are deleted. Enter 0 to keep them for ever:")
            .arg(m_retention.count());
    askForNumber(this, tr("Keep History"), prompt, 0, 36'500, [this](int count) {
        const std::chrono::days days(count);
        m_working.start([history = session().history(), days](const Stop&) { return lossOfRetention(*history, days); },
                        [this, days](const Result<QString>& loss) {
                            if (!loss)
                                m_outcome->showError(loss.error());
                            else if (loss->isEmpty())
                                saveRetention(days);
                            else
                                askToConfirm(this, tr("Keep History"), *loss, tr("&Delete"),
                                             [this, days] { saveRetention(days); });
                        });
    });
}

void SchedulesPage::saveRetention(std::chrono::days days)
{
    m_working.start([history = session().history(), days](const Stop&) { return setRetention(*history, days); },
                    [this](const Result<>& saved) {
                        m_outcome->check(saved);
                        reload();
                    });
}

} // namespace deck::gui
