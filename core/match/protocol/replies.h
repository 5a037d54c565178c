#pragma once

// What the replies of `serve` and of a host have in common.

#include <functional>

#include "core/base/cursor.h"
#include "core/match/briefing.h"
#include "core/view/seat_view.h"

namespace hexmarch::protocol {

inline constexpr std::size_t longest_request = std::size_t{1} << 20;

/// The body of a reply that refuses. Any body with "code" in it does.
Value error_body(std::string_view code, const std::string& words);
Value or_error(const SeatView& view, Allowed<Value> body);

/// Whether a line of standard input is empty or a comment, and gets no reply.
bool is_blank(std::string_view line);
/// Parses a request. `number` counts it among its client's, for errors.
Result<Value> parse_request(std::string_view text, std::int64_t number);
/// What `answer` makes of the request, or an error body if it is malformed or misnames something.
Value body_for(const Result<Value>& request, const std::function<Value(const Cursor&)>& answer);
/// "ok", then `status`, the request's "id" and `body`.
Value reply_to(const Result<Value>& request, const Value& status, Value body);

/// The keys that every reply to a seat has. `to_move` is a seat's key, or null.
Value status_of(const SeatState& state, Phase phase, Value to_move);

/// The events of an update in the seat's words, each with the reasons that came with it.
Value::List events_of(const SeatUpdate& update);

}  // namespace hexmarch::protocol
