#pragma once

#include "charts/ChartWidget.h"
#include "scaling/sizing/Advice.h"

#include <functional>

namespace deck::charts {

/// Each candidate's cost against its wait, with today's, the recommended and the chosen one marked.
class CostChart : public ChartWidget {
public:
    using ChartWidget::ChartWidget;

    void display(const sizing::Advice& advice, const sizing::Candidate& chosen);

    std::function<void(const ScalingPolicy&)> onPicked;
};

} // namespace deck::charts
