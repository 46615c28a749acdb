include(GNUInstallDirs)
set(here ${CMAKE_CURRENT_LIST_DIR})
set(id org.clusterdeck.ClusterDeck)
set(share ${CMAKE_INSTALL_DATADIR})
set(doc ${share}/doc/clusterdeck)

set(CPACK_PACKAGE_CONTACT "The ClusterDeck maintainers <maintainers@clusterdeck.invalid>"
    CACHE STRING "Whoever publishes the package")

install(FILES ${here}/${id}.desktop DESTINATION ${share}/applications)
install(FILES ${here}/${id}.metainfo.xml DESTINATION ${share}/metainfo)
install(FILES ${PROJECT_SOURCE_DIR}/resources/icons/clusterdeck.svg
        DESTINATION ${share}/icons/hicolor/scalable/apps RENAME ${id}.svg)
install(FILES ${here}/completion.bash DESTINATION ${share}/bash-completion/completions RENAME clusterdeck-cli)
install(FILES ${here}/completion.zsh DESTINATION ${share}/zsh/vendor-completions RENAME _clusterdeck-cli)
install(FILES ${here}/completion.fish DESTINATION ${share}/fish/vendor_completions.d RENAME clusterdeck-cli.fish)
install(FILES ${here}/copyright DESTINATION ${doc})
install(DIRECTORY ${PROJECT_SOURCE_DIR}/docs/ DESTINATION ${doc})

# Debian wants these three compressed. They are made at installation, so that an ordinary build runs no program.
string(TIMESTAMP date "%a, %d %b %Y %H:%M:%S +0000" UTC)
configure_file(${here}/changelog.in changelog @ONLY)
configure_file(${here}/clusterdeck.1.in clusterdeck.1 @ONLY)
set(made ${CMAKE_CURRENT_BINARY_DIR})
install(CODE "
    execute_process(COMMAND [[$<TARGET_FILE:clusterdeck-cli>]] --man-page --language en
                    OUTPUT_FILE [[${made}/clusterdeck-cli.1]] COMMAND_ERROR_IS_FATAL ANY)
    execute_process(COMMAND gzip -9fkn changelog clusterdeck.1 clusterdeck-cli.1
                    WORKING_DIRECTORY [[${made}]] COMMAND_ERROR_IS_FATAL ANY)")
install(FILES ${made}/clusterdeck.1.gz ${made}/clusterdeck-cli.1.gz DESTINATION ${CMAKE_INSTALL_MANDIR}/man1)
install(FILES ${made}/changelog.gz DESTINATION ${doc})
