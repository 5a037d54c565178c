find_package(Qt6 6.4 REQUIRED COMPONENTS Widgets Quick Quick3D Svg)

hexmarch_layer(app/desktop core Qt editor)
add_executable(hexmarch display.cpp main.cpp memory.cpp options.cpp)
target_link_libraries(hexmarch PRIVATE hexmarch_editor)
target_compile_definitions(hexmarch PRIVATE HEXMARCH_VERSION="${PROJECT_VERSION}")
target_precompile_headers(hexmarch REUSE_FROM hexmarch_qt_headers)
