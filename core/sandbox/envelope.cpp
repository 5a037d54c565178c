#include "core/sandbox/envelope.h"

#include "core/io/file_names.h"

namespace hexmarch {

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

}  // namespace hexmarch
