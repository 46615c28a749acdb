deck_library(diagnosis LINKS deck_facts)

file(GLOB scripts CONFIGURE_DEPENDS ${PROJECT_SOURCE_DIR}/resources/health/*)
qt_add_resources(deck_diagnosis health PREFIX / BASE ${PROJECT_SOURCE_DIR}/resources FILES ${scripts})
