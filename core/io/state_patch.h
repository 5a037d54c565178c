#pragma once

// The difference between two states as JSON, with the names that a scenario file uses. Its size,
// and most of its running time, depend on the difference and not on the size of the map.

#include "core/base/cursor.h"
#include "core/model/game_state.h"

namespace hexmarch {

/// What turns `before` into `after`. Both must have the same grid.
Value state_patch(const GameState& before, const GameState& after);

/// `rules` is as for `read_game`. Throws `ReadFailure`.
void apply_state_patch(GameState& state, const Cursor& patch, const RulesetPtr& rules);

}  // namespace hexmarch
