# Writes OUTPUT, the C++ source of source_digest(). The digest covers the names and the contents of
# FILES, which are relative to ROOT, and nothing that differs between two checkouts.
list(SORT FILES)
set(listing "")
foreach(name IN LISTS FILES)
    file(SHA256 ${ROOT}/${name} hash)
    string(APPEND listing "${hash} ${name}\n")
endforeach()
string(SHA256 digest "${listing}")
string(SUBSTRING ${digest} 0 16 digest)
file(WRITE ${OUTPUT} "#include \"core/experiments/source_digest.h\"

std::string_view hexmarch::experiments::source_digest() {
    return \"${digest}\";
}
")
