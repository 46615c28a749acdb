deck_library(transport
    SOURCES Command.cpp LocalTransport.cpp PosixShell.cpp PowerShell.cpp ProcessGroup_${PLATFORM}.cpp
    LINKS deck_core)

deck_library(ssh
    SOURCES ssh/Platform_${PLATFORM}.cpp ssh/SshChannel.cpp ssh/SshLogin.cpp ssh/SshSession.cpp ssh/SshTransport.cpp
    LINKS deck_transport)
target_link_libraries(deck_ssh PRIVATE ssh $<$<PLATFORM_ID:Windows>:ws2_32>)

file(GLOB scripts CONFIGURE_DEPENDS ${PROJECT_SOURCE_DIR}/resources/powershell/*.ps1)
qt_add_resources(deck_transport powershell PREFIX / BASE ${PROJECT_SOURCE_DIR}/resources FILES ${scripts})
