#pragma once

#include "charts/ChartWidget.h"
#include "model/Priorities.h"

namespace deck::charts {

/// A bar for each job, stacked from its factors.
class PriorityChart : public ChartWidget {
public:
    using ChartWidget::ChartWidget;

    void display(const QList<JobPriority>& jobs, PriorityUnit unit);
};

} // namespace deck::charts
