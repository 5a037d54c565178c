#pragma once

#include "core/base/cursor.h"
#include "core/view/seat_state.h"

namespace hexmarch {

/// The whole state: its board as a scenario under "board", and its other fields beside that.
Value seat_json(const SeatState& state);
/// Throws `ReadFailure` at `at` unless the viewpoint fits the board.
void check_viewpoint(const Cursor& at, const SeatState& state);
/// `rules` are as for `read_game`.
Result<SeatState> read_seat_json(const Value& json, const RulesetPtr& rules);

}  // namespace hexmarch
