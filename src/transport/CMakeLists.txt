deck_library(transport
    SOURCES Askpass.cpp LocalTransport.cpp LoginTransport.cpp PosixShell.cpp PowerShell.cpp
            ProcessGroup_${PLATFORM}.cpp ProcessTransport.cpp Secrets.cpp SshConfig.cpp SystemSsh.cpp
    LINKS deck_model deck_site Qt6::Network)

deck_library(keychain SOURCES keychain/SystemKeychain.cpp LINKS deck_transport)
target_link_libraries(deck_keychain PRIVATE Qt6Keychain::Qt6Keychain)

deck_library(ssh
    SOURCES ssh/AgentRelay.cpp ssh/Platform_${PLATFORM}.cpp ssh/Revocation.cpp ssh/SshChannel.cpp ssh/SshLogin.cpp
            ssh/SshSession.cpp ssh/SshTransport.cpp ssh/SshTunnel.cpp
    LINKS deck_transport)
target_link_libraries(deck_ssh PRIVATE ssh $<$<PLATFORM_ID:Windows>:ws2_32>)

file(GLOB scripts CONFIGURE_DEPENDS ${PROJECT_SOURCE_DIR}/resources/powershell/*.ps1)
qt_add_resources(deck_transport powershell PREFIX / BASE ${PROJECT_SOURCE_DIR}/resources FILES ${scripts})
