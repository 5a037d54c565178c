#pragma once

// Bulky text made small enough to stand in a JSON string: bzip2, then base64.

#include <string>
#include <string_view>

#include "core/base/result.h"

namespace hexmarch {

std::string to_base64(std::string_view bytes);
/// Ignores white space and padding anywhere. The error names the first other byte that is not a
/// base64 digit.
Result<std::string> from_base64(std::string_view text);

std::string pack(std::string_view text);
/// Fails if the data is damaged or would unpack to more than the file size limit.
Result<std::string> unpack(std::string_view packed);

}  // namespace hexmarch
