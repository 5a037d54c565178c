#pragma once

// Placing a city-state, and setting how a civilization stands with one. Each function gives
// ordinary edits, to be applied in order.

#include <string>
#include <vector>

#include "core/edit/edit.h"

namespace hexmarch {

struct NewCityState {
    Tile at;
    PlayerKindId kind;  ///< With none, that of the name in the rules, or else the rules' first.
    std::string name;   ///< With none, the first of that kind that no player has.
};

/// Its player, its city with the free land around it, and a garrison. It knows what at least half
/// of the civilizations know.
Result<std::vector<Edit>> add_city_state(const GameState& state, NewCityState wanted);

/// Gives the player this tie in place of the one that it had with that city-state. The two meet,
/// and every civilization's favour follows from its influence, as in play.
Result<std::vector<Edit>> set_tie(const GameState& state, PlayerId player, const CityStateTie& tie);

/// A quest of that kind about the first thing that suits it, which lasts as long as one in play.
Quest usual_quest(const GameState& state, PlayerId city_state, QuestKind kind);

}  // namespace hexmarch
