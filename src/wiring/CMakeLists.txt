# Apart, so that a snapshot can be opened without libssh, the keychain and libcurl.
deck_library(joining
    SOURCES BackEnds.cpp Joining.cpp OpenSnapshot.cpp
    LINKS deck_procedures)
target_link_libraries(deck_joining PRIVATE ${DECK_BACK_ENDS})

deck_library(wiring
    SOURCES Connect.cpp Fonts_${PLATFORM}.cpp Interrupt.cpp Interrupt_${PLATFORM}.cpp Language.cpp Memory_${PLATFORM}.cpp
            Post.cpp
    LINKS deck_joining deck_keychain deck_mail deck_ssh)
target_link_libraries(deck_wiring PRIVATE deck_practice)
target_compile_definitions(deck_wiring INTERFACE CLUSTERDECK_VERSION="${PROJECT_VERSION}")

file(GLOB catalogues CONFIGURE_DEPENDS ${PROJECT_SOURCE_DIR}/translations/*.ts)
qt_add_lrelease(deck_wiring TS_FILES ${catalogues} QM_FILES_OUTPUT_VARIABLE compiled OPTIONS -silent)
qt_add_resources(deck_wiring translations PREFIX /i18n BASE ${CMAKE_CURRENT_BINARY_DIR} FILES ${compiled})

find_path(QT_CATALOGUES qtbase_de.qm REQUIRED NO_CMAKE_FIND_ROOT_PATH
          HINTS ${QT6_INSTALL_PREFIX}/${QT6_INSTALL_TRANSLATIONS} ${QT_HOST_PATH}/share/qt6/translations)
qt_add_resources(deck_wiring qt_translations PREFIX /i18n BASE ${QT_CATALOGUES}
                 FILES ${QT_CATALOGUES}/qtbase_de.qm ${QT_CATALOGUES}/qtbase_zh_CN.qm)
