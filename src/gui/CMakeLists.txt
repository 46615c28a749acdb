set(CMAKE_AUTOMOC ON)
set(CMAKE_AUTOUIC ON)
set(CMAKE_AUTOUIC_SEARCH_PATHS ${PROJECT_SOURCE_DIR}/ui)

deck_library(gui WIDGETS LINKS deck_charts deck_wiring Qt6::Widgets)

file(GLOB icons CONFIGURE_DEPENDS ${PROJECT_SOURCE_DIR}/resources/icons/*.svg)
qt_add_resources(deck_gui icons PREFIX / BASE ${PROJECT_SOURCE_DIR}/resources FILES ${icons})
file(GLOB_RECURSE manual CONFIGURE_DEPENDS ${PROJECT_SOURCE_DIR}/docs/*)
qt_add_resources(deck_gui manual PREFIX /manual BASE ${PROJECT_SOURCE_DIR}/docs FILES ${manual})

deck_program(clusterdeck "ClusterDeck" deck_gui)
set_target_properties(clusterdeck PROPERTIES WIN32_EXECUTABLE ON)
add_dependencies(clusterdeck clusterdeck-cli)
