deck_library(cli
    SOURCES ActionVerbs.cpp BisectVerb.cpp ClusterVerb.cpp Console.cpp Context.cpp DeferralVerb.cpp DiagnoseVerbs.cpp
            ErrorsVerb.cpp Findings.cpp HistoryVerb.cpp HostArguments.cpp JobsJson.cpp Json.cpp ListVerbs.cpp
            NodeVerb.cpp PastVerbs.cpp Program.cpp RecoverVerb.cpp Syntax.cpp Terminal_${PLATFORM}.cpp
            ThresholdsVerb.cpp UndoVerb.cpp
            autoscale/AdviseVerb.cpp autoscale/AutoscaleVerb.cpp autoscale/ExplainVerb.cpp
            reports/MailVerb.cpp reports/ReportVerb.cpp reports/ScheduleVerbs.cpp
    LINKS deck_charts deck_wiring)
target_link_libraries(deck_cli PRIVATE CLI11::CLI11)

add_executable(clusterdeck-cli Main.cpp)
target_link_libraries(clusterdeck-cli PRIVATE deck_cli)
