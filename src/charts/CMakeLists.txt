deck_library(charts WIDGETS
    SOURCES ChartWidget.cpp CostChart.cpp DemandChart.cpp Pictures.cpp PriorityChart.cpp ThresholdChart.cpp
            TimeChart.cpp TimelineView.cpp
    LINKS deck_diagnosis Qt6::Widgets)
target_link_libraries(deck_charts PRIVATE Qt6::Charts)
