# Writes OUTPUT, a C++ source whose embedded_NAME() returns the text of FILES.
set(entries "")
foreach(path IN LISTS FILES)
    get_filename_component(name ${path} NAME)
    file(READ ${path} text)
    string(APPEND entries "        {\"${name}\", R\"embedded(${text})embedded\"},\n")
endforeach()
file(WRITE ${OUTPUT} "#include \"core/base/embedded.h\"

namespace hexmarch {
std::span<const EmbeddedFile> embedded_${NAME}() {
    static constexpr EmbeddedFile files[] = {
${entries}    };
    return files;
}
}
")
