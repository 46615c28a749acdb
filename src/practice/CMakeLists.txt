deck_library(practice
    SOURCES PracticeCloud.cpp PracticeScheduler.cpp PracticeState.cpp PracticeWorld.cpp
    LINKS deck_schedulers)
