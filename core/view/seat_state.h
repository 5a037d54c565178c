#pragma once

// All that one player may know, as a plain value. The window's screens and bots get nothing else
// of a game, so this is the one place where a hidden fact could leak.

#include "core/sim/game.h"
#include "core/view/choices.h"
#include "core/view/objectives.h"
#include "core/view/seat_ids.h"

namespace hexmarch {

/// Every id in it is the seat's own: see `SeatIds`.
struct SeatState {
    /// The land as last seen, the pieces that the seat sees or remembers, and the players that it
    /// has heard of. It has no seed, and of the story only `story_known_to` the seat.
    GameState board;
    Viewpoint viewpoint;
    Set<BuildingId> wonders_taken;
    int players = 0;      ///< How many civilizations the game has, the fallen included.
    int unmet_teams = 0;  ///< How many living teams the seat has not met.
    SmallMap<TechId, int> unmet_knowing;  ///< How many of those know each tech.
    std::vector<ObjectiveLine> objectives;
    std::vector<Stake> stakes;
    std::vector<ChoiceLine> choices;
    bool operator==(const SeatState&) const = default;
};
// The board is written as a scenario.
HEXMARCH_FIELDS(SeatState, viewpoint, wonders_taken, players, unmet_teams, unmet_knowing,
                objectives, stakes, choices)
HEXMARCH_FIELD(SeatState::unmet_teams, .max = max_players);

/// What the seat of `ids` knows now. `ids` learns of whatever is new to it.
SeatState seat_state(const Game& game, SeatIds& ids);
/// Its `board` alone.
GameState seat_board(const Game& game, SeatIds& ids);

}  // namespace hexmarch
