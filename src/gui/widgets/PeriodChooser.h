#pragma once

#include "base/Period.h"

#include <QWidget>

class QComboBox;
class QDateEdit;

namespace deck::gui {

/// The last day, week or month, or any days of the calendar.
class PeriodChooser : public QWidget {
    Q_OBJECT

public:
    explicit PeriodChooser(QWidget* parent = nullptr);

    Period period() const;

Q_SIGNALS:
    void changed();

private:
    void showRange();

    QComboBox* m_range;
    QDateEdit* m_from;
    QDateEdit* m_until;
};

} // namespace deck::gui
