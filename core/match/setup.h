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
    std::string era;  ///< Its id; empty for the first.
    std::vector<SeatChoice> seats;
    /// The difficulty of the AI seats; none leaves it to the scenario and its sides.
    DifficultyId difficulty;
    Value rule_changes = Value::object();  ///< A merge patch.
};

Result<GameState> set_up_game(const RulesetPtr& rules, const GameSetup& setup);

}  // namespace hexmarch
