#pragma once

// The requests of the seat protocol that change nothing. They are answered from a seat's view, and
// have no access to the game. Each throws `ReadFailure` if the request is malformed, and
// `Misnamed` if it names an unknown player or team, or a tile beyond the grid.

#include "core/base/cursor.h"
#include "core/view/seat_view.h"

namespace hexmarch::protocol {

HEXMARCH_ENUM(Query, view, map, legal, check, explain, rules, state)

/// The body of the reply. `may_order` says whether the seat may give orders now.
Value answer_query(Query query, const SeatView& view, const Cursor& request,
                   const Allowed<>& may_order);
/// The order's "plan", or why the seat may not give it.
Allowed<Value> check_reply(const SeatView& view, const Order& order);

/// Which of the queries or of the `Others` the request's "do" names.
template <DescribedEnum Others>
std::variant<Query, Others> action_in(const Cursor& request) {
    if (!request.has("do")) request.fail("\"do\" is missing");
    std::vector<std::string_view> all(enum_names<Query>.begin(), enum_names<Query>.end());
    all.insert(all.end(), enum_names<Others>.begin(), enum_names<Others>.end());
    const std::size_t chosen = request["do"].choice("value", all);
    if (chosen < enum_values<Query>.size()) return enum_values<Query>[chosen];
    return enum_values<Others>[chosen - enum_values<Query>.size()];
}

/// The request's "order". It is refused if it names a piece that is not the seat's own, or a tile
/// that the seat knows to be void.
Allowed<Order> order_in(const SeatView& view, const Cursor& request);

}  // namespace hexmarch::protocol
