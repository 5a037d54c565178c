find_package(Boost 1.81 REQUIRED)
find_package(fmt REQUIRED)
find_package(nlohmann_json REQUIRED)
find_package(tl-expected REQUIRED)
find_package(BZip2 REQUIRED)
find_package(EXPAT REQUIRED)
find_package(ICU REQUIRED COMPONENTS uc)
find_package(OpenSSL 3 REQUIRED)
find_package(PkgConfig REQUIRED)
pkg_check_modules(cairo REQUIRED IMPORTED_TARGET GLOBAL cairo)
pkg_check_modules(libzip REQUIRED IMPORTED_TARGET GLOBAL libzip)
find_package(PNG REQUIRED)
find_package(Threads REQUIRED)
find_package(ZLIB REQUIRED)

# Position-independent code would otherwise inline no function that another file can call. GCC takes
# this from the precompiled header, so it holds for all of the core or for none.
add_compile_options(-fno-semantic-interposition)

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

# Optimising the codec of every edit would take longer than all the rest of its folder.
set_source_files_properties(edit/edit_json.cpp PROPERTIES COMPILE_OPTIONS $<$<CONFIG:Release>:-Og>)

# As one file, the AI would take too long to build again after a small change.
set(joined_by_directory ai)

# The same holds for Beast, whose time goes to the system's calls anyway.
set_source_files_properties(net/socket.cpp PROPERTIES COMPILE_OPTIONS $<$<CONFIG:Release>:-Og>)
set_source_files_properties(host/build.cpp PROPERTIES SKIP_PRECOMPILE_HEADERS ON
    COMPILE_OPTIONS -DHEXMARCH_VERSION="${PROJECT_VERSION}")

# Makes core/NAME into the library hexmarch_NAME, which may include the folders given.
function(core_library name)
    file(GLOB_RECURSE sources CONFIGURE_DEPENDS RELATIVE ${CMAKE_CURRENT_SOURCE_DIR}
        ${name}/*.cpp ${name}/*.h)
    add_library(hexmarch_${name} STATIC ${sources})
    if(name IN_LIST joined_by_directory)
        hexmarch_join_by_directory(hexmarch_${name} ${sources})
    else()
        hexmarch_join(hexmarch_${name} ${name} ${sources})
    endif()
    list(TRANSFORM ARGN PREPEND hexmarch_ OUTPUT_VARIABLE libraries)
    target_link_libraries(hexmarch_${name} PUBLIC ${libraries})
    list(TRANSFORM ARGN PREPEND core/)
    hexmarch_layer(core/${name} ${ARGN})
endfunction()

core_library(base)
target_include_directories(hexmarch_base PUBLIC $<BUILD_INTERFACE:${PROJECT_SOURCE_DIR}>)
target_link_libraries(hexmarch_base PUBLIC Boost::headers fmt::fmt tl::expected
    PRIVATE $<BUILD_INTERFACE:nlohmann_json::nlohmann_json> BZip2::BZip2 ICU::uc Threads::Threads)
target_precompile_headers(hexmarch_base PRIVATE ${HEXMARCH_COMMON_HEADERS})

add_library(hexmarch_core INTERFACE)
function(core_layer name)
    core_library(${name} base ${ARGN})
    target_precompile_headers(hexmarch_${name} REUSE_FROM hexmarch_base)
    target_link_libraries(hexmarch_core INTERFACE hexmarch_${name})
endfunction()

# The layers: each folder, and those that it may include besides base.
core_layer(hex)
core_layer(rules        hex)
core_layer(model        hex rules)
core_layer(text         hex rules model)
core_layer(picture      hex rules model)
core_layer(sim          hex rules model text)
core_layer(view         hex rules model text sim)
core_layer(ai           hex rules model text view)
core_layer(edit         hex rules model text sim)
core_layer(worldgen     hex rules model text sim edit)
core_layer(io           hex rules model text sim edit)
core_layer(session      hex rules model text sim view ai edit io)
core_layer(match        hex rules model text sim view ai edit io worldgen session)
core_layer(sandbox      hex rules model text sim view ai edit io session match)
core_layer(experiments  hex rules model text sim view ai edit io worldgen session)
core_layer(playtest     hex rules model text sim view ai edit io session match sandbox experiments)

# Importing mods and hosting are for the two programs, and no part of the installed library.
core_library(mods base hex rules)
target_precompile_headers(hexmarch_mods REUSE_FROM hexmarch_base)
target_link_libraries(hexmarch_mods PRIVATE PkgConfig::libzip)
hexmarch_embed(hexmarch_mods mods)
core_library(host base hex rules model text sim view ai edit io session match experiments)
core_library(net  base match host)
target_precompile_headers(hexmarch_host REUSE_FROM hexmarch_base)
target_link_libraries(hexmarch_host PRIVATE OpenSSL::Crypto)
target_link_libraries(hexmarch_net PRIVATE OpenSSL::SSL Threads::Threads)

hexmarch_embed(hexmarch_rules ruleset)
hexmarch_embed(hexmarch_rules standard_2)
hexmarch_embed(hexmarch_rules stock_icons)
hexmarch_embed(hexmarch_text help)
hexmarch_embed(hexmarch_io import)
hexmarch_embed(hexmarch_match scenarios)
target_link_libraries(hexmarch_rules PRIVATE EXPAT::EXPAT PNG::PNG)
target_link_libraries(hexmarch_io PRIVATE ZLIB::ZLIB)
target_link_libraries(hexmarch_picture PRIVATE PkgConfig::cairo PNG::PNG)

# The innermost loops of play gain much from being unrolled, vectorised and inlined, and GCC's usual
# budget for inlining runs out in a joined folder. A precompiled header would bring back the options
# that it was made with.
foreach(hot hex sim)
    set_target_properties(hexmarch_${hot} PROPERTIES DISABLE_PRECOMPILE_HEADERS ON)
    target_compile_options(hexmarch_${hot} PRIVATE
        "$<$<CONFIG:Release>:-O3;$<$<CXX_COMPILER_ID:GNU>:--param=inline-unit-growth=120>>")
endforeach()

# Instrumented code takes very long to optimise, which pays only in the folders that play runs through.
foreach(cold IN LISTS HEXMARCH_UNOPTIMISED)
    set_target_properties(hexmarch_${cold} PROPERTIES DISABLE_PRECOMPILE_HEADERS ON)
    target_compile_options(hexmarch_${cold} PRIVATE -O0)
endforeach()

# Results name the build that played them by a digest of its sources, kept in one small file.
set(patterns core/*.cpp core/*.h core/*.cmake core/CMakeLists.txt resources/ruleset/*.json
    resources/standard_*/*.json)
list(TRANSFORM patterns PREPEND ${PROJECT_SOURCE_DIR}/)
file(GLOB_RECURSE digested CONFIGURE_DEPENDS RELATIVE ${PROJECT_SOURCE_DIR} ${patterns})
list(TRANSFORM digested PREPEND ${PROJECT_SOURCE_DIR}/ OUTPUT_VARIABLE digested_paths)
set(digest_source ${CMAKE_CURRENT_BINARY_DIR}/source_digest.cpp)
add_custom_command(OUTPUT ${digest_source} DEPENDS ${digested_paths} VERBATIM
    COMMAND ${CMAKE_COMMAND} -DROOT=${PROJECT_SOURCE_DIR} "-DFILES=${digested}"
        -DOUTPUT=${digest_source} -P ${CMAKE_CURRENT_SOURCE_DIR}/experiments/source_digest.cmake)
target_sources(hexmarch_experiments PRIVATE ${digest_source})
