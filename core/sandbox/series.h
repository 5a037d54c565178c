#pragma once

// What can be plotted of a timeline, turn by turn.

#include "core/sandbox/timeline.h"

namespace hexmarch {

/// A figure as each round began.
struct SeriesLine {
    std::string player;  ///< Its key; empty for the whole world.
    std::vector<int> values;
};

/// One line for each player that the timeline ever has, or one for the world. A player's values are
/// 0 before it is added and after it is deleted. City-states have no line, and no part in the gap.
std::vector<SeriesLine> series_of(const Timeline& timeline, std::string_view key);

}  // namespace hexmarch
