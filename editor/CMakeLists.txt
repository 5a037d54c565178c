find_package(Qt6 6.4 REQUIRED COMPONENTS Widgets Quick Quick3D Svg GLOBAL)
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
function(editor_folder name)
    list(TRANSFORM ARGN PREPEND hexmarch_)
    hexmarch_folder(${name} HEADERS_FROM hexmarch_qt_headers USES hexmarch_core ${qt_modules} ${ARGN})
    target_link_libraries(hexmarch_editor INTERFACE hexmarch_${name})
    if(HEXMARCH_PLAIN_WINDOW AND NOT name STREQUAL scene)
        target_compile_options(hexmarch_${name} PRIVATE -Og)
    endif()
endfunction()

# Boost.Geometry is slow to compile, so it has a folder that needs no Qt and seldom changes.
hexmarch_folder(shapes HEADERS_FROM hexmarch_base USES hexmarch_hex)
set_target_properties(hexmarch_shapes PROPERTIES AUTOMOC OFF)

editor_folder(scene shapes)
include(scene/module.cmake)
editor_folder(document)
editor_folder(plots document)
editor_folder(tools document)
editor_folder(panels document)
editor_folder(story panels)
editor_folder(design panels)
editor_folder(experiments panels plots)
editor_folder(sandbox panels plots)
editor_folder(seat panels)
editor_folder(screens seat plots)
editor_folder(hud screens scene)
editor_folder(play hud)
editor_folder(shell document tools scene panels design story play sandbox experiments)

find_package(Qt6 6.4 REQUIRED COMPONENTS Charts GLOBAL)
target_link_libraries(hexmarch_plots PRIVATE Qt6::Charts)

set(resources ${PROJECT_SOURCE_DIR}/resources)
file(GLOB window_art CONFIGURE_DEPENDS ${resources}/theme.qss ${resources}/icons/*.svg
    ${resources}/scenarios/*.hexmarch)
qt_add_resources(hexmarch_document window_art PREFIX / BASE ${resources} FILES ${window_art})
