#pragma once

#include <string>
#include <string_view>

namespace hexmarch {

/// Whether the bytes begin with the mark of UTF-16, as Windows tools write it.
bool is_utf16(std::string_view bytes);

/// A text file's bytes as UTF-8, without a byte-order mark.
std::string utf8_text(std::string_view bytes);

}  // namespace hexmarch
