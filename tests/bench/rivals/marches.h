#pragma once

// How the land lies around an army's goal, as far as the player has explored it.

#include "tests/bench/rivals/field.h"

namespace hexmarch::rivals {

inline constexpr int out_of_reach = 999;

/// 0 for flat or unexplored land; a hill and a forest add 1 each.
int elevation(const PlayerView& view, Tile tile);
/// Whether `target` is within 2 of the land tile `from`, and in its line of sight.
bool can_shoot(const PlayerView& view, Tile from, Tile target);
/// By tile: the moves from there to `goal`, keeping clear of enemies, water and closed land.
std::vector<int> measure_marches(const PlayerView& view, const Field& field, Tile goal);

}  // namespace hexmarch::rivals
