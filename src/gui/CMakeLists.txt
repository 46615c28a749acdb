set(CMAKE_AUTOMOC ON)
set(CMAKE_AUTOUIC ON)
set(CMAKE_AUTOUIC_SEARCH_PATHS ${PROJECT_SOURCE_DIR}/ui)

deck_library(gui WIDGETS
    SOURCES Background.cpp DialogPrompter.cpp MainWindow.cpp Notices.cpp PlanDialog.cpp Program.cpp Session.cpp
            StatusBar.cpp Tools.cpp
            addcluster/AddClusterWizard.cpp addcluster/ConnectionPage.cpp addcluster/ConnectionTestPage.cpp
            autoscale/ExplainWizard.cpp autoscale/GroupPage.cpp autoscale/ScalingSettingsDialog.cpp
            autoscale/SizingPage.cpp autoscale/SizingWizard.cpp
            bisect/BisectWizard.cpp bisect/EvidenceTable.cpp bisect/MethodPage.cpp bisect/NodeMap.cpp
            bisect/ProbePage.cpp bisect/RunPage.cpp bisect/SuspectsPage.cpp bisect/VerdictPage.cpp
            deferral/DeferralPage.cpp deferral/DeferralWizard.cpp deferral/StraysPage.cpp
            diagnose/FactorsPage.cpp diagnose/PriorityWizard.cpp diagnose/WeightsPage.cpp diagnose/WhyDialog.cpp
            errors/ErrorWizard.cpp errors/FaultsPage.cpp
            sections/JobsSection.cpp sections/NodesSection.cpp sections/OperationsSection.cpp sections/Section.cpp
            sections/DiagnosticsSection.cpp sections/StartSection.cpp sections/TableSection.cpp
            thresholds/FieldsForm.cpp thresholds/ThresholdWizard.cpp thresholds/TuningPage.cpp
            widgets/ActionsPane.cpp widgets/Banner.cpp widgets/Dialogs.cpp widgets/Document.cpp widgets/DocumentView.cpp
            widgets/FilterTree.cpp widgets/Icons.cpp widgets/ListView.cpp
            wizard/ChangeWizard.cpp wizard/LogSourcePage.cpp wizard/ReviewPage.cpp
    LINKS deck_charts deck_wiring Qt6::Widgets)

file(GLOB icons CONFIGURE_DEPENDS ${PROJECT_SOURCE_DIR}/resources/icons/*.svg)
qt_add_resources(deck_gui icons PREFIX / BASE ${PROJECT_SOURCE_DIR}/resources FILES ${icons})

add_executable(clusterdeck WIN32 Main.cpp)
target_link_libraries(clusterdeck PRIVATE deck_gui)
