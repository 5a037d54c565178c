#include "core/match/protocol/replies.h"

#include "core/base/json.h"
#include "core/match/protocol/request_names.h"
#include "core/text/event_json.h"
#include "core/text/refusal_words.h"

namespace hexmarch::protocol {

Value error_body(std::string_view code, const std::string& words) {
    return Value::object({{"error", words}, {"code", code}});
}

Value or_error(const SeatView& view, Allowed<Value> body) {
    if (body) return *std::move(body);
    return error_body(key_of(body.error().code), refusal_words(view.board(), body.error()));
}

bool is_blank(std::string_view line) {
    const std::size_t first = line.find_first_not_of(" \t\r");
    return first == std::string_view::npos || line.substr(first).starts_with("//");
}

Result<Value> parse_request(std::string_view text, std::int64_t number) {
    if (text.size() > longest_request)
        return refuse("a request holds at most {} bytes", longest_request);
    return parse_json(text, fmt::format("request {}", number));
}

Value body_for(const Result<Value>& request, const std::function<Value(const Cursor&)>& answer) {
    Result<Value> body = request.and_then([&](const Value& json) {
        return catching([&] {
            try {
                return answer(Cursor(json));
            } catch (const Misnamed& wrong) {
                return error_body(key_of(wrong.code), wrong.error.text());
            }
        });
    });
    return body ? *std::move(body) : error_body("bad_request", body.error().text());
}

Value reply_to(const Result<Value>& request, const Value& status, Value body) {
    Value reply = Value::object({{"ok", !body.find("code")}});
    for (const Value::Member& member : *status.as<Value::Object>())
        reply[member.key] = member.value;
    if (const Value* id = request ? request->find("id") : nullptr) reply["id"] = *id;
    for (Value::Member& member : *body.as<Value::Object>())
        reply[member.key] = std::move(member.value);
    return reply;
}

Value status_of(const SeatState& state, Phase phase, Value to_move) {
    const GameState& board = state.board;
    const StateNames names{board};
    const Viewpoint& viewpoint = state.viewpoint;
    const bool over = phase == Phase::over;
    return Value::object(
        {{"turn", board.header.turn},
         {"over", over || phase == Phase::defeated || !viewpoint.living.contains(viewpoint.player)},
         {"winner", encode(board.header.winner, names)},
         {"winners", encode(winners_of(board.header), names)},
         {"victory", encode(board.header.victory, names)},
         {"player", board.players[viewpoint.player].key},
         {"your_turn", phase == Phase::moving},
         {"to_move", over ? Value() : std::move(to_move)}});
}

Value::List events_of(const SeatUpdate& update) {
    Value json = events_json(update.state.board, update.events, {update.state.viewpoint.player});
    Value::List events = std::move(*json.as<Value::List>());
    for (const auto& [place, reasons] : update.reasons)
        events[place]["reasons"] = Value::List(reasons.begin(), reasons.end());
    return events;
}

}  // namespace hexmarch::protocol
