#include "gui/configuration/AlertsPage.h"

#include "gui/configuration/AlertDialog.h"
#include "gui/reports/Unattended.h"
#include "gui/widgets/Banner.h"
#include "gui/widgets/Dialogs.h"
#include "gui/widgets/Icons.h"
#include "reports/Delivery.h"
#include "reports/Timer.h"
#include "wiring/Post.h"

namespace deck::gui {
namespace {

struct AlertSetup {
    QList<AlertRow> rows;
    bool hasTimer = false;
    QStringList loginProblems;
};

Result<AlertSetup> readAlertSetup(const History& history)
{
    DECK_LET(channels, history.alerts.channels());
    DECK_LET(problems, reports::loginProblems(history));
    AlertSetup setup{.hasTimer = !reports::timer::installedWith(history.folder).isEmpty(), .loginProblems = problems};
    for (const AlertChannel& channel : std::as_const(channels))
        setup.rows.append({channel, history.clusters.find(channel.cluster).value_or(ClusterProfile()).name});
    return setup;
}

Result<> installTimerFor(const History& history)
{
    DECK_TRY(runScheduleVerb(history, {"install"}, {}));
    return {};
}

} // namespace

AlertsPage::AlertsPage(Session& session)
    : ListSection(session, tr("Alerts"), icon("bell"), columns()), m_timer(new Banner), m_outcome(new Banner)
{
    setObjectName("alertsPage");
    list().setSelectionMode(QAbstractItemView::SingleSelection);
    addAboveList(m_timer);
    addAboveList(m_outcome);
    addActionGroup(tr("Alerts"));
    addCommand("addAlert", tr("&New Alert…"), icon("add"), [this] {
        auto* dialog = new AlertDialog(window(), this->session());
        connect(dialog, &QDialog::finished, this, &AlertsPage::reload);
        dialog->open();
    });
    m_test = addCommand("testAlert", tr("Send a &Test"), icon("forward"), [this] {
        const AlertChannel channel = selection().value(0).channel;
        run([channel](History& history) { return alerts::sendTest(history, channel, alertSenders()); },
            tr("Sent a test to %1.").arg(channel.address));
    });
    m_remove = addCommand("removeAlert", tr("&Remove…"), icon("retire"), [this] {
        const AlertChannel channel = selection().value(0).channel;
        askToConfirm(this, tr("Remove Alert"), tr("Send no more alerts to %1?").arg(channel.address), tr("&Remove"),
                     [this, id = channel.id] {
                         run([id](History& history) { return history.alerts.remove(id); },
                             tr("Removed alert %1.").arg(qToUnderlying(id)));
                     });
    });
    connect(&session, &Session::snapshotChanged, this, &AlertsPage::reload);
}

QList<Column<AlertRow>> AlertsPage::columns()
{
    return {{"id", tr("Id"), 4, [](const AlertRow& row) { return QString::number(qToUnderlying(row.channel.id)); }},
            {"cluster", tr("Cluster"), 10, &AlertRow::cluster},
            {"form", tr("Form"), 8, [](const AlertRow& row) { return alertFormKeys[row.channel.form]; }},
            {"to", tr("To"), 24, [](const AlertRow& row) { return row.channel.address; }},
            {"sends", tr("Sends"), 18,
             [](const AlertRow& row) {
                 return row.channel.least == Severity::Error ? tr("Faults") : tr("Faults and warnings");
             }},
            {"last", tr("Last message"), 20, [](const AlertRow& row) { return alerts::outcomeText(row.channel); }}};
}

void AlertsPage::reload()
{
    if (!isVisible())
        return;
    m_reading.start(
        [history = session().history()](const Stop&) { return readAlertSetup(*history); },
        [this](const Result<AlertSetup>& setup) {
            if (!setup)
                return m_timer->showError(setup.error());
            setRows(setup->rows,
                    tr("No alert is set up. With New Alert, ClusterDeck tells you of faults by mail or by webhook."));
            if (!setup->hasTimer)
                m_timer->showMessage(
                    Banner::Tone::Warning,
                    tr("No timer is installed, so alerts are sent only while “clusterdeck-cli collect” runs."),
                    {{tr("Install the Timer"),
                      [this] { run(installTimerFor, tr("The timer now checks every cluster every 5 minutes.")); }}});
            else if (!setup->loginProblems.isEmpty())
                m_timer->showMessage(Banner::Tone::Warning, setup->loginProblems.join('\n'));
            else
                m_timer->hide();
        });
}

void AlertsPage::showSelection()
{
    const QList<AlertRow> rows = selection();
    for (QAction* action : {m_test, m_remove})
        setObstacle(action, rows.isEmpty() ? tr("Select an alert first.") : QString());
    if (rows.isEmpty())
        return details().display(Document().paragraph(tr("Select an alert to see its messages.")));
    QList<QStringList> messages{{tr("Time"), tr("Message"), tr("Result")}};
    for (const AlertMessage& message : rows.first().channel.messages)
        messages.insert(1, QStringList{formatTime(message.created), message.content["subject"].toString(),
                                       message.isDelivered ? tr("Delivered") : message.result.simplified()});
    details().display(Document().heading(alerts::outcomeText(rows.first().channel)).table(messages));
}

void AlertsPage::run(const std::function<Result<>(History&)>& work, const QString& done)
{
    m_outcome->showMessage(Banner::Tone::Information, tr("Working…"));
    m_working.start([history = session().history(), work](const Stop&) { return work(*history); },
                    [this, done](const Result<>& result) {
                        if (m_outcome->check(result))
                            m_outcome->showMessage(Banner::Tone::Information, done);
                        reload();
                    });
}

} // namespace deck::gui
