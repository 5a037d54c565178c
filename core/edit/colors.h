#pragma once

// Players' colours that can be told apart on the map.

#include <string>

#include "core/model/game_state.h"

namespace hexmarch {

/// Whatever their colour, the barbarians' figures wear this, and their flags are edged with it.
inline constexpr std::uint32_t raiders_color = 0xe0281e;

/// The first player before this one, the barbarians included, whose colour is the same or nearly
/// so. None if there is no such player.
PlayerId lookalike_of(const GameState& state, PlayerId player);

/// The "#rrggbb" that is farthest from the colours of all other players.
std::string distinct_color(const GameState& state, PlayerId player);

}  // namespace hexmarch
