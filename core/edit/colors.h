#pragma once

// Players' colours that can be told apart on the map.

#include <string>

#include "core/model/game_state.h"

namespace hexmarch {

/// Whatever their colour, the barbarians' figures wear this, and their flags are edged with it.
inline constexpr std::uint32_t raiders_color = 0xe0281e;

/// The first player before this one, the barbarians included, whose colour is the same or nearly
/// so. None if there is no such player. It is for a city-state to differ from every civilization,
/// earlier or later, and those of one kind may look alike.
PlayerId lookalike_of(const GameState& state, PlayerId player);

/// The "#rrggbb" that is farthest from the colours of all other players.
std::string distinct_color(const GameState& state, PlayerId player);

/// A muted "#rrggbb" for a city-state, as near to the tint of its kind as it can be without looking
/// like that of a player of another kind, or of any civilization of the rules.
std::string city_state_color(const GameState& state, PlayerId city_state);

}  // namespace hexmarch
