# Settings that all of ClusterDeck's targets share.

find_program(CCACHE ccache)
if(CCACHE AND NOT CMAKE_CXX_COMPILER_LAUNCHER)
    # Without these, ccache passes over everything that uses a precompiled header.
    set(CMAKE_CXX_COMPILER_LAUNCHER ${CMAKE_COMMAND} -E env CCACHE_SLOPPINESS=pch_defines,time_macros ${CCACHE})
endif()

include(CheckLinkerFlag)
check_linker_flag(CXX -fuse-ld=mold HAVE_MOLD)
if(HAVE_MOLD)
    add_link_options(-fuse-ld=mold)
endif()

add_compile_options(-Wall -Wextra -Wpedantic -Wshadow -Wconversion -Wno-sign-conversion -Wnon-virtual-dtor
                    -Wno-missing-field-initializers)

# A precompiled header can be shared only between targets compiled with the same flags.
set(CMAKE_POSITION_INDEPENDENT_CODE ON)
include_directories(${PROJECT_SOURCE_DIR}/src)
add_compile_definitions(QT_NO_KEYWORDS QT_DISABLE_DEPRECATED_BEFORE=0x060400)

# moc and uic need no library, so the target "autogen" is all that clang-tidy has to wait for.
set(CMAKE_AUTOGEN_ORIGIN_DEPENDS OFF)
set(CMAKE_GLOBAL_AUTOGEN_TARGET ON)

if(WIN32)
    set(PLATFORM windows)
    set(OTHER_PLATFORM unix)
    enable_language(RC)
    set(CMAKE_INSTALL_BINDIR .)
    add_compile_definitions(NOMINMAX WIN32_LEAN_AND_MEAN)
else()
    set(PLATFORM unix)
    set(OTHER_PLATFORM windows)
endif()

# deck_library(NAME [WIDGETS] [SOURCES ...] LINKS ...) makes the static library deck_NAME. By default it has every
# source file of the folder that is for this platform.
function(deck_library name)
    cmake_parse_arguments(ARG "WIDGETS" "" "SOURCES;LINKS" ${ARGN})
    if(NOT ARG_SOURCES)
        file(GLOB_RECURSE ARG_SOURCES CONFIGURE_DEPENDS *.cpp)
        list(FILTER ARG_SOURCES EXCLUDE REGEX "(/Main|_${OTHER_PLATFORM})\\.cpp$")
    endif()
    add_library(deck_${name} STATIC ${ARG_SOURCES})
    target_link_libraries(deck_${name} PUBLIC ${ARG_LINKS})
    set_target_properties(deck_${name} PROPERTIES DECK_PUBLIC_LINKS "${ARG_LINKS}")
    set_property(GLOBAL APPEND PROPERTY DECK_LIBRARIES deck_${name})
    if(ARG_WIDGETS)
        target_precompile_headers(deck_${name} PRIVATE <QtCore> <QtWidgets> <stop_token> <tl/expected.hpp>)
    elseif(name STREQUAL "base")
        target_precompile_headers(deck_base PRIVATE <QtCore> <stop_token> <tl/expected.hpp>)
    else()
        target_precompile_headers(deck_${name} REUSE_FROM deck_base)
    endif()
endfunction()

# deck_program(NAME DESCRIPTION LIBRARY) makes a program of the folder's Main.cpp, and installs it.
function(deck_program name description library)
    add_executable(${name} Main.cpp)
    target_link_libraries(${name} PRIVATE ${library})
    if(WIN32)
        configure_file(${PROJECT_SOURCE_DIR}/packaging/windows/program.rc.in ${name}.rc @ONLY)
        target_sources(${name} PRIVATE ${CMAKE_CURRENT_BINARY_DIR}/${name}.rc)
    endif()
    install(TARGETS ${name})
endfunction()
