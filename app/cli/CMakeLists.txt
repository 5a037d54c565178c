find_package(CLI11 REQUIRED)

hexmarch_layer(app/cli core)
file(GLOB sources CONFIGURE_DEPENDS *.cpp)
add_executable(hexmarch-cli ${sources})
target_link_libraries(hexmarch-cli PRIVATE hexmarch_core hexmarch_mods hexmarch_net CLI11::CLI11)
list(FILTER sources EXCLUDE REGEX "/main\\.cpp$")
hexmarch_join(hexmarch-cli commands ${sources})
target_precompile_headers(hexmarch-cli REUSE_FROM hexmarch_base)
# The headers were precompiled with -fPIC, and CMake would give a program -fPIE.
set_target_properties(hexmarch-cli PROPERTIES POSITION_INDEPENDENT_CODE OFF)
target_compile_options(hexmarch-cli PRIVATE -fPIC)
set_source_files_properties(main.cpp PROPERTIES SKIP_PRECOMPILE_HEADERS ON
    COMPILE_DEFINITIONS HEXMARCH_VERSION="${PROJECT_VERSION}")
