#pragma once

#include <string>
#include <string_view>

namespace hexmarch {

/// Valid UTF-8 from bytes that should be: a stray byte is taken as Latin-1, text that was encoded
/// twice is decoded once, and space at either end goes.
std::string repaired_text(std::string_view bytes);

/// "GOLDEN_HORDE" as "Golden Horde".
std::string title_case(std::string_view constant);

/// Whether it only names a text that Civilization V keeps elsewhere.
bool is_text_key(std::string_view text);

/// "TXT_KEY_CITY_NAME_SAN_DIEGO" as "San Diego". Anything but such a key stays as it is.
std::string without_text_key(std::string_view name);

}  // namespace hexmarch
