# Runs at the end of an install into a folder, with DATA and BIN as that install names them. It does
# what a package manager does for a package: has the desktop take note of the new files.
foreach(folder DATA BIN)
    cmake_path(ABSOLUTE_PATH ${folder} BASE_DIRECTORY "${CMAKE_INSTALL_PREFIX}")
    cmake_path(ABSOLUTE_PATH ${folder} NORMALIZE)
endforeach()

# A desktop ignores an entry whose program is not on its PATH. The Desktop Entry Specification
# escapes twice: for the quoted argument, and then for the file.
string(REGEX REPLACE [=[(["`$\])]=] [[\\\1]] program "${BIN}/hexmarch")
string(REPLACE [[\]] [[\\]] program "${program}")
string(REPLACE "%" "%%" program "${program}")
file(READ "${CMAKE_CURRENT_LIST_DIR}/hexmarch.desktop" entry)
string(REPLACE "Exec=hexmarch" "Exec=\"${program}\"" entry "${entry}")
file(WRITE "${DATA}/applications/hexmarch.desktop" "${entry}")

function(update tool folder package)
    execute_process(COMMAND ${tool} "${DATA}/${folder}" RESULT_VARIABLE failure)
    if(failure)
        message(WARNING "${tool}, of the package ${package}, failed: ${failure}. "
            "Until it has run, the desktop does not open *.hexmarch files with Hexmarch.")
    endif()
endfunction()
update(update-mime-database mime shared-mime-info)
update(update-desktop-database applications desktop-file-utils)
