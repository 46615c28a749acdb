cmake_minimum_required(VERSION 3.25)
project(ClusterDeck VERSION 0.1.0 LANGUAGES CXX)

set(CMAKE_CXX_STANDARD 20)
set(CMAKE_CXX_STANDARD_REQUIRED ON)
set(CMAKE_CXX_EXTENSIONS OFF)
set(CMAKE_EXPORT_COMPILE_COMMANDS ON)
set(CMAKE_RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR})

find_package(Qt6 6.4 REQUIRED COMPONENTS Charts Core LinguistTools Network Sql Widgets)
find_package(CLI11 REQUIRED)
find_package(libssh 0.10 REQUIRED)
find_package(Qt6Keychain REQUIRED)
find_package(tl-expected REQUIRED)
find_package(ZLIB REQUIRED)
include(packaging/cmake/Targets.cmake)

add_subdirectory(src)

option(BUILD_TESTING "Build the tests" ON)
if(BUILD_TESTING)
    enable_testing()
    add_subdirectory(tests)
endif()
