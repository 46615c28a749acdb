#pragma once

#include "charts/ChartWidget.h"
#include "scaling/sizing/Workload.h"

namespace deck::charts {

/// The nodes that jobs wanted over time, against those that a setting would have run.
class DemandChart : public ChartWidget {
public:
    using ChartWidget::ChartWidget;

    /// The levels count from `start`.
    void display(const QDateTime& start, const QList<sizing::Level>& demand, const QList<sizing::Level>& capacity);
};

} // namespace deck::charts
