#pragma once

// What replay and arena files share: a format, a version, and a whole scenario under "start".

#include "core/base/cursor.h"

namespace hexmarch {

inline constexpr std::string_view replay_format = "hexmarch-replay";
inline constexpr std::string_view arena_format = "hexmarch-arena";

/// Returns the file's version. Throws `ReadFailure` unless the file has this format and a known
/// version.
std::int64_t check_envelope(const Cursor& root, std::string_view format);

}  // namespace hexmarch
