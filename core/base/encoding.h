#pragma once

#include <string>
#include <string_view>

namespace hexmarch {

/// Whether the bytes begin with the mark of UTF-16, as Windows tools write it.
bool is_utf16(std::string_view bytes);

/// A text file's bytes as UTF-8, without a byte-order mark.
std::string utf8_text(std::string_view bytes);

/// Whether the bytes begin as a JSON object may: with a brace or a comment, in any encoding.
bool looks_like_json(std::string_view bytes);

}  // namespace hexmarch
