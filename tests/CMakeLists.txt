find_package(Qt6 REQUIRED COMPONENTS Network Test)
set(CMAKE_AUTOMOC ON)
include_directories(${CMAKE_CURRENT_SOURCE_DIR})

deck_library(test_support
    SOURCES support/Cli.cpp support/Lab.cpp support/LabCloud.cpp support/LabStandIns.cpp
            support/Parsers.cpp support/Receivers.cpp support/Replaying.cpp support/Sandbox.cpp support/Suite.cpp
    LINKS deck_joining deck_reports ${DECK_BACK_ENDS} Qt6::Test)
target_compile_definitions(deck_test_support PRIVATE
    SOURCE_DIR="${PROJECT_SOURCE_DIR}" CLI_PROGRAM="$<TARGET_FILE:clusterdeck-cli>")

# A lab is a ctest fixture: it starts before the first suite that needs it, and goes after the last. Its suites mostly
# wait, so they are dealt out to several labs that run side by side.
set(labs test test2 test3)
function(deck_lab lab)
    cmake_parse_arguments(ARG "" "SCENE" "OPTIONS;CONFIGURATIONS" ${ARGN})
    set(up up)
    if(ARG_SCENE)
        set(up incident ${CMAKE_CURRENT_SOURCE_DIR}/lab/scenes/${ARG_SCENE}.sh)
    endif()
    set(command ${CMAKE_CURRENT_SOURCE_DIR}/lab/lab --name ${lab} ${ARG_OPTIONS})
    add_test(NAME lab-${lab}-up COMMAND ${command} ${up} CONFIGURATIONS ${ARG_CONFIGURATIONS})
    add_test(NAME lab-${lab}-down COMMAND ${command} down CONFIGURATIONS ${ARG_CONFIGURATIONS})
    # One at a time, since each looks for a free port.
    set_tests_properties(lab-${lab}-up PROPERTIES FIXTURES_SETUP ${lab} SKIP_RETURN_CODE 77 RESOURCE_LOCK ports)
    set_tests_properties(lab-${lab}-down PROPERTIES FIXTURES_CLEANUP ${lab} SKIP_RETURN_CODE 77)
endfunction()

# These run in labs of the scene "repairs".
set(repair_suites ConfigurationLabTest EditsLabTest RebootLabTest)

# Runs suites again, in a lab with another version of Slurm. With CONFIGURATIONS, only `ctest -C NAME` does so.
function(deck_suites_again lab version suites)
    foreach(suite IN LISTS suites)
        add_test(NAME ${suite}-slurm-${version} COMMAND system-tests ${suite} ${ARGN})
        set_tests_properties(${suite}-slurm-${version} PROPERTIES SKIP_RETURN_CODE 77 TIMEOUT 1500
                             FIXTURES_REQUIRED ${lab} RESOURCE_LOCK ${lab} ENVIRONMENT CLUSTERDECK_LAB=${lab})
    endforeach()
endfunction()

# CI has time to repeat only the quick ones with Slurm 24.11.
set(quick_version_suites ContractLabTest SlurmLabTest SlurmVersionsLabTest)
set(slow_version_suites BisectLabTest DiagnoseLabTest)
# They start first, so that none is left to run alone at the end.
set(longest_suites BisectLabTest DiagnoseLabTest FixesLabTest RebootLabTest)

if(CMAKE_SYSTEM_NAME STREQUAL "Linux")
    foreach(lab IN LISTS labs)
        deck_lab(${lab})
    endforeach()
    deck_lab(diagnose)
    deck_lab(s24 OPTIONS --slurm 24.11)
    deck_suites_again(s24 24.11 "${quick_version_suites}")
    deck_suites_again(s24 24.11 "${slow_version_suites}" CONFIGURATIONS versions)
    deck_lab(health SCENE faulty-nodes)
    deck_lab(repairs SCENE repairs)
    deck_lab(fixes SCENE repairs)
    deck_lab(daily SCENE gpu-site)
    deck_lab(repairs24 SCENE repairs OPTIONS --slurm 24.11)
    deck_suites_again(repairs24 24.11 ConfigurationLabTest)
    deck_suites_again(repairs24 24.11 "EditsLabTest;RebootLabTest" CONFIGURATIONS versions)
    deck_lab(repairsnewest SCENE repairs OPTIONS --slurm newest CONFIGURATIONS newest)
    deck_suites_again(repairsnewest newest "${repair_suites}" CONFIGURATIONS newest)
    deck_lab(snewest OPTIONS --slurm newest CONFIGURATIONS newest)
    deck_suites_again(snewest newest "${quick_version_suites};${slow_version_suites}" CONFIGURATIONS newest)
endif()

find_program(XVFB_RUN xvfb-run)

# deck_tests(FOLDER ...) makes one program of a folder. Each NameTest.cpp in it is a suite, and one ctest test.
function(deck_tests folder)
    cmake_parse_arguments(ARG "DISPLAY" "" "LINKS" ${ARGN})
    file(GLOB sources CONFIGURE_DEPENDS ${folder}/*.cpp)
    add_executable(${folder}-tests ${sources})
    set_target_properties(${folder}-tests PROPERTIES RUNTIME_OUTPUT_DIRECTORY ${CMAKE_CURRENT_BINARY_DIR})
    target_link_libraries(${folder}-tests PRIVATE deck_test_support ${ARG_LINKS})
    # The precompiled headers are those of libraries, and do not fit the -fPIE of a program.
    target_compile_options(${folder}-tests PRIVATE $<$<PLATFORM_ID:Linux>:-fPIC>)
    if(ARG_DISPLAY)
        target_precompile_headers(${folder}-tests REUSE_FROM deck_gui)
    else()
        target_precompile_headers(${folder}-tests REUSE_FROM deck_base)
    endif()

    list(FILTER sources INCLUDE REGEX "Test\\.cpp$")
    if(WIN32)
        # These need the lab's shell scripts, or a Unix shell.
        list(FILTER sources EXCLUDE REGEX "(Lab|Shell)Test\\.cpp$")
    endif()
    set(display 100)
    foreach(source IN LISTS sources)
        math(EXPR display "${display} + 10")
        if(WIN32)
            set(launcher)
        elseif(ARG_DISPLAY AND XVFB_RUN)
            set(launcher ${XVFB_RUN} --server-num=${display} --auto-servernum
                         "--server-args=-screen 0 1366x768x24 -nolisten tcp" env QT_QPA_PLATFORM=xcb)
        elseif(ARG_DISPLAY)
            set(launcher ${CMAKE_COMMAND} -E env QT_QPA_PLATFORM=offscreen)
        endif()
        cmake_path(GET source STEM suite)
        add_test(NAME ${suite}
                 COMMAND ${launcher} ${CMAKE_CROSSCOMPILING_EMULATOR} $<TARGET_FILE:${folder}-tests> ${suite})
        set_tests_properties(${suite} PROPERTIES SKIP_RETURN_CODE 77 TIMEOUT 1500)
        if(WIN32 AND ARG_DISPLAY)
            set_tests_properties(${suite} PROPERTIES RESOURCE_LOCK desktop)
        endif()
        if(suite IN_LIST longest_suites)
            set_tests_properties(${suite} PROPERTIES COST 1000)
        elseif(suite MATCHES "LabTest$")
            # A lab runs one suite at a time, so the suites that need no lab are kept for the gaps.
            set_tests_properties(${suite} PROPERTIES COST 500)
        endif()
        if(suite MATCHES "LabTest$")
            if(suite STREQUAL "HealthLabTest")
                set(lab health)
            elseif(suite STREQUAL "DiagnoseLabTest")
                set(lab diagnose)
            elseif(suite STREQUAL "FixesLabTest")
                set(lab fixes)
            elseif(suite MATCHES "^(Alerts|DailyWork|Usage)LabTest$")
                set(lab daily)
            elseif(suite IN_LIST repair_suites OR suite STREQUAL "MaintenanceLabTest")
                set(lab repairs)
            else()
                list(POP_FRONT labs lab)
                list(APPEND labs ${lab})
            endif()
            set_tests_properties(${suite} PROPERTIES FIXTURES_REQUIRED ${lab} RESOURCE_LOCK ${lab}
                                                     ENVIRONMENT CLUSTERDECK_LAB=${lab})
        endif()
    endforeach()
    set(labs ${labs} PARENT_SCOPE)
endfunction()

option(DECK_FUZZ "Build the fuzzer, which needs Clang" OFF)
if(DECK_FUZZ)
    add_executable(fuzzer fuzz/Fuzzer.cpp support/Parsers.cpp)
    target_link_libraries(fuzzer PRIVATE deck_joining ${DECK_BACK_ENDS} -fsanitize=fuzzer)
endif()

deck_tests(unit)
deck_tests(system LINKS deck_wiring Qt6::Network)
deck_tests(gui DISPLAY LINKS deck_gui)
add_dependencies(system-tests clusterdeck-cli)
add_dependencies(gui-tests clusterdeck-cli)

if(WIN32)
    add_executable(agent-pipe wine/AgentPipe.cpp)
    target_link_libraries(agent-pipe PRIVATE Qt6::Network)
else()
    deck_tests(benchmark)
    add_dependencies(benchmark-tests clusterdeck-cli)
endif()
