#pragma once

#include "schedulers/Tuning.h"

#include <QWidget>

class QChart;

namespace deck::charts {

/// A bar for each queue instance's present value, against lines for its present and its new threshold.
class ThresholdChart : public QWidget {
public:
    explicit ThresholdChart(QWidget* parent = nullptr);

    /// Of many instances, it shows those that are in alarm or highest.
    void display(const QString& field, QList<Gauge> gauges);

private:
    void clear();

    QChart* m_chart;
};

} // namespace deck::charts
