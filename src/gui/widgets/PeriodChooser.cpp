#include "gui/widgets/PeriodChooser.h"

#include "base/Text.h"

#include <QComboBox>
#include <QDateEdit>
#include <QHBoxLayout>

namespace deck::gui {

PeriodChooser::PeriodChooser(QWidget* parent)
    : QWidget(parent), m_range(new QComboBox), m_from(new QDateEdit), m_until(new QDateEdit)
{
    m_range->setObjectName("periodRange");
    m_range->setAccessibleName(tr("Period"));
    m_from->setAccessibleName(tr("First day"));
    m_until->setAccessibleName(tr("Last day"));
    m_range->addItem(tr("Since yesterday"), 1);
    m_range->addItem(tr("Last 7 days"), 6);
    m_range->addItem(tr("Last 30 days"), 29);
    m_range->setPlaceholderText(tr("These days"));

    auto* row = new QHBoxLayout(this);
    row->setContentsMargins(0, 0, 0, 0);
    row->addWidget(m_range);
    for (QDateEdit* date : {m_from, m_until}) {
        date->setCalendarPopup(true);
        date->setDisplayFormat(dateFormat());
        date->setKeyboardTracking(false);
        row->addWidget(date);
        connect(date, &QDateEdit::dateChanged, this, [this] {
            m_range->setCurrentIndex(-1);
            Q_EMIT changed();
        });
    }
    row->addStretch();
    m_range->setCurrentIndex(0);
    showRange();
    connect(m_range, &QComboBox::activated, this, &PeriodChooser::showRange);
}

void PeriodChooser::showRange()
{
    const QSignalBlocker fromIsQuiet(m_from);
    const QSignalBlocker untilIsQuiet(m_until);
    m_from->setDate(QDate::currentDate().addDays(-m_range->currentData().toInt()));
    m_until->setDate(QDate::currentDate());
    Q_EMIT changed();
}

Period PeriodChooser::period() const
{
    // A console that stays open past midnight must go on showing today.
    const bool isPreset = m_range->currentIndex() >= 0;
    const QDate last = isPreset ? QDate::currentDate() : m_until->date();
    const QDate first = isPreset ? last.addDays(-m_range->currentData().toInt()) : m_from->date();
    return {std::min(first, last).startOfDay(), std::max(first, last).addDays(1).startOfDay()};
}

} // namespace deck::gui
