find_package(Qt6 6.4 REQUIRED COMPONENTS Widgets Quick Quick3D Svg Charts WebSockets GLOBAL)
set(CMAKE_AUTOMOC ON)

# Holds the precompiled headers that the editor's folders share. They must all be compiled with
# the same Qt definitions to use it, so they all link the same Qt modules.
set(qt_modules Qt6::Widgets Qt6::Quick Qt6::Quick3D Qt6::Svg)
file(CONFIGURE OUTPUT headers.cpp CONTENT "")
add_library(hexmarch_qt_headers OBJECT ${CMAKE_CURRENT_BINARY_DIR}/headers.cpp)
target_link_libraries(hexmarch_qt_headers PRIVATE hexmarch_base ${qt_modules})
target_precompile_headers(hexmarch_qt_headers PRIVATE ${HEXMARCH_COMMON_HEADERS} <QAction>
    <QApplication> <QBoxLayout> <QComboBox> <QLabel> <QPainter> <QTreeWidget> <QVector3D>)

add_library(hexmarch_editor INTERFACE)
target_link_libraries(hexmarch_editor INTERFACE ${qt_modules})

# Makes editor/NAME into a library, which may include the core, Qt and the folders given.
function(editor_layer name)
    set(target hexmarch_editor_${name})
    file(GLOB_RECURSE sources CONFIGURE_DEPENDS RELATIVE ${CMAKE_CURRENT_SOURCE_DIR}
        ${name}/*.cpp ${name}/*.h)
    add_library(${target} STATIC ${sources})
    hexmarch_join_by_directory(${target} ${sources})
    target_precompile_headers(${target} REUSE_FROM hexmarch_qt_headers)
    list(TRANSFORM ARGN PREPEND hexmarch_editor_ OUTPUT_VARIABLE libraries)
    target_link_libraries(${target} PUBLIC hexmarch_core ${qt_modules} ${libraries})
    target_link_libraries(hexmarch_editor INTERFACE ${target})
    if(HEXMARCH_PLAIN_WINDOW AND NOT name STREQUAL map)
        target_compile_options(${target} PRIVATE -Og)
    endif()
    list(TRANSFORM ARGN PREPEND editor/)
    hexmarch_layer(editor/${name} core Qt ${ARGN})
endfunction()

# The layers: each folder, and those that it may include.
editor_layer(kit)
editor_layer(map        kit)
editor_layer(packs      kit)
editor_layer(document   kit)
editor_layer(workspace  kit document map)
editor_layer(docks      kit packs document workspace)
editor_layer(design     kit packs document workspace docks map)
editor_layer(sandbox    kit packs document workspace docks map)
editor_layer(play       kit packs document workspace map)
editor_layer(shell      kit packs document workspace docks map design sandbox play)

include(map/module.cmake)
include(play/module.cmake)
target_link_libraries(hexmarch_editor_kit PRIVATE Qt6::Charts)
target_link_libraries(hexmarch_editor_design PUBLIC hexmarch_mods)
target_link_libraries(hexmarch_editor_play PUBLIC hexmarch_net Qt6::WebSockets)

set(resources ${PROJECT_SOURCE_DIR}/resources)
file(GLOB window_art CONFIGURE_DEPENDS ${resources}/theme.qss ${resources}/icons/*.svg
    ${resources}/scenarios/*.hexmarch)
qt_add_resources(hexmarch_editor_kit window_art PREFIX / BASE ${resources} FILES ${window_art})
