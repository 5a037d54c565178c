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

# Links every FOLDER/NAME_test.cpp of FOLDERS into one program, and makes each the CTest test
# FOLDER/NAME. A test that skips every function reports a skip.
function(hexmarch_test_program program)
    cmake_parse_arguments(PARSE_ARGV 1 arg "" "MAIN" "FOLDERS;USES;LAUNCHER")
    list(TRANSFORM arg_FOLDERS APPEND /*.cpp OUTPUT_VARIABLE patterns)
    file(GLOB_RECURSE sources CONFIGURE_DEPENDS RELATIVE ${CMAKE_CURRENT_SOURCE_DIR} ${patterns})
    add_executable(${program} ${arg_MAIN} ${sources})
    set_target_properties(${program} PROPERTIES AUTOMOC ON)
    target_link_libraries(${program} PRIVATE hexmarch_test_support ${arg_USES})
    foreach(folder IN LISTS arg_FOLDERS)
        set(own ${sources})
        list(FILTER own INCLUDE REGEX "^${folder}/")
        hexmarch_join(${program} ${folder} ${own})
    endforeach()
    list(FILTER sources INCLUDE REGEX "_test\\.cpp$")
    foreach(source IN LISTS sources)
        string(REPLACE "_test.cpp" "" name ${source})
        add_test(NAME ${name} COMMAND ${arg_LAUNCHER} $<TARGET_FILE:${program}> ${name}
            WORKING_DIRECTORY ${PROJECT_SOURCE_DIR})
        set_tests_properties(${name} PROPERTIES SKIP_REGULAR_EXPRESSION "Totals: 2 passed, 0 failed")
    endforeach()
endfunction()

hexmarch_test_program(core_tests MAIN core_main.cpp
    FOLDERS architecture base hex rules model sim view ai edit worldgen io revisions picture help lab)
target_precompile_headers(core_tests REUSE_FROM hexmarch_test_support)

# Whole games are a program of their own, which is all that the sanitizers need to build.
hexmarch_test_program(game_tests MAIN core_main.cpp FOLDERS session debugger fuzz)
target_precompile_headers(game_tests REUSE_FROM hexmarch_test_support)

hexmarch_test_program(cli_tests MAIN core_main.cpp FOLDERS cli)
target_precompile_headers(cli_tests REUSE_FROM hexmarch_test_support)
add_dependencies(cli_tests hexmarch-cli)

set(fuzz_targets fuzz/mutator.cpp fuzz/readers.cpp fuzz/seeds.cpp)
add_executable(hexmarch_fuzz EXCLUDE_FROM_ALL fuzz_main.cpp ${fuzz_targets})
hexmarch_join(hexmarch_fuzz fuzz_targets ${fuzz_targets})
target_link_libraries(hexmarch_fuzz PRIVATE hexmarch_test_support)
target_link_options(hexmarch_fuzz PRIVATE -fsanitize=fuzzer)

add_executable(hexmarch_freeze freeze/main.cpp)
target_link_libraries(hexmarch_freeze PRIVATE hexmarch_test_support)

add_test(NAME installed COMMAND ${CMAKE_CURRENT_SOURCE_DIR}/installed ${PROJECT_BINARY_DIR})

find_package(benchmark REQUIRED)
file(GLOB bench_sources CONFIGURE_DEPENDS bench/*.cpp)
add_executable(hexmarch_bench ${bench_sources})
target_link_libraries(hexmarch_bench PRIVATE hexmarch_core benchmark::benchmark_main)

add_executable(hexmarch_trials bench/trials/main.cpp bench/trials/trial.cpp)
target_link_libraries(hexmarch_trials PRIVATE hexmarch_core)

if(HEXMARCH_WINDOW)
    hexmarch_test_program(window_tests MAIN window_main.cpp FOLDERS document tools scene panels story shell
        workflows plots experiments sandbox
        USES hexmarch_editor LAUNCHER ${CMAKE_CURRENT_SOURCE_DIR}/with_display)
    target_precompile_headers(window_tests PRIVATE ${HEXMARCH_COMMON_HEADERS} <QApplication> <QTest>)
    add_dependencies(window_tests hexmarch-cli)

    # Play's tests work the window with the same helpers.
    set(window_helpers panels/controls.cpp shell/desk.cpp)
    hexmarch_test_program(play_tests MAIN window_main.cpp FOLDERS play
        USES hexmarch_editor LAUNCHER ${CMAKE_CURRENT_SOURCE_DIR}/with_display)
    target_sources(play_tests PRIVATE ${window_helpers})
    hexmarch_join(play_tests helpers ${window_helpers})
    target_precompile_headers(play_tests PRIVATE ${HEXMARCH_COMMON_HEADERS} <QApplication> <QTest>)

    add_executable(hexmarch_map_bench EXCLUDE_FROM_ALL bench/map/map_bench.cpp)
    target_link_libraries(hexmarch_map_bench PRIVATE hexmarch_scene benchmark::benchmark)
    add_executable(hexmarch_history_bench EXCLUDE_FROM_ALL bench/editor/history_bench.cpp)
    target_link_libraries(hexmarch_history_bench PRIVATE hexmarch_editor benchmark::benchmark)
endif()
