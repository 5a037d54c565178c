#pragma once

// The requests that change nothing, but that a seat's view alone cannot answer.

#include "core/base/cursor.h"
#include "core/match/match.h"
#include "core/view/seat_view.h"

namespace hexmarch::protocol {

Value standings_reply(const Match& match, PlayerId seat, const SeatView& view);
/// For the proposal that is the request's "order". Throws as `order_in` does.
Allowed<Value> sounding_reply(const Match& match, PlayerId seat, const SeatView& view,
                              const Cursor& request);

}  // namespace hexmarch::protocol
