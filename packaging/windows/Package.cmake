set(CPACK_GENERATOR NSIS ZIP)
set(CPACK_PACKAGE_INSTALL_DIRECTORY ClusterDeck)
set(CPACK_PACKAGE_EXECUTABLES clusterdeck ClusterDeck)
set(CPACK_RESOURCE_FILE_LICENSE ${PROJECT_SOURCE_DIR}/LICENSE)
set(CPACK_NSIS_MUI_ICON ${CMAKE_CURRENT_LIST_DIR}/clusterdeck.ico)
set(CPACK_NSIS_MUI_UNIICON ${CPACK_NSIS_MUI_ICON})
set(CPACK_NSIS_INSTALLED_ICON_NAME bin/clusterdeck.exe)
set(CPACK_NSIS_MODIFY_PATH ON)
set(CPACK_NSIS_MANIFEST_DPI_AWARE ON)
set(CPACK_NSIS_ENABLE_UNINSTALL_BEFORE_INSTALL ON)

install(FILES ${PROJECT_SOURCE_DIR}/LICENSE DESTINATION .)
install(DIRECTORY ${PROJECT_SOURCE_DIR}/docs DESTINATION .)
if(DECK_WINDOWS_CHECK)
    return()
endif()

# vcpkg copies the libraries that are linked (see the preset), and windeployqt adds Qt's plugins and catalogues.
include(InstallRequiredSystemLibraries)
# Only a plugin links it, so neither of them sees it.
install(FILES ${VCPKG_INSTALLED_DIR}/${VCPKG_TARGET_TRIPLET}/bin/sqlite3.dll TYPE BIN)
find_program(WINDEPLOYQT windeployqt REQUIRED HINTS ${QT6_INSTALL_PREFIX}/tools/Qt6/bin ${QT6_INSTALL_PREFIX}/bin)
install(CODE "
    execute_process(COMMAND [[${WINDEPLOYQT}]] -svg --translations de,zh_CN --no-compiler-runtime
                            \"\${CMAKE_INSTALL_PREFIX}/bin/clusterdeck.exe\" COMMAND_ERROR_IS_FATAL ANY)")
