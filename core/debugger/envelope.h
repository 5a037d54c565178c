#pragma once

// What replay and arena files share: a format, a version, and a whole scenario under "start".

#include <filesystem>

#include "core/base/result.h"
#include "core/base/value.h"

namespace hexmarch {

inline constexpr std::string_view replay_format = "hexmarch-replay";
inline constexpr std::string_view arena_format = "hexmarch-arena";

/// Whether the file's first lines name that format.
bool announces(const std::filesystem::path& path, std::string_view format);

/// The file's JSON, if it has that format in a version that is known.
Result<Value> open_envelope(const std::filesystem::path& path, std::string_view format);

/// The text of a file from its opening brace to the comma after the version.
std::string envelope_head(std::string_view format);

}  // namespace hexmarch
