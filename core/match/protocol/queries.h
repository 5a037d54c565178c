#pragma once

// The requests of the seat protocol that change nothing. They are answered from a seat's view, and
// have no access to the game. Each throws `ReadFailure` if the request is malformed, and
// `Misnamed` if it names an unknown player or team, or a tile beyond the grid.

#include "core/base/cursor.h"
#include "core/view/seat_view.h"

namespace hexmarch::protocol {

Value view_reply(const SeatView& view);
Value map_reply(const SeatView& view);
Allowed<Value> legal_reply(const SeatView& view, const Cursor& request);
Allowed<Value> check_reply(const SeatView& view, const Order& order);
Allowed<Value> explain_reply(const SeatView& view, const Cursor& request);

/// The request's "order". It is refused if it names a piece that is not the seat's own, or a tile
/// that the seat knows to be void.
Allowed<Order> order_in(const SeatView& view, const Cursor& request);

}  // namespace hexmarch::protocol
