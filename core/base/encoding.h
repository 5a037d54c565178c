#pragma once

#include <string>
#include <string_view>

namespace hexmarch {

/// Whether the bytes begin with the mark of UTF-16, as Windows tools write it.
bool is_utf16(std::string_view bytes);

/// A text file's bytes as UTF-8, without a byte-order mark.
std::string utf8_text(std::string_view bytes);

/// The columns that UTF-8 text takes in a terminal.
std::size_t text_width(std::string_view text);

/// The longest prefix of UTF-8 text that fits in `bytes` bytes without splitting a character.
std::string_view fitting_start(std::string_view text, std::size_t bytes);

/// Keeps the first `head` and last `tail` characters of UTF-8 text with "…" between them, if that
/// makes it shorter.
std::string elided(std::string_view text, int head, int tail);

/// Whether the bytes begin as a JSON object may: with a brace or a comment, in any encoding.
bool looks_like_json(std::string_view bytes);

}  // namespace hexmarch
