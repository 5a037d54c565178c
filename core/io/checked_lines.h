#pragma once

// Files that grow a line at a time. Each line is a checksum and JSON, so that one which a crash has
// cut short is known for what it is.

#include <string>
#include <string_view>
#include <vector>

#include "core/base/value.h"

namespace hexmarch {

/// With its line break.
std::string checked_line(const Value& value);

/// Takes the lines before the first that is cut or damaged from the front of `bytes`, and returns
/// their JSON.
std::vector<std::string_view> take_checked_lines(std::string_view& bytes);

}  // namespace hexmarch
