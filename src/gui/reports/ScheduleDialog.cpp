#include "gui/reports/ScheduleDialog.h"
#include "ui_ScheduleDialog.h"

#include "gui/reports/MailDialog.h"
#include "gui/reports/Unattended.h"
#include "gui/widgets/Dialogs.h"
#include "gui/widgets/Document.h"
#include "gui/widgets/Manual.h"
#include "reports/Catalogue.h"
#include "reports/Delivery.h"
#include "reports/Timer.h"

#include <QFileDialog>
#include <QRegularExpression>

namespace deck::gui {

ScheduleDialog::ScheduleDialog(QWidget* parent, const Session& session, const Schedule& start)
    : QDialog(parent), m_ui(std::make_unique<Ui::ScheduleDialog>()), m_history(session.history()),
      m_cluster(start.id == ScheduleId() ? session.profile().value_or(ClusterProfile()).id : start.cluster),
      m_id(start.id)
{
    m_ui->setupUi(this);
    Manual::offerIn(*this, "reports.md#schedules");
    setAttribute(Qt::WA_DeleteOnClose);
    for (const ReportKind offered : reportKindKeys.values()) {
        if (offered != ReportKind::Incident)
            m_ui->kind->addItem(reports::label(offered));
    }
    for (const QByteArray& zone : QTimeZone::availableTimeZoneIds())
        m_ui->zone->addItem(zone);
    m_ui->zone->setCurrentText(start.zone.isValid() ? start.zone.id() : parseZone({})->id());
    m_ui->kind->setCurrentIndex(qToUnderlying(start.kind));
    m_ui->format->setCurrentIndex(qToUnderlying(start.format));
    m_ui->cadence->setCurrentIndex(qToUnderlying(start.cadence));
    m_ui->time->setTime(start.time);
    m_ui->folder->setText(start.folder);
    m_ui->recipients->setText(start.recipients.join(", "));
    showChoices();
    showDays();
    m_ui->by->setCurrentIndex(static_cast<int>(reports::groupingsOf(start.kind).indexOf(start.by)));
    m_ui->day->setCurrentIndex(start.day - 1);

    connect(m_ui->kind, &QComboBox::currentIndexChanged, this, &ScheduleDialog::showChoices);
    connect(m_ui->cadence, &QComboBox::currentIndexChanged, this, &ScheduleDialog::showDays);
    connect(m_ui->mailSettings, &QPushButton::clicked, this, [this] { (new MailDialog(this, m_history))->open(); });
    connect(m_ui->browse, &QPushButton::clicked, this, [this] {
        auto* dialog = new QFileDialog(this, tr("Folder for the Reports"));
        dialog->setFileMode(QFileDialog::Directory);
        dialog->setAttribute(Qt::WA_DeleteOnClose);
        connect(dialog, &QFileDialog::fileSelected, m_ui->folder, &QLineEdit::setText);
        dialog->open();
    });
    connect(m_ui->buttons, &QDialogButtonBox::accepted, this, &QDialog::accept);
    connect(m_ui->buttons, &QDialogButtonBox::rejected, this, &QDialog::reject);
}

ScheduleDialog::~ScheduleDialog() = default;

void ScheduleDialog::showChoices()
{
    m_ui->by->clear();
    for (const Grouping grouping : reports::groupingsOf(static_cast<ReportKind>(m_ui->kind->currentIndex())))
        m_ui->by->addItem(reports::label(grouping));
    m_ui->by->setEnabled(m_ui->by->count() > 1);
}

void ScheduleDialog::showDays()
{
    const auto cadence = static_cast<Cadence>(m_ui->cadence->currentIndex());
    m_ui->day->clear();
    m_ui->day->setEnabled(cadence != Cadence::Daily);
    for (int day = 1; day <= std::array{0, 7, 31}[qToUnderlying(cadence)]; ++day)
        m_ui->day->addItem(cadence == Cadence::Weekly ? QLocale().dayName(day) : tr("Day %1").arg(day));
}

Result<Schedule> ScheduleDialog::schedule() const
{

    DECK_LET(zone, parseZone(m_ui->zone->currentText().trimmed()));
    const auto kind = static_cast<ReportKind>(m_ui->kind->currentIndex());
    return Schedule{m_id,
                    m_cluster,
                    kind,
                    reports::groupingsOf(kind).value(m_ui->by->currentIndex()),
                    static_cast<ReportFormat>(m_ui->format->currentIndex()),
                    static_cast<Cadence>(m_ui->cadence->currentIndex()),
                    std::max(m_ui->day->currentIndex(), 0) + 1,
                    m_ui->time->time(),
                    zone,
                    m_ui->folder->text().trimmed(),
                    reports::addressesIn(m_ui->recipients->text())};
}

void ScheduleDialog::accept()
{
    m_ui->buttons->setEnabled(false);
    m_ui->problem->showMessage(Banner::Tone::Information, tr("Checking that the schedule can run unattended…"));
    m_saving.start(
        [history = m_history, wanted = schedule()](const Stop& stop) -> Result<QStringList> {
            DECK_TRY(Result<Schedule>(wanted));
            DECK_TRY(reports::saveSchedule(*history, *wanted));
            std::ignore = runScheduleVerb(*history, {"check"}, stop);
            QStringList obstacles{
                history->schedules.visits().value_or(QMap<ClusterId, Visit>()).value(wanted->cluster).problem};
            if (reports::timer::installedWith(history->folder).isEmpty())
                obstacles << tr("The schedule will run only after you choose Install the Timer, under Schedules.");
            obstacles.removeAll(QString());
            return obstacles;
        },
        [this](const Result<QStringList>& obstacles) {
            m_ui->buttons->setEnabled(true);
            if (!obstacles)
                return m_ui->problem->showError(obstacles.error());
            if (!obstacles->isEmpty())
                showDocument(parentWidget(), windowTitle(),
                             Document().heading(tr("The schedule is saved.")).bullets(*obstacles));
            QDialog::accept();
        });
}

} // namespace deck::gui
