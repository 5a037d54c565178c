find_package(Boost 1.81 REQUIRED)
find_package(BZip2 REQUIRED)
find_package(fmt REQUIRED)
find_package(nlohmann_json REQUIRED)
find_package(tl-expected REQUIRED)

# Compiles the files of resources/FOLDER into TARGET, as `embedded_FOLDER()` of base/embedded.h.
function(hexmarch_embed target folder)
    file(GLOB files CONFIGURE_DEPENDS ${PROJECT_SOURCE_DIR}/resources/${folder}/*)
    set(output ${CMAKE_CURRENT_BINARY_DIR}/embedded_${folder}.cpp)
    set(script ${PROJECT_SOURCE_DIR}/core/base/embed.cmake)
    add_custom_command(OUTPUT ${output} DEPENDS ${files} ${script} VERBATIM
        COMMAND ${CMAKE_COMMAND} -DNAME=${folder} "-DFILES=${files}" -DOUTPUT=${output} -P ${script})
    target_sources(${target} PRIVATE ${output})
    set_source_files_properties(${output} PROPERTIES COMPILE_OPTIONS -Wno-overlength-strings)
endfunction()

set(HEXMARCH_COMMON_HEADERS
    <algorithm> <array> <filesystem> <functional> <map> <memory> <numeric> <optional> <ranges>
    <span> <string> <variant> <vector> <boost/container/flat_map.hpp>
    <boost/container/small_vector.hpp> <boost/describe.hpp> <boost/mp11.hpp> <fmt/format.h>
    <tl/expected.hpp> CACHE INTERNAL "Library headers that every target precompiles")

hexmarch_folder(base USES Boost::headers fmt::fmt tl::expected)
target_include_directories(hexmarch_base PUBLIC $<BUILD_INTERFACE:${PROJECT_SOURCE_DIR}>)
target_link_libraries(hexmarch_base PRIVATE BZip2::BZip2 $<BUILD_INTERFACE:nlohmann_json::nlohmann_json>)
target_precompile_headers(hexmarch_base PRIVATE ${HEXMARCH_COMMON_HEADERS})

add_library(hexmarch_core INTERFACE)
function(core_folder name)
    list(TRANSFORM ARGN PREPEND hexmarch_)
    hexmarch_folder(${name} HEADERS_FROM hexmarch_base USES hexmarch_base ${ARGN})
    target_link_libraries(hexmarch_core INTERFACE hexmarch_${name})
endfunction()

core_folder(hex)

core_folder(rules hex)
hexmarch_embed(hexmarch_rules ruleset)
hexmarch_embed(hexmarch_rules standard_2)

core_folder(model rules)
core_folder(sim model)
core_folder(view sim)
core_folder(ai view)

# Position-independent code would otherwise inline no function that another file can call.
foreach(hot sim view ai)
    target_compile_options(hexmarch_${hot} PRIVATE -fno-semantic-interposition)
endforeach()

# Optimising the codec of every edit would take longer than all the rest of its folder.
set_source_files_properties(edit/edit_json.cpp PROPERTIES COMPILE_OPTIONS $<$<CONFIG:Release>:-Og>)
core_folder(edit sim)

find_package(ZLIB REQUIRED)
core_folder(io edit)
target_link_libraries(hexmarch_io PRIVATE ZLIB::ZLIB)
hexmarch_embed(hexmarch_io import)

core_folder(revisions io)

find_package(PNG REQUIRED)
core_folder(picture model)
target_link_libraries(hexmarch_picture PRIVATE PNG::PNG)

find_package(Threads REQUIRED)
core_folder(worldgen sim edit)
target_link_libraries(hexmarch_worldgen PRIVATE Threads::Threads)

core_folder(session ai io revisions worldgen)

core_folder(lab session)
target_link_libraries(hexmarch_lab PRIVATE Threads::Threads)

# Results name the build that played them by a digest of its sources, kept in one small file.
set(patterns core/*.cpp core/*.h core/*.cmake core/CMakeLists.txt resources/ruleset/*.json
    resources/standard_*/*.json)
list(TRANSFORM patterns PREPEND ${PROJECT_SOURCE_DIR}/)
file(GLOB_RECURSE digested CONFIGURE_DEPENDS RELATIVE ${PROJECT_SOURCE_DIR} ${patterns})
list(TRANSFORM digested PREPEND ${PROJECT_SOURCE_DIR}/ OUTPUT_VARIABLE digested_paths)
set(digest_source ${CMAKE_CURRENT_BINARY_DIR}/source_digest.cpp)
add_custom_command(OUTPUT ${digest_source} DEPENDS ${digested_paths} VERBATIM
    COMMAND ${CMAKE_COMMAND} -DROOT=${PROJECT_SOURCE_DIR} "-DFILES=${digested}"
        -DOUTPUT=${digest_source} -P ${CMAKE_CURRENT_SOURCE_DIR}/lab/source_digest.cmake)
target_sources(hexmarch_lab PRIVATE ${digest_source})

core_folder(debugger session)

core_folder(help rules)
hexmarch_embed(hexmarch_help help)
