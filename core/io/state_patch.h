#pragma once

// The difference of two states as JSON, with the names that a scenario file uses. Its size, and
// most of the time that it takes, go with the difference and not with the map.

#include "core/base/cursor.h"
#include "core/model/game_state.h"

namespace hexmarch {

/// What turns `before` into `after`. Both must have the same grid.
Value state_patch(const GameState& before, const GameState& after);

/// `rules` is as for `read_game`. Fails as a cursor does.
void apply_state_patch(GameState& state, const Cursor& patch, const RulesetPtr& rules);

}  // namespace hexmarch
