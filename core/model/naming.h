#pragma once

// What users see in place of ids.

#include <cstdint>
#include <string>

#include "core/model/game_state.h"

namespace hexmarch {

std::string name_of(const GameState& state, PlayerId player);
/// The team's own name; else its only member's; else its key, tidied.
std::string name_of(const GameState& state, TeamId team);
/// "Brute 3"
std::string name_of(const GameState& state, const Unit& unit);
std::string name_of(const GameState& state, const City& city);
std::string name_of(const GameState& state, Item item);

template <AnyId I>
auto name_of(const GameState& state, I id) -> decltype(state.rules->roster(id), std::string()) {
    return (*state.rules)[id].name;
}

/// The player's own colour, else its civilization's, else one for its seat: 0xRRGGBB.
std::uint32_t color_of(const GameState& state, PlayerId player);

/// The first city name of the player's civilization that is not in use, or a numbered one.
std::string unused_city_name(const GameState& state, PlayerId player);

}  // namespace hexmarch
