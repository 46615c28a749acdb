#pragma once

#include <QLocale>

#include <cmath>

namespace deck {

/// Priorities are kept as whole numbers, although some schedulers print fractions.
struct PriorityUnit {
    int decimals = 0;

    /// What the scheduler's figure 1 is kept as.
    double scale() const { return std::pow(10, decimals); }
    /// As the scheduler prints it.
    QString text(double kept, const QLocale& locale = QLocale()) const
    {
        return decimals == 0 ? locale.toString(qRound64(kept)) : locale.toString(kept / scale(), 'f', decimals);
    }
    QString text(qint64 kept, const QLocale& locale = QLocale()) const
    {
        return text(static_cast<double>(kept), locale);
    }
};

} // namespace deck
