deck_library(diagnosis
    SOURCES Finding.cpp LogText.cpp
            autoscale/AutoscalerLog.cpp autoscale/Explanation.cpp autoscale/GrowthRules.cpp autoscale/IdleRules.cpp
            deferral/DeferralRules.cpp deferral/MoabLog.cpp
    LINKS deck_scaling)
