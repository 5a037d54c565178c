#pragma once

// What a new world holds for explorers. Each function leaves a map alone that already has some, and
// gives the number that it placed.

#include "core/model/game_state.h"

namespace hexmarch::worldgen {

/// No natural wonder is this near to where a player begins.
inline constexpr int wonder_free_radius = 4;
/// No ruins are this near to it, and every civilization has about as many within `ruins_reach`.
inline constexpr int ruin_free_radius = 2;
inline constexpr int ruins_reach = 7;

/// Each kind at most once, on its own terrains, and never where it would close a passage.
int place_natural_wonders(GameState& state);

int place_ruins(GameState& state);

}  // namespace hexmarch::worldgen
