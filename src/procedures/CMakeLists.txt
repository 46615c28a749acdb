deck_library(procedures
    SOURCES JobHistory.cpp autoscale/Explaining.cpp autoscale/GroupChanges.cpp autoscale/Sizing.cpp
            Clusters.cpp NodeActions.cpp Polling.cpp Thresholds.cpp errors/Clearing.cpp errors/FaultReview.cpp
            bisect/BisectPlan.cpp bisect/BisectRecord.cpp bisect/BisectRun.cpp bisect/Covering.cpp bisect/Probe.cpp
            bisect/Search.cpp
    LINKS deck_changes deck_diagnosis)
