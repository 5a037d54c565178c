#pragma once

#include <charconv>
#include <cstdint>
#include <optional>
#include <string_view>

namespace hexmarch {

/// "#4a90d9" as 0x4a90d9.
inline std::optional<std::uint32_t> parse_color(std::string_view text) {
    if (text.size() != 7 || text[0] != '#') return {};
    std::uint32_t rgb = 0;
    const char* end = text.data() + text.size();
    if (std::from_chars(text.data() + 1, end, rgb, 16).ptr != end) return {};
    return rgb;
}

}  // namespace hexmarch
