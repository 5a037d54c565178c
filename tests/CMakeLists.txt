find_package(Qt6 6.4 REQUIRED COMPONENTS Core Test)
find_package(rapidcheck REQUIRED)
# Qt would define the checkout's path here, and then no two checkouts could share compiled tests.
set_target_properties(Qt6::Test PROPERTIES INTERFACE_COMPILE_DEFINITIONS QT_TESTLIB_LIB)

file(GLOB support_sources CONFIGURE_DEPENDS support/*.cpp)
add_library(hexmarch_test_support STATIC ${support_sources})
hexmarch_join(hexmarch_test_support support ${support_sources})
target_link_libraries(hexmarch_test_support PUBLIC hexmarch_core Qt6::Test rapidcheck)
target_precompile_headers(hexmarch_test_support PRIVATE ${HEXMARCH_COMMON_HEADERS} <QTest>)
# Tests check behaviour, not speed, and compile several times faster unoptimised.
target_compile_options(hexmarch_test_support PUBLIC -O0)

# Links all the sources below tests/TOP into the program TOP_tests, and makes each PATH_test.cpp the
# CTest test PATH. A test that skips every function reports a skip.
function(hexmarch_test_program top)
    cmake_parse_arguments(PARSE_ARGV 1 arg "" "MAIN" "USES;LAUNCHER")
    set(program ${top}_tests)
    file(GLOB_RECURSE sources CONFIGURE_DEPENDS RELATIVE ${CMAKE_CURRENT_SOURCE_DIR} ${top}/*.cpp)
    add_executable(${program} ${arg_MAIN} ${sources})
    set_target_properties(${program} PROPERTIES AUTOMOC ON)
    target_link_libraries(${program} PRIVATE hexmarch_test_support ${arg_USES})
    hexmarch_join_by_directory(${program} ${sources})
    list(FILTER sources INCLUDE REGEX "_test\\.cpp$")
    foreach(source IN LISTS sources)
        string(REPLACE "_test.cpp" "" name ${source})
        add_test(NAME ${name} COMMAND ${arg_LAUNCHER} $<TARGET_FILE:${program}> ${name}
            WORKING_DIRECTORY ${PROJECT_SOURCE_DIR})
        set_tests_properties(${name} PROPERTIES SKIP_REGULAR_EXPRESSION "Totals: 2 passed, 0 failed")
    endforeach()
endfunction()

file(GLOB_RECURSE strays CONFIGURE_DEPENDS RELATIVE ${CMAKE_CURRENT_SOURCE_DIR} *_test.cpp)
list(FILTER strays EXCLUDE REGEX "^(core|games|cli|editor)/")
if(strays)
    message(FATAL_ERROR "No program would run these tests: ${strays}")
endif()

file(GLOB fuzz_sources CONFIGURE_DEPENDS fuzz/*.cpp)
add_library(hexmarch_fuzz_targets STATIC ${fuzz_sources})
hexmarch_join(hexmarch_fuzz_targets fuzz_targets ${fuzz_sources})
target_link_libraries(hexmarch_fuzz_targets PUBLIC hexmarch_test_support hexmarch_host hexmarch_mods)
target_precompile_headers(hexmarch_fuzz_targets REUSE_FROM hexmarch_test_support)

# Scripted opponents, for the trials and the tests of whole games.
file(GLOB rival_sources CONFIGURE_DEPENDS bench/rivals/*.cpp)
add_library(hexmarch_rivals STATIC ${rival_sources})
hexmarch_join(hexmarch_rivals rivals ${rival_sources})
target_link_libraries(hexmarch_rivals PUBLIC hexmarch_core)

hexmarch_test_program(core MAIN core_main.cpp USES hexmarch_mods PkgConfig::libzip)
# Whole games are a program of their own, which is all that the sanitizers need to build.
hexmarch_test_program(games MAIN core_main.cpp USES hexmarch_fuzz_targets hexmarch_rivals)
hexmarch_test_program(cli MAIN core_main.cpp USES hexmarch_net)
add_dependencies(cli_tests hexmarch-cli)
foreach(program core_tests games_tests cli_tests)
    target_precompile_headers(${program} REUSE_FROM hexmarch_test_support)
endforeach()

add_executable(hexmarch_fuzz EXCLUDE_FROM_ALL fuzz_main.cpp)
target_link_libraries(hexmarch_fuzz PRIVATE hexmarch_fuzz_targets)
target_link_options(hexmarch_fuzz PRIVATE -fsanitize=fuzzer)

add_executable(hexmarch_freeze freeze/main.cpp)
target_link_libraries(hexmarch_freeze PRIVATE hexmarch_test_support hexmarch_host)

add_test(NAME installed COMMAND ${CMAKE_CURRENT_SOURCE_DIR}/installed ${PROJECT_BINARY_DIR})

find_package(benchmark REQUIRED)
file(GLOB bench_sources CONFIGURE_DEPENDS bench/*.cpp)
add_executable(hexmarch_bench ${bench_sources})
target_link_libraries(hexmarch_bench PRIVATE hexmarch_core hexmarch_net benchmark::benchmark_main)
add_dependencies(hexmarch_bench hexmarch-cli)

file(GLOB trial_sources CONFIGURE_DEPENDS bench/trials/*.cpp)
add_executable(hexmarch_trials ${trial_sources})
hexmarch_join(hexmarch_trials trials ${trial_sources})
target_link_libraries(hexmarch_trials PRIVATE hexmarch_rivals)

if(HEXMARCH_WINDOW)
    hexmarch_test_program(editor MAIN window_main.cpp
        USES hexmarch_editor LAUNCHER ${CMAKE_CURRENT_SOURCE_DIR}/with_display)
    target_precompile_headers(editor_tests PRIVATE ${HEXMARCH_COMMON_HEADERS} <QApplication> <QTest>)
    add_dependencies(editor_tests hexmarch-cli)

    add_executable(hexmarch_map_bench EXCLUDE_FROM_ALL bench/map/map_bench.cpp)
    target_link_libraries(hexmarch_map_bench PRIVATE hexmarch_editor_map benchmark::benchmark)
    add_executable(hexmarch_history_bench EXCLUDE_FROM_ALL bench/editor/history_bench.cpp
        bench/editor/story_bench.cpp bench/editor/interface_bench.cpp)
    target_link_libraries(hexmarch_history_bench PRIVATE hexmarch_editor benchmark::benchmark)
endif()
