#pragma once

// The numbers of a `Standing` by their keys, for the watches that compare them.

#include "core/session/standing.h"

namespace hexmarch {

std::vector<std::string_view> figure_keys();

/// 0 for a key that is not among them.
int figure_value(const Standing& standing, std::string_view key);

/// "treasury", "gold a turn"
std::string figure_name(std::string_view key);

}  // namespace hexmarch
