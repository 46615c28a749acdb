#include "gui/reports/ReportPage.h"
#include "ui_ReportPage.h"

#include "base/Text.h"
#include "gui/reports/ScheduleDialog.h"
#include "gui/widgets/Icons.h"
#include "reports/Catalogue.h"

namespace deck::gui {

ReportPage::ReportPage(Session& session)
    : Section(session, tr("Reports"), icon("note")), m_ui(std::make_unique<Ui::ReportPage>())
{
    m_ui->setupUi(this);
    for (QDateEdit* field : findChildren<QDateEdit*>())
        field->setDisplayFormat(dateFormat());
    showRange();
    addActionGroup(tr("This report"));
    addCommand("saveReport", tr("&Save As…"), icon("copy"), [this] { m_ui->view->askToSave(); });
    addCommand("mailReport", tr("Send by &Mail…"), icon("forward"), [this] { m_ui->view->askToMail(); });
    addCommand("scheduleReport", tr("Sche&dule…"), icon("waiting"), [this] {
        const Cadence cadence = m_kind == ReportKind::Monthly ? Cadence::Monthly : Cadence::Weekly;
        (new ScheduleDialog(window(), this->session(), {.kind = m_kind, .by = request().by, .cadence = cadence}))
            ->open();
    });
    connect(m_ui->range, &QComboBox::activated, this, &ReportPage::prepare);
    connect(m_ui->by, &QComboBox::activated, this, &ReportPage::prepare);
    for (QDateEdit* date : {m_ui->from, m_ui->until}) {
        connect(date, &QDateEdit::dateChanged, this, [this] {
            m_ui->range->setCurrentIndex(-1);
            prepare();
        });
    }
    connect(&session, &Session::refreshAsked, this, &ReportPage::prepare);
    connect(&session, &Session::statusChanged, this, [this] {
        if (!m_wasConnected && this->session().cluster())
            prepare();
    });
}

ReportPage::~ReportPage() = default;

void ReportPage::choose(ReportKind kind)
{
    m_kind = kind;
    m_ui->by->clear();
    for (const Grouping grouping : reports::groupingsOf(kind))
        m_ui->by->addItem(reports::label(grouping));
    m_ui->by->setEnabled(m_ui->by->count() > 1);
    for (QWidget* widget : QList<QWidget*>{m_ui->range, m_ui->from, m_ui->until})
        widget->setEnabled(reports::coversAPeriod(kind));
    if (kind == ReportKind::Monthly) {
        constexpr int lastMonth = 3;
        m_ui->range->setCurrentIndex(lastMonth);
    }
    prepare();
}

void ReportPage::showEvent(QShowEvent*)
{
    prepare();
}

void ReportPage::showRange()
{
    if (m_ui->range->currentIndex() < 0)
        return;
    const QDate today = QDate::currentDate();
    const QDate first = today.addDays(1 - today.day());
    const QList<std::pair<QDate, QDate>> ranges{{today.addDays(-6), today},
                                                {today, today},
                                                {today.addDays(-29), today},
                                                {first.addMonths(-1), first.addDays(-1)},
                                                {first.addMonths(-11), today}};
    const QSignalBlocker fromIsQuiet(m_ui->from);
    const QSignalBlocker untilIsQuiet(m_ui->until);
    m_ui->from->setDate(ranges[m_ui->range->currentIndex()].first);
    m_ui->until->setDate(ranges[m_ui->range->currentIndex()].second);
}

reports::Request ReportPage::request() const
{
    const QTimeZone zone = *parseZone({});
    return {m_kind,
            reports::groupingsOf(m_kind).value(m_ui->by->currentIndex()),
            {momentOn(m_ui->from->date(), {0, 0}, zone), momentOn(m_ui->until->date().addDays(1), {0, 0}, zone)},
            zone};
}

void ReportPage::prepare()
{
    // The console may have stayed open past midnight.
    showRange();
    m_wasConnected = session().cluster().has_value();
    if (isVisible())
        m_ui->view->prepare(session(), request());
}

} // namespace deck::gui
