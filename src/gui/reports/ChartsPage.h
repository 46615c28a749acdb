#pragma once

#include "charts/TimeChart.h"
#include "gui/sections/Section.h"

namespace deck::gui {

/// Cores, GPUs, memory, node states and jobs: poll by poll for up to an hour, and beyond that from the history.
class ChartsPage : public Section {
    Q_OBJECT

public:
    explicit ChartsPage(Session& session);

    void showLast(Seconds length);

protected:
    void showEvent(QShowEvent* event) override;

private:
    void plot();

    QList<charts::TimeChart*> m_charts;
    Seconds m_length = 10min;
    Task m_reading;
};

} // namespace deck::gui
