#pragma once

// From the choices of a new game to its first turn.

#include <optional>
#include <vector>

#include "core/match/sides.h"
#include "core/worldgen/settings.h"

namespace hexmarch {

struct SeatChoice {
    Control control = Control::ai;
    CivilizationId civilization;  ///< For a new world; none leaves it to the seed.
};

struct GameSetup {
    /// A scenario to play as it is, with its own players. Without one, a world is generated.
    std::optional<GameState> scenario;
    worldgen::Settings world;
    std::string era;                ///< Its id; empty for the first.
    std::vector<SeatChoice> seats;  ///< In turn order. City-states have none.
    /// The difficulty of the AI seats; none leaves it to the scenario and its sides.
    DifficultyId difficulty;
    Value rule_changes = Value::object();  ///< A merge patch.
    std::string speed;  ///< One of the rules' speeds; empty for the one that they have.
    /// For a new world: the seats are dealt to so many teams in turn; with 0 each plays alone.
    int teams = 0;
    /// For a new world; with no number, one for every two seats.
    std::optional<int> city_states;
};

Result<GameState> set_up_game(const RulesetPtr& rules, const GameSetup& setup);

}  // namespace hexmarch
