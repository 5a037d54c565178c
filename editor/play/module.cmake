# Makes hexmarch_editor_play the QML module Hexmarch.Play.
file(GLOB_RECURSE qml_files CONFIGURE_DEPENDS ${PROJECT_SOURCE_DIR}/qml/play/*.qml)
foreach(file IN LISTS qml_files)
    cmake_path(GET file FILENAME name)
    set_source_files_properties(${file} PROPERTIES QT_RESOURCE_ALIAS ${name})
endforeach()
set_source_files_properties(${PROJECT_SOURCE_DIR}/qml/play/kit/Pointing.qml PROPERTIES
    QT_QML_SINGLETON_TYPE TRUE)

# The generated type registration includes headers by their bare names.
file(GLOB_RECURSE folders CONFIGURE_DEPENDS ${CMAKE_CURRENT_LIST_DIR}/*.h)
list(TRANSFORM folders REPLACE "/[^/]*$" "")
list(REMOVE_DUPLICATES folders)
qt_add_qml_module(hexmarch_editor_play URI Hexmarch.Play VERSION 1.0 NO_PLUGIN NO_CACHEGEN
    RESOURCE_PREFIX /qml OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/qml/Hexmarch/Play
    IMPORT_PATH ${PROJECT_BINARY_DIR}/qml DEPENDENCIES QtQuick QML_FILES ${qml_files})
set_source_files_properties(
    ${CMAKE_CURRENT_BINARY_DIR}/hexmarch_editor_play_qmltyperegistrations.cpp
    PROPERTIES INCLUDE_DIRECTORIES "${folders}")
add_dependencies(hexmarch_editor_play_qmllint hexmarch_editor_map)
