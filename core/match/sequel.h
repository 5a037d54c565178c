#pragma once

// What the winner of a scenario takes into the next.

#include <string>
#include <vector>

#include "core/model/game_state.h"

namespace hexmarch {

struct Carried {
    /// The next scenario, with the heirs as its human seats. Their briefings list what they bring.
    GameState state;
    Variables variables;
    int gold = 0;                          ///< Of all the heirs together.
    std::vector<std::string> units;        ///< The names of those that came along.
    std::vector<std::string> left_behind;  ///< The next scenario lacks their type, or room.
    std::vector<std::string> fallen;       ///< Its own units that were left out.
};

/// The human players among the winners; without any, the first playable winner, if there is one.
Set<PlayerId> heirs_of(const GameState& won);

/// Carries what the `Sequel` of `won` lists. Each heir must have won, and goes on as the playable
/// side that has its id in `next`. One that has none stays out, unless it is the last.
Result<Carried> carry_over(const GameState& won, const Set<PlayerId>& heirs, GameState next);

}  // namespace hexmarch
