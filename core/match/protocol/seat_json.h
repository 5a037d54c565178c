#pragma once

#include "core/base/value.h"
#include "core/view/seat_state.h"

namespace hexmarch {

/// The whole state: its board as a scenario under "board", and its other fields beside that.
Value seat_json(const SeatState& state);
/// `rules` are as for `read_game`.
Result<SeatState> read_seat_json(const Value& json, const RulesetPtr& rules);

}  // namespace hexmarch
