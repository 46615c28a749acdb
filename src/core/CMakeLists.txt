deck_library(core
    SOURCES Clock.cpp ClusterProfile.cpp Csv.cpp Finding.cpp HostList.cpp Job.cpp Node.cpp Paths_${PLATFORM}.cpp
            Period.cpp Query.cpp QueueInstance.cpp Sample.cpp Setting.cpp Snapshot.cpp Text.cpp Thread_${PLATFORM}.cpp
            Units.cpp
    LINKS Qt6::Core tl::expected)
