cmake_minimum_required(VERSION 3.25)
project(Hexmarch VERSION 0.2.0 LANGUAGES CXX)

option(HEXMARCH_WINDOW "Build the Qt desktop program" ON)
option(HEXMARCH_TESTS "Build the tests and benchmarks" ON)
option(HEXMARCH_PLAIN_WINDOW "Barely optimise the window's docks and menus: quicker to compile" OFF)
option(HEXMARCH_JOINED "Compile each folder as one file: far quicker from cold" ON)

set(CMAKE_CXX_STANDARD 20)
set(CMAKE_CXX_STANDARD_REQUIRED ON)
set(CMAKE_CXX_EXTENSIONS OFF)
set(CMAKE_POSITION_INDEPENDENT_CODE ON)
set(CMAKE_RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/bin)
# Designated initializers leave fields at their defaults on purpose.
add_compile_options(-Wall -Wextra -Wpedantic -Wno-missing-field-initializers)
# GCC 12 reports these falsely inside the standard library and Boost when optimising.
if(CMAKE_CXX_COMPILER_ID STREQUAL "GNU" AND CMAKE_CXX_COMPILER_VERSION VERSION_LESS 13)
    add_compile_options(-Wno-restrict -Wno-maybe-uninitialized -Wno-stringop-overread -Wno-stringop-overflow
        -Wno-array-bounds)
elseif(CMAKE_CXX_COMPILER_ID STREQUAL "Clang")
    # Braces are elided on purpose, and GCC 12's standard library calls what it has deprecated.
    add_compile_options(-Wno-missing-braces -Wno-deprecated-declarations)
endif()

find_program(CCACHE ccache)
if(CCACHE)
    # With these settings one cache serves every checkout, precompiled headers included.
    set(CMAKE_CXX_COMPILER_LAUNCHER env CCACHE_BASEDIR=${PROJECT_SOURCE_DIR} CCACHE_NOHASHDIR=1
        CCACHE_DEPEND=1 CCACHE_INODECACHE=1
        CCACHE_SLOPPINESS=pch_defines,time_macros,include_file_mtime,include_file_ctime ${CCACHE})
endif()
find_program(MOLD mold)
if(MOLD)
    add_link_options(-fuse-ld=mold)
endif()

# Compiles SOURCES of TARGET as one file, which pays for the templates that they share only once.
# CMake's own unity build names absolute paths, and then no two checkouts could share a cache.
# A source with compile options of its own stays apart.
function(hexmarch_join target name)
    list(FILTER ARGN INCLUDE REGEX "\\.cpp$")
    foreach(source IN LISTS ARGN)
        get_source_file_property(own_options ${source} COMPILE_OPTIONS)
        if(own_options)
            list(REMOVE_ITEM ARGN ${source})
        endif()
    endforeach()
    if(NOT HEXMARCH_JOINED OR NOT ARGN)
        return()
    endif()
    set(text "")
    foreach(source IN LISTS ARGN)
        cmake_path(ABSOLUTE_PATH source)
        cmake_path(RELATIVE_PATH source BASE_DIRECTORY ${PROJECT_SOURCE_DIR})
        string(APPEND text "#include \"${source}\"\n")
    endforeach()
    set(joined ${CMAKE_CURRENT_BINARY_DIR}/joined_${name}.cpp)
    file(CONFIGURE OUTPUT ${joined} CONTENT "${text}")
    set_source_files_properties(${ARGN} PROPERTIES HEADER_FILE_ONLY ON)
    set_source_files_properties(${joined} PROPERTIES
        COMPILE_OPTIONS $<$<CXX_COMPILER_ID:GNU>:-Wno-subobject-linkage>)
    target_sources(${target} PRIVATE ${joined})
endfunction()

# Joins the sources of each directory apart, so that a change to one compiles less.
function(hexmarch_join_by_directory target)
    list(TRANSFORM ARGN REPLACE "/[^/]*$" "" OUTPUT_VARIABLE directories)
    list(REMOVE_DUPLICATES directories)
    foreach(directory IN LISTS directories)
        set(own ${ARGN})
        list(FILTER own INCLUDE REGEX "^${directory}/[^/]*$")
        string(MAKE_C_IDENTIFIER ${directory} name)
        hexmarch_join(${target} ${name} ${own})
    endforeach()
endfunction()

# States that FOLDER may include the other folders given, and Qt if that is among them. The
# architecture test holds every #include to these statements.
function(hexmarch_layer folder)
    string(JOIN " " line ${folder} ${ARGN})
    set_property(GLOBAL APPEND_STRING PROPERTY HEXMARCH_LAYERS "${line}\n")
endfunction()

# CMake 3.25 does not run moc for a source that a glob has newly found, unless told to look again.
file(GLOB_RECURSE moc_stamps ${PROJECT_BINARY_DIR}/timestamp)
file(REMOVE ${moc_stamps} "${PROJECT_BINARY_DIR}/timestamp")

add_subdirectory(core)
add_subdirectory(app/cli)
if(HEXMARCH_WINDOW)
    add_subdirectory(editor)
    add_subdirectory(app/desktop)
endif()
add_subdirectory(resources/packaging)

get_property(layers GLOBAL PROPERTY HEXMARCH_LAYERS)
file(CONFIGURE OUTPUT layers.txt CONTENT "${layers}")

if(HEXMARCH_TESTS)
    enable_testing()
    add_subdirectory(tests)
endif()
