#include "gui/shell/Notices.h"

#include "base/Text.h"
#include "gui/Tools.h"
#include "gui/widgets/Banner.h"
#include "gui/widgets/Dialogs.h"
#include "procedures/bisect/BisectPlan.h"
#include "procedures/maintenance/RollingPlan.h"

#include <QApplication>
#include <QSystemTrayIcon>
#include <QVBoxLayout>

namespace deck::gui {

Notices::Notices(Session& session)
    : m_session(session), m_error(new Banner), m_interrupted(new Banner), m_partial(new Banner), m_due(new Banner),
      m_fault(new Banner)
{
    auto* column = new QVBoxLayout(this);
    column->setContentsMargins(0, 0, 0, 0);
    for (Banner* banner : {m_error, m_partial, m_interrupted, m_due, m_fault})
        column->addWidget(banner);
    connect(&session, &Session::statusChanged, this, [this] {
        if (m_session.isSnapshot())
            showSnapshot();
        else
            showError();
        showInterrupted();
        showDue();
        showBlindSpot();
        hideIfEmpty();
    });
    connect(&session, &Session::faultFound, this, &Notices::showFault);
}

void Notices::hideIfEmpty()
{
    setVisible(!std::ranges::all_of(findChildren<Banner*>(), &QWidget::isHidden));
}

void Notices::showFault(const ClusterProfile& cluster, const Finding& fault)
{
    const auto dismiss = [this] {
        m_fault->hide();
        hideIfEmpty();
    };
    const auto diagnose = [this, dismiss, cluster] {
        dismiss();
        Q_EMIT diagnosisWanted(cluster);
    };
    const QString title = tr("New on %1").arg(cluster.title());
    QString summary = oneLine(fault.summary.left(300));
    m_fault->showMessage(
        Banner::Tone::Warning,
        tr("%1 at %2: %3").arg(title, QLocale().toString(QTime::currentTime(), QLocale::ShortFormat), summary),
        {{tr("Look into It"), diagnose}, {tr("Dismiss"), dismiss}});
    show();
    QApplication::alert(window());
    if (!QSystemTrayIcon::isSystemTrayAvailable())
        return;
    if (!m_tray)
        m_tray = new QSystemTrayIcon(window()->windowIcon(), this);
    m_tray->show();
    // Some desktops read a notice as markup, and the others would show an escape as it is.
    m_tray->showMessage(title, summary.replace('<', u'‹').replace('&', u'＆'), QSystemTrayIcon::Warning);
}

void Notices::showSnapshot()
{
    const std::optional<Cluster> cluster = m_session.cluster();
    if (!cluster)
        return;
    QStringList sentences{tr("This is %1, not a live cluster.").arg(cluster->profile.title())};
    if (!cluster->recording->keepsNames)
        sentences << tr("Paths and the names of users, accounts and jobs have been replaced.");
    if (const std::optional<Error> error = m_session.error())
        sentences << tr("Its nodes and jobs could not be read: %1").arg(error->message);
    m_error->showMessage(Banner::Tone::Information, sentences.join(' '));
}

void Notices::showError()
{
    std::optional<Error> error = m_session.error();
    if (!error)
        return m_error->hide();
    if (m_session.snapshot().time.isValid())
        error->advice = (error->advice + ' ' + tr("The lists show the last data that was read.")).trimmed();
    const auto retry = error->kind == ErrorKind::LoginRefused ? &Session::reconnect : &Session::refresh;
    QList<Banner::Button> buttons{{tr("Try Again"), [this, retry] { (m_session.*retry)(); }}};
    // A diagnosis needs only the head node.
    if (error->kind == ErrorKind::SchedulerDown && m_session.cluster())
        buttons.prepend({tr("Diagnose"), [this] { Q_EMIT diagnosisWanted(*m_session.profile()); }});
    m_error->showError(*error, buttons);
}

void Notices::showInterrupted()
{
    const QList<OperationRecord>& operations = m_session.operations();
    const auto found = std::ranges::find(operations, OperationStatus::Interrupted, &OperationRecord::status);
    if (found == operations.end())
        return m_interrupted->hide();

    QList<Banner::Button> buttons;
    if (m_session.cluster())
        buttons.append({tr("Restore…"), [this, id = found->id] {
                            openTool(window(), m_session, {Tool::Recover, {id.text}});
                        }});
    if (m_session.cluster() && (bisect::canResume(*found) || rolling::canResume(*found)))
        buttons.append({tr("Resume…"), [this, id = found->id] {
                            openTool(window(), m_session, {Tool::Resume, {id.text}});
                        }});
    m_interrupted->showMessage(Banner::Tone::Warning,
                               tr("“%1”, started %2, was interrupted. It may have left nodes offline.")
                                   .arg(found->title.left(200), formatTime(found->started)),
                               buttons);
}

void Notices::showBlindSpot()
{
    const QString& hidden = m_session.snapshot().blindSpot;
    if (hidden.isEmpty())
        m_partial->hide();
    else
        m_partial->showMessage(Banner::Tone::Warning, hidden);
}

void Notices::showDue()
{
    const auto found = std::ranges::find_if(m_session.operations(), &OperationRecord::isDueForReverting);
    if (found == m_session.operations().end() || !m_session.cluster())
        return m_due->hide();
    m_due->showMessage(Banner::Tone::Warning,
                       tr("“%1” was meant to last until %2.").arg(found->title, formatTime(found->revertAt)),
                       {{tr("Revert…"),
                         [this, id = found->id] {
                             openTool(window(), m_session, {Tool::Undo, {id.text}});
                         }},
                        {tr("Keep It"), [this, id = found->id] { keep(id); }}});
}

void Notices::keep(const OperationId& id)
{
    m_keeping.start(
        [history = m_session.history(), id](const Stop&) { return history->journal.makePermanent(id); },
        [this](const Result<>& kept) { kept ? m_session.reloadRecords() : gui::showError(this, kept.error()); });
}

} // namespace deck::gui
