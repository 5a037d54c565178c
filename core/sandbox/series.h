#pragma once

// What can be plotted of a timeline, turn by turn.

#include "core/sandbox/timeline.h"

namespace hexmarch {

/// A figure as each round began.
struct SeriesLine {
    std::string player;  ///< Its key; empty for the whole world.
    std::vector<int> values;
};

/// The fields of `Standing`; then, of the world, "tech_gap", "camps" and "raiders"; then each kind
/// of event, counted up from the start.
std::vector<std::string_view> series_keys();
bool counts_events(std::string_view key);

/// One line for each player that the timeline ever has, or one for the world. A player's values are
/// 0 before it is added and after it is deleted.
std::vector<SeriesLine> series_of(const Timeline& timeline, std::string_view key);

}  // namespace hexmarch
