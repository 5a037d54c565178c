#include "core/match/protocol/server.h"

#include "core/io/file_names.h"
#include "core/match/protocol/queries.h"
#include "core/match/protocol/replies.h"
#include "core/match/protocol/request_names.h"
#include "core/match/protocol/soundings.h"

namespace hexmarch {
namespace {

HEXMARCH_ENUM(Request, order, end_turn, events, standings, sound_out, save, reset)

}  // namespace

Server::Server(GameState start, const Set<PlayerId>& seats, AtVictory at_victory, Save save)
    : start_(std::move(start)),
      at_victory_(at_victory),
      save_(std::move(save)),
      match_(Match::for_programs(start_, seats, at_victory)) {
    match_.advance();
}

Value Server::answer(std::string_view line) {
    const Result<Value> request = protocol::parse_request(line, ++lines_);
    PlayerId seat = match_.seat();
    Value body = protocol::body_for(request, [&](const Cursor& at) {
        seat = addressee(at);
        at.allow_only(
            Keys{"do", "id", "player", "unit", "city", "order", "topic", "at", "tech", "seed"});
        return dispatch(seat, at);
    });
    // A reset may give the turn to another seat.
    if (request && !request->find("player") && !told_.contains(seat)) seat = match_.seat();
    const Told& known = told(seat);
    const Value status =
        protocol::status_of(known.view->state(), known.phase, start_.players[match_.seat()].key);
    return protocol::reply_to(request, status, std::move(body));
}

Server::Told& Server::told(PlayerId seat) {
    Told& known = told_[seat];
    if (std::exchange(known.stale, false)) {
        SeatUpdate update = match_.update(seat);
        std::ranges::move(protocol::events_of(update), std::back_inserter(known.events));
        known.view.emplace(std::move(update.state));
        known.phase = update.briefing.phase;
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
    return protocol::seat_named(request["player"], start_, match_.seats());
}

Value Server::dispatch(PlayerId seat, const Cursor& request) {
    const auto action = protocol::action_in<Request>(request);
    const SeatView& view = *told(seat).view;
    if (const auto* query = std::get_if<protocol::Query>(&action))
        return protocol::answer_query(*query, view, request, may_order(seat));
    Allowed<Value> body = Value::object();
    switch (std::get<Request>(action)) {
        case Request::order:
            body = protocol::order_in(view, request).and_then([&](const Order& given) {
                return order(seat, given);
            });
            break;
        case Request::end_turn: body = end_turn(seat); break;
        case Request::events: return with_events(seat, Value::object());
        case Request::standings: return protocol::standings_reply(match_, seat, view);
        case Request::sound_out:
            body = protocol::sounding_reply(match_, seat, view, request);
            break;
        case Request::save: return save();
        case Request::reset: reset(request); return Value::object();
    }
    return protocol::or_error(*told(seat).view, std::move(body));
}

Allowed<> Server::may_order(PlayerId seat) const {
    if (!game().is_alive(seat)) return refuse(RefusalCode::game_over);
    return match_.may_act(seat);
}

Allowed<Value> Server::order(PlayerId seat, const Order& given) {
    if (const Allowed<> turn = may_order(seat); !turn) return failure(turn);
    Allowed<Value> reply = protocol::check_reply(*told(seat).view, given);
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
    reply["events"] = std::exchange(told(seat).events, {});
    return reply;
}

Value Server::save() const {
    const Result<> saved =
        save_ ? save_(game().state()) : refuse("there is no file to save to: start with -o");
    return saved ? Value::object() : protocol::error_body("cannot_save", saved.error().text());
}

void Server::reset(const Cursor& request) {
    GameState start = start_;
    if (request.has("seed")) start.header.seed = request["seed"].integer(0, INT64_MAX);
    match_ = Match::for_programs(std::move(start), match_.seats(), at_victory_);
    match_.advance();
    told_.clear();
}

}  // namespace hexmarch
