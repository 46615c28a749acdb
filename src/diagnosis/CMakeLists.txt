deck_library(diagnosis
    SOURCES LogFile.cpp LogLayout.cpp LogText.cpp PriorityRules.cpp Waiting.cpp
            autoscale/AutoscalerLog.cpp autoscale/Explanation.cpp autoscale/GrowthRules.cpp autoscale/IdleRules.cpp
            deferral/DeferralRules.cpp deferral/MoabLog.cpp
            rules/MismatchRules.cpp rules/NodeRules.cpp rules/QueueRules.cpp rules/Rules.cpp
    LINKS deck_scaling)
target_link_libraries(deck_diagnosis PRIVATE ZLIB::ZLIB)
