#pragma once

// Bulky text made small enough to stand in a JSON string: bzip2, then base64.

#include <string>
#include <string_view>

#include "core/base/result.h"

namespace hexmarch {

std::string to_base64(std::string_view bytes);
/// Passes over blanks and padding, wherever they stand. A refusal names the first other byte that
/// is no digit.
Result<std::string> from_base64(std::string_view text);

std::string pack(std::string_view text);
/// Refuses what is damaged, and what would unpack past the limit of a file.
Result<std::string> unpack(std::string_view packed);

}  // namespace hexmarch
