#pragma once

#include <string>

namespace hexmarch::hosting {

/// "Hexmarch 0.2.0 (3f9a1c07)": the release, and a digest of the sources that decide a game.
std::string this_build();

}  // namespace hexmarch::hosting
