# Makes hexmarch_editor_map the QML module Hexmarch.Map, with its shaders and icons compiled in.
file(GLOB_RECURSE qml_files CONFIGURE_DEPENDS ${PROJECT_SOURCE_DIR}/qml/map/*.qml)
foreach(file IN LISTS qml_files)
    cmake_path(GET file FILENAME name)
    set_source_files_properties(${file} PROPERTIES QT_RESOURCE_ALIAS ${name})
endforeach()

# The generated type registration includes headers by their bare names.
target_include_directories(hexmarch_editor_map PRIVATE ${CMAKE_CURRENT_LIST_DIR})
qt_add_qml_module(hexmarch_editor_map URI Hexmarch.Map VERSION 1.0 NO_PLUGIN NO_CACHEGEN
    RESOURCE_PREFIX /qml OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/qml/Hexmarch/Map
    DEPENDENCIES QtQuick QtQuick3D QML_FILES ${qml_files})

file(GLOB map_art CONFIGURE_DEPENDS ${PROJECT_SOURCE_DIR}/resources/shaders/*
    ${PROJECT_SOURCE_DIR}/resources/icons/map/*.svg)
qt_add_resources(hexmarch_editor_map map_art PREFIX /map BASE ${PROJECT_SOURCE_DIR}/resources
    FILES ${map_art})
