# Writes OUTPUT, the manual page of PROGRAM, from what it says to --help. So the two cannot differ.
function(append_help heading)
    execute_process(COMMAND ${PROGRAM} ${ARGN} --help OUTPUT_VARIABLE help
        OUTPUT_STRIP_TRAILING_WHITESPACE COMMAND_ERROR_IS_FATAL ANY)
    set(last_help "${help}" PARENT_SCOPE)
    string(REPLACE "\\" "\\e" help "${help}")
    string(REPLACE "-" "\\-" help "${help}")
    # The options that every command has are told once.
    if(ARGN)
        string(REGEX REPLACE "\n  (\\\\-h,|\\\\-\\\\-(json|rules NAME|patch FILE|set KEY))[^\n]*" "" help "${help}")
        string(REGEX REPLACE "\n+Options:$" "" help "${help}")
    endif()
    # Each entry of the two columns becomes a paragraph with a tag, which fits any width.
    string(REGEX REPLACE "\n    +" "  " help "${help}")
    string(REGEX REPLACE "\n+([A-Z][a-z]+:)" "\n.PP\n\\1" help "${help}")
    string(REGEX REPLACE "\n  ([^ \n]+( [^ \n]+)*) *([^\n]*)" "\n.TP\n\\1\n\\\\&\\3" help "${help}")
    string(APPEND page "${heading}\n${help}\n")
    set(page "${page}" PARENT_SCOPE)
endfunction()

cmake_path(GET PROGRAM FILENAME name)
string(TOUPPER ${name} title)
if(name STREQUAL "hexmarch")
    set(purpose "design, step through and play scenarios of a hex strategy game")
    set(other hexmarch-cli)
else()
    set(purpose "check, convert, run and explain Hexmarch scenarios")
    set(other hexmarch)
endif()
set(page ".TH ${title} 1 \"\" \"Hexmarch ${VERSION}\"\n.SH NAME\n${name} \\- ${purpose}\n")
append_help(".SH DESCRIPTION")
if(last_help MATCHES "\nSubcommands:(.*)")
    string(REGEX MATCHALL "\n  [a-z-]+" commands "${CMAKE_MATCH_1}")
    list(TRANSFORM commands STRIP)
    string(APPEND page ".SH COMMANDS\nEach also takes the options above.\n")
    foreach(command IN LISTS commands)
        append_help(".SS ${command}" ${command})
    endforeach()
endif()
file(WRITE ${OUTPUT} "${page}.SH EXIT STATUS
0 when done, 1 when input was refused or a check failed, 2 for wrong usage.
.SH SEE ALSO
.BR ${other} (1),
and the manual in
.I share/doc/hexmarch
of the folder that Hexmarch was installed in, such as
.IR /usr .
")
