#pragma once

// The parts of a seat's `view` that are about city-states and about trouble at home.

#include "core/view/seat_view.h"

namespace hexmarch::protocol {

/// A row for each living city-state that the seat has met.
Value city_states_json(const SeatView& view);
/// A row for each of the seat's cities; none if the rules have no unrest.
Value discontent_json(const SeatView& view);

}  // namespace hexmarch::protocol
