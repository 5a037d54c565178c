#pragma once

#include <filesystem>
#include <functional>
#include <string>
#include <string_view>

#include "core/base/result.h"

namespace hexmarch {

inline constexpr std::size_t max_file_bytes = std::size_t{256} << 20;

Result<std::string> read_file(const std::filesystem::path& path);

/// Replaces the file atomically. If anything goes wrong, the old file stays intact.
Result<> write_file(const std::filesystem::path& path, std::string_view bytes);

/// Writes a file that nobody can see yet, such as one in a folder that is still a draft. It does
/// not wait for the disk, so hundreds can be written at once.
Result<> write_new_file(const std::filesystem::path& path, std::string_view bytes);

/// Adds bytes to a file that is being written.
using AppendBytes = std::function<Result<>(std::string_view)>;

/// As `write_file`, for what `produce` appends piece by piece. If that fails, nothing is replaced.
Result<> write_file_in_pieces(const std::filesystem::path& path,
                              const std::function<Result<>(const AppendBytes&)>& produce);

}  // namespace hexmarch
