deck_library(changes
    SOURCES Operation.cpp Plan.cpp Reversal.cpp
    LINKS deck_history deck_schedulers)
