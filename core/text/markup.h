#pragma once

// The formatting of a scenario's texts: **bold**, *italic*, lines that begin with "- ", and blank
// lines between paragraphs. A backslash makes the next asterisk plain. All else is text.

#include <string>
#include <string_view>

namespace hexmarch {

/// Has no tags but p, br, ul, li, b and i, and no attributes, so it can load nothing.
std::string markup_html(std::string_view text);

/// The words alone, on one line.
std::string markup_plain(std::string_view text);

/// A name or another short text, made safe to put inside a formatted line.
std::string markup_literal(std::string_view text);

}  // namespace hexmarch
