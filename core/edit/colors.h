#pragma once

// Players' colours that can be told apart on the map.

#include <string>

#include "core/model/game_state.h"

namespace hexmarch {

/// The first player before this one, the barbarians included, whose colour is the same or nearly
/// so. None if there is no such player.
PlayerId lookalike_of(const GameState& state, PlayerId player);

/// The "#rrggbb" that is farthest from the colours of all other players.
std::string distinct_color(const GameState& state, PlayerId player);

}  // namespace hexmarch
