# What `cmake --install` and CPack ship: the programs (component "programs"), and the core as the
# CMake package Hexmarch (component "library").
include(GNUInstallDirs)
include(CMakePackageConfigHelpers)

set(CMAKE_INSTALL_DEFAULT_COMPONENT_NAME programs)
set(programs hexmarch-cli)
if(HEXMARCH_WINDOW)
    list(APPEND programs hexmarch)
    install(FILES hexmarch.desktop DESTINATION ${CMAKE_INSTALL_DATADIR}/applications)
    install(FILES hexmarch.xml DESTINATION ${CMAKE_INSTALL_DATADIR}/mime/packages)
    install(FILES ../icons/hexmarch.svg DESTINATION ${CMAKE_INSTALL_DATADIR}/icons/hicolor/scalable/apps)
    # What is staged for a package is registered by whatever installs that.
    install(CODE "
        if(NOT HEXMARCH_PACKAGING AND \"\$ENV{DESTDIR}\" STREQUAL \"\")
            set(DATA [[${CMAKE_INSTALL_DATADIR}]])
            set(BIN [[${CMAKE_INSTALL_BINDIR}]])
            include([[${CMAKE_CURRENT_SOURCE_DIR}/register.cmake]])
        endif()")
endif()
install(TARGETS ${programs})
install(FILES ${PROJECT_SOURCE_DIR}/README.md ${PROJECT_SOURCE_DIR}/CHANGELOG.md
    DESTINATION ${CMAKE_INSTALL_DATADIR}/doc/hexmarch)
install(DIRECTORY ${PROJECT_SOURCE_DIR}/docs DESTINATION ${CMAKE_INSTALL_DATADIR}/doc/hexmarch)
foreach(program IN LISTS programs)
    set(page ${CMAKE_CURRENT_BINARY_DIR}/${program}.1)
    add_custom_command(OUTPUT ${page} DEPENDS ${program} manual_page.cmake VERBATIM
        COMMAND ${CMAKE_COMMAND} -DPROGRAM=$<TARGET_FILE:${program}> -DVERSION=${PROJECT_VERSION}
            -DOUTPUT=${page} -P ${CMAKE_CURRENT_SOURCE_DIR}/manual_page.cmake)
    install(FILES ${page} DESTINATION ${CMAKE_INSTALL_MANDIR}/man1)
    list(APPEND pages ${page})
endforeach()
add_custom_target(manual_pages ALL DEPENDS ${pages})

set(CMAKE_INSTALL_DEFAULT_COMPONENT_NAME library)
set(package_folder ${CMAKE_INSTALL_LIBDIR}/cmake/Hexmarch)
get_target_property(folders hexmarch_core INTERFACE_LINK_LIBRARIES)
set_target_properties(hexmarch_core PROPERTIES EXPORT_NAME core INTERFACE_COMPILE_FEATURES cxx_std_20)
install(TARGETS hexmarch_core hexmarch_base ${folders} EXPORT HexmarchTargets
    INCLUDES DESTINATION ${CMAKE_INSTALL_INCLUDEDIR}/hexmarch)
install(EXPORT HexmarchTargets NAMESPACE Hexmarch:: DESTINATION ${package_folder})
install(DIRECTORY ${PROJECT_SOURCE_DIR}/core DESTINATION ${CMAKE_INSTALL_INCLUDEDIR}/hexmarch
    FILES_MATCHING PATTERN *.h)
write_basic_package_version_file(HexmarchConfigVersion.cmake COMPATIBILITY SameMajorVersion)
install(FILES HexmarchConfig.cmake ${CMAKE_CURRENT_BINARY_DIR}/HexmarchConfigVersion.cmake
    DESTINATION ${package_folder})

# tests/installed builds the example as a stranger would. This target lets the lint see it.
add_executable(play_on EXCLUDE_FROM_ALL ${PROJECT_SOURCE_DIR}/docs/examples/library/play_on.cpp)
target_link_libraries(play_on PRIVATE hexmarch_core)

set(CPACK_GENERATOR DEB)
set(CPACK_PACKAGE_DIRECTORY ${PROJECT_BINARY_DIR})
set(CPACK_PACKAGE_CONTACT "The Hexmarch project")
set(CPACK_PACKAGE_DESCRIPTION_SUMMARY "scenario editor, sandbox and game for a hex 4X")
set(CPACK_DEBIAN_PACKAGE_DESCRIPTION "Paint a world, place camps, cities and treaties, then step the AI one
decision at a time or play the game to its end. hexmarch-cli does the same
without a display.")
set(CPACK_STRIP_FILES ON)
set(CPACK_CUSTOM_INSTALL_VARIABLES HEXMARCH_PACKAGING=ON)
set(CPACK_COMPONENTS_ALL programs)
set(CPACK_DEB_COMPONENT_INSTALL ON)
set(CPACK_DEBIAN_PROGRAMS_PACKAGE_NAME hexmarch)
set(CPACK_DEBIAN_FILE_NAME DEB-DEFAULT)
set(CPACK_DEBIAN_PACKAGE_SECTION games)
set(CPACK_DEBIAN_PACKAGE_SHLIBDEPS ON)
set(CPACK_DEBIAN_PACKAGE_DEPENDS fonts-dejavu-core)
if(HEXMARCH_WINDOW)
    # These are loaded while the window runs, so no linker knows of them.
    set(CPACK_DEBIAN_PACKAGE_DEPENDS "qt6-qpa-plugins, qt6-wayland, libgl1-mesa-dri, libegl1, \
fonts-dejavu-core, shared-mime-info, \
qml6-module-qtquick, qml6-module-quick3d, qml6-module-qtqml, qml6-module-qtqml-workerscript, \
qml6-module-qtqml-models, qml6-module-qtquick-window, qml6-module-qtquick-layouts, \
fonts-lato, fonts-vollkorn")
endif()
include(CPack)
