deck_library(practice
    SOURCES PracticeActions.cpp PracticeCloud.cpp PracticeDeferral.cpp PracticeGroup.cpp PracticeHistory.cpp
            PracticePast.cpp PracticeScaling.cpp PracticePriority.cpp PracticeScheduler.cpp PracticeState.cpp
            PracticeWorld.cpp
    LINKS deck_scaling)
