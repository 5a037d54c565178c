#pragma once

// What can be plotted of a timeline, turn by turn.

#include "core/sandbox/timeline.h"

namespace hexmarch {

/// A figure as each round began.
struct SeriesLine {
    PlayerId player;  ///< None for the whole world.
    std::vector<int> values;
};

/// One line for each player, or one for the world.
std::vector<SeriesLine> series_of(const Timeline& timeline, std::string_view key);

}  // namespace hexmarch
