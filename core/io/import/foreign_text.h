#pragma once

#include <string>
#include <string_view>

namespace hexmarch {

/// Repairs bytes that should be UTF-8: stray bytes are read as Latin-1, double-encoded text is
/// decoded once, and white space is trimmed from both ends.
std::string repaired_text(std::string_view bytes);

/// "GOLDEN_HORDE" as "Golden Horde".
std::string title_case(std::string_view constant);

/// Whether the text is only a key for a string that Civilization V stores elsewhere.
bool is_text_key(std::string_view text);

/// "TXT_KEY_CITY_NAME_SAN_DIEGO" as "San Diego". Anything but such a key stays as it is.
std::string without_text_key(std::string_view name);

}  // namespace hexmarch
