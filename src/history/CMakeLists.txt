deck_library(history
    SOURCES Annotations.cpp ClusterStore.cpp Database.cpp DatabaseFile.cpp FindingStore.cpp History.cpp JobStore.cpp
            JobTotals.cpp Journal.cpp LastSeen.cpp Migrations.cpp NodeLog.cpp ObservationStore.cpp OperationRecord.cpp
            Schedule.cpp ScheduleStore.cpp Sql.cpp
    LINKS deck_core Qt6::Sql)
