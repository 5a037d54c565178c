#pragma once

#include <filesystem>
#include <string>
#include <string_view>

#include "core/base/result.h"

namespace hexmarch {

inline constexpr std::size_t max_file_bytes = std::size_t{256} << 20;

Result<std::string> read_file(const std::filesystem::path& path);

/// Replaces the file in one step. Whatever goes wrong, and whenever, the old file stays whole.
Result<> write_file(const std::filesystem::path& path, std::string_view bytes);

}  // namespace hexmarch
