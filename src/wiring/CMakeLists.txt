deck_library(wiring
    SOURCES Connect.cpp Interrupt.cpp Interrupt_${PLATFORM}.cpp Language.cpp Memory_${PLATFORM}.cpp Post.cpp
    LINKS deck_keychain deck_mail deck_practice deck_procedures deck_ssh)
target_compile_definitions(deck_wiring INTERFACE CLUSTERDECK_VERSION="${PROJECT_VERSION}")

# English is the source language, so its catalogue holds only plurals. The target update_translations refreshes it.
file(GLOB_RECURSE translatable CONFIGURE_DEPENDS
     ${PROJECT_SOURCE_DIR}/src/*.cpp ${PROJECT_SOURCE_DIR}/src/*.h ${PROJECT_SOURCE_DIR}/ui/*.ui)
qt_add_translations(deck_wiring
    TS_FILES ${PROJECT_SOURCE_DIR}/translations/clusterdeck_en.ts
    SOURCES ${translatable}
    INCLUDE_DIRECTORIES ${PROJECT_SOURCE_DIR}/src
    LUPDATE_OPTIONS -pluralonly -no-obsolete -locations none
    LRELEASE_OPTIONS -silent)
