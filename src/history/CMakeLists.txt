deck_library(history
    SOURCES Annotations.cpp ClusterStore.cpp Database.cpp DatabaseFile.cpp FindingStore.cpp History.cpp JobStore.cpp Journal.cpp LastSeen.cpp Migrations.cpp
            OperationRecord.cpp Sql.cpp
    LINKS deck_core Qt6::Sql)
