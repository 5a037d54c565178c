#include "core/debugger/envelope.h"

#include <fstream>

#include "core/io/file_names.h"

namespace hexmarch {

bool announces(const std::filesystem::path& path, std::string_view format) {
    std::string head(400, '\0');
    std::ifstream(path, std::ios::binary).read(head.data(), std::ssize(head));
    std::erase(head, '\0');  // Which makes ASCII of UTF-16.
    const std::size_t key = head.find("\"format\"");
    const std::size_t value = key == head.npos ? key : head.find('"', head.find(':', key));
    return value != head.npos && head.compare(value + 1, format.size(), format) == 0;
}

std::int64_t check_envelope(const Cursor& root, std::string_view format) {
    if (root["format"].text() != format) {
        root["format"].fail(R"(expected "{}", found "{}")", format, root["format"].text());
    }
    const std::int64_t version = root["version"].integer(1, INT32_MAX);
    if (version > format_version) {
        root["version"].fail("version {} needs a newer Hexmarch; this one reads up to {}", version,
                             format_version);
    }
    return version;
}

std::string envelope_head(std::string_view format) {
    return fmt::format("{{\n\"format\": \"{}\",\n\"version\": {},\n", format, format_version);
}

}  // namespace hexmarch
