set(CMAKE_AUTOMOC ON)
set(CMAKE_AUTOUIC ON)
set(CMAKE_AUTOUIC_SEARCH_PATHS ${PROJECT_SOURCE_DIR}/ui)

deck_library(gui WIDGETS
    SOURCES Actions.cpp Background.cpp DialogPrompter.cpp Feed.cpp MainWindow.cpp PlanDialog.cpp Program.cpp
            Session.cpp Tools.cpp
            addcluster/AddClusterWizard.cpp addcluster/ConnectionPage.cpp addcluster/ConnectionTestPage.cpp
            autoscale/ExplainWizard.cpp autoscale/GroupPage.cpp autoscale/ScalingSettingsDialog.cpp
            autoscale/SizingPage.cpp autoscale/SizingWizard.cpp
            bisect/BisectWizard.cpp bisect/EvidenceTable.cpp bisect/MethodPage.cpp bisect/NodeMap.cpp
            bisect/ProbePage.cpp bisect/RunPage.cpp bisect/SuspectsPage.cpp bisect/VerdictPage.cpp
            configuration/ClustersPage.cpp configuration/ConfigurationSection.cpp configuration/QueuesPage.cpp
            configuration/SettingsPage.cpp configuration/TodoPage.cpp
            deferral/DeferralPage.cpp deferral/DeferralWizard.cpp deferral/StraysPage.cpp
            diagnose/DiagnosticsSection.cpp diagnose/FactorsPage.cpp diagnose/PriorityWizard.cpp
            diagnose/WeightsPage.cpp diagnose/WhyDialog.cpp
            errors/ErrorWizard.cpp errors/FaultsPage.cpp
            jobs/JobDetails.cpp jobs/JobListing.cpp jobs/JobsSection.cpp jobs/ReservationsPane.cpp
            lists/ListView.cpp lists/RowModel.cpp lists/Table.cpp lists/TableSection.cpp
            nodes/HeatMap.cpp nodes/HeatMapPane.cpp nodes/NodeDetails.cpp nodes/NodeListing.cpp nodes/NodesSection.cpp
            nodes/TimeBar.cpp
            reports/ChartsPage.cpp reports/ChartsSection.cpp reports/MailDialog.cpp reports/ReportPage.cpp
            reports/ReportView.cpp reports/ScheduleDialog.cpp reports/SchedulesPage.cpp reports/Unattended.cpp
            sections/OperationsSection.cpp sections/PagedSection.cpp sections/Section.cpp sections/StartSection.cpp
            shell/CommandPalette.cpp shell/LanguageMenu.cpp shell/Navigator.cpp shell/Notices.cpp shell/StatusBar.cpp
            shell/Theme.cpp
            thresholds/FieldsForm.cpp thresholds/ThresholdWizard.cpp thresholds/TuningPage.cpp
            widgets/ActionsPane.cpp widgets/Banner.cpp widgets/Dialogs.cpp widgets/Document.cpp widgets/DocumentView.cpp
            widgets/FilterTree.cpp widgets/Icons.cpp widgets/Manual.cpp
            wizard/ChangeWizard.cpp wizard/LogSourcePage.cpp wizard/ReviewPage.cpp
    LINKS deck_charts deck_wiring Qt6::Widgets)

file(GLOB icons CONFIGURE_DEPENDS ${PROJECT_SOURCE_DIR}/resources/icons/*.svg)
qt_add_resources(deck_gui icons PREFIX / BASE ${PROJECT_SOURCE_DIR}/resources FILES ${icons})
file(GLOB_RECURSE manual CONFIGURE_DEPENDS ${PROJECT_SOURCE_DIR}/docs/*)
qt_add_resources(deck_gui manual PREFIX /manual BASE ${PROJECT_SOURCE_DIR}/docs FILES ${manual})

deck_program(clusterdeck "ClusterDeck" deck_gui)
set_target_properties(clusterdeck PROPERTIES WIN32_EXECUTABLE ON)
add_dependencies(clusterdeck clusterdeck-cli)

if(DECK_WINDOWS_CHECK)
    # A false alarm of GCC 12 at -Og, within std::stop_source.
    target_compile_options(deck_gui PUBLIC -Wno-maybe-uninitialized)
endif()
