deck_library(scaling
    SOURCES HpcGrowShrink.cpp Matching.cpp Providers.cpp ScalingGroup.cpp ScalingProvider.cpp Shrinking.cpp
            SlurmPowerSaving.cpp
            aws/AwsProvider.cpp aws/AwsText.cpp sizing/Advice.cpp sizing/Replay.cpp sizing/Workload.cpp
    LINKS deck_schedulers)
