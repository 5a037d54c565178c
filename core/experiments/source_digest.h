#pragma once

#include <string_view>

namespace hexmarch::experiments {

/// Sixteen hexadecimal digits that stand for the sources that decide a game: the core and the
/// built-in rules. The build writes it, with source_digest.cmake.
std::string_view source_digest();

}  // namespace hexmarch::experiments
