#pragma once

#include "charts/TimeChart.h"
#include "gui/sections/Section.h"

namespace deck::gui {

/// Cores, node states and jobs, since the cluster was connected.
class ChartsSection : public Section {
    Q_OBJECT

public:
    explicit ChartsSection(Session& session);

protected:
    void showEvent(QShowEvent* event) override;

private:
    void plot();

    charts::TimeChart* m_cores = new charts::TimeChart;
    charts::TimeChart* m_nodes = new charts::TimeChart;
    charts::TimeChart* m_jobs = new charts::TimeChart;
};

} // namespace deck::gui
