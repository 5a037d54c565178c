#include "core/match/protocol/server.h"

#include "core/base/json.h"
#include "core/io/file_names.h"
#include "core/match/protocol/queries.h"
#include "core/match/protocol/request_names.h"
#include "core/match/protocol/seat_json.h"
#include "core/text/event_json.h"
#include "core/text/refusal_words.h"

namespace hexmarch {
namespace {

HEXMARCH_ENUM(Request, view, map, legal, check, order, end_turn, events, explain, rules, state,
              save, reset)

Value error_reply(std::string_view code, const std::string& words) {
    return Value::object({{"error", words}, {"code", code}});
}

}  // namespace

Server::Server(GameState start, const Set<PlayerId>& seats, AtVictory at_victory, Save save)
    : start_(std::move(start)),
      at_victory_(at_victory),
      save_(std::move(save)),
      match_(Match::for_programs(start_, seats, at_victory)) {
    match_.advance();
}

Value Server::answer(std::string_view line) {
    const std::string name = fmt::format("request {}", ++lines_);
    const Result<Value> request = line.size() <= longest_request
                                      ? parse_json(line, name)
                                      : refuse("a request holds at most {} bytes", longest_request);
    PlayerId seat = match_.seat();
    const Result<Value> done = request.and_then([&](const Value& json) {
        return catching([&] {
            const Cursor at(json);
            try {
                seat = addressee(at);
                at.allow_only(Keys{"do", "id", "player", "unit", "city", "order", "topic", "at",
                                   "tech", "seed"});
                return dispatch(seat, at);
            } catch (const protocol::Misnamed& wrong) {
                return error_reply(key_of(wrong.code), wrong.error.text());
            }
        });
    });
    // A reset may give the turn to another seat.
    if (done && !request->find("player") && !told_.contains(seat)) seat = match_.seat();
    Value body = done ? *done : error_reply("bad_request", done.error().text());
    Value reply = status(seat, !body.find("code"));
    if (const Value* id = request ? request->find("id") : nullptr) reply["id"] = *id;
    for (Value::Member& member : *body.as<Value::Object>())
        reply[member.key] = std::move(member.value);
    return reply;
}

Server::Told& Server::told(PlayerId seat) {
    Told& known = told_[seat];
    if (std::exchange(known.stale, false)) {
        SeatUpdate update = match_.update(seat);
        known.view.emplace(std::move(update.state));
        known.phase = update.briefing.phase;
        for (auto& [place, reasons] : update.reasons) {
            known.reasons[known.events.size() + place] = std::move(reasons);
        }
        std::ranges::move(update.events, std::back_inserter(known.events));
    }
    return known;
}

void Server::note_change() {
    // A seat that has lost its last piece has no turn left to end.
    match_.advance();
    for (auto& [seat, known] : told_) known.stale = true;
}

PlayerId Server::addressee(const Cursor& request) const {
    if (!request.has("player")) return match_.seat();
    std::vector<std::string_view> keys;
    for (const PlayerId seat : match_.seats()) keys.push_back(start_.players[seat].key);
    const Cursor named = request["player"];
    std::ignore = named.text();  // Anything but text is a bad request.
    return protocol::read_name(RefusalCode::no_such_player, [&] {
        return start_.players.find(keys[named.choice("seat", keys)]);
    });
}

Value Server::status(PlayerId seat, bool ok) {
    const Told& known = told(seat);
    const GameState& board = known.view->board();
    const StateNames names{board};
    const bool over = known.phase == Phase::over;
    return Value::object({{"ok", ok},
                          {"turn", board.header.turn},
                          {"over", over || !known.view->is_alive()},
                          {"winner", encode(board.header.winner, names)},
                          {"winners", encode(winners_of(board.header), names)},
                          {"victory", encode(board.header.victory, names)},
                          {"player", known.view->me().key},
                          {"your_turn", known.phase == Phase::moving},
                          {"to_move", over ? Value() : Value(start_.players[match_.seat()].key)}});
}

Value Server::dispatch(PlayerId seat, const Cursor& request) {
    if (!request.has("do")) request.fail("\"do\" is missing");
    const SeatView& view = *told(seat).view;
    const auto or_error = [&](Allowed<Value> reply) {
        if (reply) return *std::move(reply);
        const Refusal& why = reply.error();
        return error_reply(key_of(why.code), refusal_words(told(seat).view->board(), why));
    };
    switch (decode_entry<Request>(request["do"], StateNames{view.board()}, {})) {
        case Request::view: return protocol::view_reply(view);
        case Request::map: return protocol::map_reply(view);
        case Request::legal:
            return may_order(seat) ? or_error(protocol::legal_reply(view, request))
                                   : Value::object({{"orders", Value::List()}});
        case Request::check:
            return or_error(protocol::order_in(view, request).and_then([&](const Order& given) {
                return check(seat, given);
            }));
        case Request::order:
            return or_error(protocol::order_in(view, request).and_then([&](const Order& given) {
                return order(seat, given);
            }));
        case Request::end_turn: return or_error(end_turn(seat));
        case Request::events: return with_events(seat, Value::object());
        case Request::explain: return or_error(protocol::explain_reply(view, request));
        case Request::rules: return Value::object({{"rules", resolved_rules(view.rules())}});
        case Request::state: return Value::object({{"state", seat_json(view.state())}});
        case Request::save: return save();
        case Request::reset: break;
    }
    reset(request);
    return Value::object();
}

Allowed<> Server::may_order(PlayerId seat) const {
    if (!game().is_alive(seat)) return refuse(RefusalCode::game_over);
    return match_.may_act(seat);
}

Allowed<Value> Server::check(PlayerId seat, const Order& given) {
    if (const Allowed<> turn = may_order(seat); !turn) return failure(turn);
    return protocol::check_reply(*told(seat).view, given);
}

Allowed<Value> Server::order(PlayerId seat, const Order& given) {
    Allowed<Value> reply = check(seat, given);
    if (!reply) return reply;
    if (const Allowed<> done = match_.give(given); !done) return failure(done);
    note_change();
    return with_events(seat, *std::move(reply));
}

Allowed<Value> Server::end_turn(PlayerId seat) {
    if (const Allowed<> turn = may_order(seat); !turn) return failure(turn);
    match_.end_turn();
    note_change();
    return with_events(seat, Value::object());
}

Value Server::with_events(PlayerId seat, Value reply) {
    Told& known = told(seat);
    Value events =
        events_json(known.view->board(), std::exchange(known.events, {}), {known.view->player()});
    for (const auto& [place, reasons] : std::exchange(known.reasons, {})) {
        (*events.as<Value::List>())[place]["reasons"] = Value::List(reasons.begin(), reasons.end());
    }
    reply["events"] = std::move(events);
    return reply;
}

Value Server::save() const {
    const Result<> saved =
        save_ ? save_(game().state()) : refuse("there is no file to save to: start with -o");
    return saved ? Value::object() : error_reply("cannot_save", saved.error().text());
}

void Server::reset(const Cursor& request) {
    GameState start = start_;
    if (request.has("seed")) start.header.seed = request["seed"].integer(0, INT64_MAX);
    match_ = Match::for_programs(std::move(start), match_.seats(), at_victory_);
    match_.advance();
    told_.clear();
}

}  // namespace hexmarch
