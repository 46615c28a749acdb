deck_library(practice
    SOURCES PracticeScheduler.cpp PracticeState.cpp PracticeWorld.cpp
    LINKS deck_schedulers)
