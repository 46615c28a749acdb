#include "gui/maintenance/WindowPage.h"
#include "ui_WindowPage.h"

#include "base/HostList.h"
#include "procedures/JobEditing.h"
#include "procedures/NodeActions.h"

#include <QClipboard>
#include <QGuiApplication>

namespace deck::gui {

WindowPage::WindowPage(Cluster cluster, const QStringList& nodes)
    : m_ui(std::make_unique<Ui::WindowPage>()), m_cluster(std::move(cluster))
{
    m_ui->setupUi(this);
    const QDate tomorrow = QDate::currentDate().addDays(1);
    m_ui->name->setText("maintenance-" + tomorrow.toString(Qt::ISODate));
    m_ui->nodes->setText(foldHostList(nodes));
    m_ui->start->setDisplayFormat(dateFormat() + " HH:mm");
    m_ui->start->setDateTime(QDateTime(tomorrow, QTime(8, 0)));
    m_ui->duration->setText("4h");
    m_ui->reservation->addItem(tr("New reservation"));
    for (QTreeWidget* tree : {m_ui->overlaps, m_ui->emptyAt})
        tree->header()->setSectionResizeMode(QHeaderView::ResizeToContents);
    connect(m_ui->reservation, &QComboBox::currentIndexChanged, this, &WindowPage::showChosen);
    connect(m_ui->remove, &QCheckBox::toggled, this, &WindowPage::showChosen);
    for (QLineEdit* field : {m_ui->nodes, m_ui->duration})
        connect(field, &QLineEdit::textChanged, this, &WindowPage::updateOutlook);
    connect(m_ui->start, &QDateTimeEdit::dateTimeChanged, this, &WindowPage::updateOutlook);
    connect(m_ui->clean, &QPushButton::clicked, this, [this] { m_ui->start->setDateTime(m_cleanStart.toLocalTime()); });
    connect(m_ui->copy, &QPushButton::clicked, this, [this] {
        QGuiApplication::clipboard()->setText(m_notice);
        m_ui->copied->setText(tr("The notice is on the clipboard."));
    });
    showChosen();
    readLists();
}

WindowPage::~WindowPage() = default;

/// The console's lists may be old, or still without their jobs, and busy nodes would then look empty.
void WindowPage::readLists()
{
    m_ui->problem->hide();
    m_ui->summary->setText(tr("Reading the jobs…"));
    m_reading.start(
        [cluster = m_cluster](const Stop& stop) { return cluster.scheduler->read(fact::poll, stop); },
        [this](const Result<Snapshot>& lists) {
            m_ui->summary->clear();
            if (!lists)
                return m_ui->problem->showError(lists.error(), {{tr("&Try Again"), [this] { readLists(); }}});
            m_snapshot = std::make_shared<const Snapshot>(*lists);
            for (const Reservation& reservation : m_snapshot->reservations)
                m_ui->reservation->addItem(oneLine(reservation.name));
            updateOutlook();
        });
}

const Reservation* WindowPage::chosen() const
{
    const int index = m_ui->reservation->currentIndex();
    return index > 0 ? &m_snapshot->reservations[index - 1] : nullptr;
}

Result<maintenance::Window> WindowPage::typedWindow() const
{
    // A reservation of licences has no nodes.
    const bool isOfAll = m_ui->nodes->text().trimmed().isEmpty() && !(chosen() && chosen()->nodes.isEmpty());
    DECK_LET(names, isOfAll ? namesOf(m_snapshot->nodes) : expandHostList(m_ui->nodes->text()));
    if (!names.isEmpty())
        DECK_TRY(pickNodes(m_snapshot->nodes, names));
    DECK_LET(duration, parseTimeLimit(m_ui->duration->text(), m_cluster.scheduler->traits()));
    const QDateTime start = m_ui->start->dateTime();
    return maintenance::Window{names, {start, start.addSecs(duration.count())}};
}

bool WindowPage::isComplete() const
{
    return m_cluster.scheduler->lacks(Feature::Reservations).isEmpty() &&
           (m_ui->remove->isChecked() || !m_notice.isEmpty());
}

std::function<Result<Plan>(const Stop&)> WindowPage::planner() const
{
    const QString name = chosen() ? chosen()->name : m_ui->name->text().trimmed();
    return [name, cluster = m_cluster, wanted = typedWindow(), exists = chosen() != nullptr,
            removes = m_ui->remove->isChecked()](const Stop& stop) -> Result<Plan> {
        if (removes)
            return maintenance::planDeletion(cluster, name, stop);
        DECK_TRY(wanted);
        const Seconds duration = std::chrono::duration_cast<Seconds>(wanted->period.length());
        return exists ? maintenance::planMove(cluster, {name, wanted->nodes, wanted->period.from, duration}, stop)
                      : maintenance::planBooking(cluster, {name, *wanted}, stop);
    };
}

void WindowPage::showChosen()
{
    const Reservation* reservation = chosen();
    m_ui->remove->setVisible(reservation != nullptr);
    m_ui->form->setRowVisible(m_ui->name, reservation == nullptr);
    if (reservation) {
        m_ui->nodes->setText(reservation->nodes);
        m_ui->start->setDateTime(reservation->start.toLocalTime());
        const qint64 minutes = reservation->start.secsTo(reservation->end) / 60;
        m_ui->duration->setText(
            QString("%1-%2")
                .arg(minutes / 1440)
                .arg(QTime(0, 0).addSecs(static_cast<int>(minutes % 1440) * 60).toString("HH:mm:ss")));
    } else {
        m_ui->remove->setChecked(false);
    }
    for (QWidget* field : QList<QWidget*>{m_ui->nodes, m_ui->start, m_ui->duration})
        field->setEnabled(!m_ui->remove->isChecked());
    updateOutlook();
}

void WindowPage::updateOutlook()
{
    m_looking.abandon();
    m_notice.clear();
    m_ui->copied->clear();
    m_ui->copy->setEnabled(false);
    m_ui->clean->setEnabled(false);
    Q_EMIT completeChanged();
    if (!m_snapshot)
        return;
    const Result<maintenance::Window> wanted = typedWindow();
    if (!wanted)
        return m_ui->problem->showError(wanted.error());
    if (const QString lack = m_cluster.scheduler->lacks(Feature::Reservations); lack.isEmpty())
        m_ui->problem->hide();
    else
        m_ui->problem->showMessage(Banner::Tone::Information, lack);
    m_looking.start(
        [wanted, snapshot = m_snapshot](const Stop&) { return maintenance::outlookFor(*wanted, *snapshot); },
        [this, wanted](const maintenance::Outlook& outlook) { showOutlook(*wanted, outlook); });
}

void WindowPage::showOutlook(const maintenance::Window& wanted, const maintenance::Outlook& outlook)
{
    constexpr qsizetype mostRows = 500;
    const auto timeText = [](const QDateTime& time) {
        return time.isValid() ? formatTime(time) : Tr::tr("no time limit");
    };
    m_ui->summary->setText(printable(outlook.summary()));
    m_ui->overlaps->clear();
    for (const auto& [job, end] : outlook.overlaps.mid(0, mostRows))
        new QTreeWidgetItem(m_ui->overlaps,
                            {oneLine(job.id.text), oneLine(job.user), oneLine(job.nodes.left(30)), timeText(end)});
    m_ui->emptyAt->clear();
    if (const QStringList empty = without(wanted.nodes, outlook.emptyAt.keys()); !empty.isEmpty())
        new QTreeWidgetItem(m_ui->emptyAt, {briefList(empty).left(30), Tr::tr("now")});
    for (const QString& node : sortedNaturally(outlook.emptyAt.keys()).mid(0, mostRows))
        new QTreeWidgetItem(m_ui->emptyAt, {node, timeText(outlook.emptyAt[node])});
    m_notice = maintenance::noticeFor(m_cluster.profile.name, wanted, outlook,
                                      wanted.nodes.size() == m_snapshot->nodes.size());
    m_cleanStart = outlook.earliestCleanStart;
    m_ui->clean->setEnabled(m_cleanStart.isValid() && !m_ui->remove->isChecked());
    m_ui->copy->setEnabled(true);
    Q_EMIT completeChanged();
}

} // namespace deck::gui
