#pragma once

#include "charts/ChartWidget.h"
#include "core/Curve.h"

namespace deck::charts {

/// Curves over time, each with a colour and a dash pattern of its own. What was not observed is a gap.
class TimeChart : public ChartWidget {
public:
    using ChartWidget::ChartWidget;

    void display(const QString& title, const QList<Curve>& curves, const QDateTime& from, const QDateTime& until);
};

} // namespace deck::charts
