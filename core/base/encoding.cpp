#include "core/base/encoding.h"

#include <boost/locale/encoding_utf.hpp>

namespace hexmarch {

bool is_utf16(std::string_view bytes) {
    return bytes.starts_with("\xFF\xFE") || bytes.starts_with("\xFE\xFF");
}

std::string utf8_text(std::string_view bytes) {
    if (!is_utf16(bytes))
        return std::string(bytes.substr(bytes.starts_with("\xEF\xBB\xBF") ? 3 : 0));
    const std::size_t high = bytes[0] == '\xFE' ? 0 : 1;
    const auto byte = [&](std::size_t at) { return static_cast<unsigned char>(bytes[at]); };
    std::u16string units;
    units.reserve(bytes.size() / 2);
    for (std::size_t at = 2; at + 1 < bytes.size(); at += 2) {
        units += static_cast<char16_t>(byte(at + high) << 8 | byte(at + 1 - high));
    }
    return boost::locale::conv::utf_to_utf<char>(units);
}

bool looks_like_json(std::string_view bytes) {
    const std::string start = utf8_text(bytes.substr(0, 1 << 16));
    const std::size_t first = start.find_first_not_of(" \t\r\n");
    return first != start.npos && (start[first] == '{' || start[first] == '/');
}

}  // namespace hexmarch
