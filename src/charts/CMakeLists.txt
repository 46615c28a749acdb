deck_library(charts WIDGETS
    SOURCES ThresholdChart.cpp
    LINKS deck_schedulers Qt6::Widgets)
target_link_libraries(deck_charts PRIVATE Qt6::Charts)
