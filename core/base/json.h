#pragma once

#include <filesystem>
#include <functional>
#include <string>
#include <string_view>

#include "core/base/result.h"
#include "core/base/value.h"

namespace hexmarch {

inline constexpr int max_json_depth = 64;
inline constexpr int max_json_values = 8'000'000;

/// Parses UTF-8 JSON, allowing comments and a byte-order mark. `file` names it in errors, and
/// `first_line` says where in that file the text begins.
Result<Value> parse_json(std::string_view text, std::string_view file, int first_line = 1);
Result<Value> read_json_file(const std::filesystem::path& path);

/// Receives the file's object as read so far and one list item. Returns true if it consumed the
/// item.
using TakeJsonItem = std::function<bool(const Value& so_far, const Value& item)>;

/// Like `read_json_file`, for an object with one list of unlimited length. Each item is offered to
/// `take` as soon as it is read, and the size limits apply only to what is kept.
Result<Value> stream_json_file(const std::filesystem::path& path, std::string_view list_key,
                               const TakeJsonItem& take);

/// `value` on one line, with a space after each comma and colon.
std::string json_line(const Value& value);

/// `value` indented, with every part that fits a line kept on one.
std::string json_text(const Value& value);

}  // namespace hexmarch
