// What the players and the spectators of a host ask.

#include "core/base/json.h"
#include "core/host/host.h"
#include "core/host/prepared.h"
#include "core/host/spectating.h"
#include "core/match/protocol/replies.h"
#include "core/match/protocol/request_names.h"
#include "core/match/protocol/soundings.h"

namespace hexmarch::hosting {
namespace {

constexpr std::size_t views_kept = 4;
constexpr std::size_t receipt_digits = 20;

/// The same value with its keys in order, so that it does not matter how a client wrote them.
Value sorted(Value value) {
    if (auto* list = value.as<Value::List>()) {
        for (Value& item : *list) item = sorted(std::move(item));
    } else if (auto* members = value.as<Value::Object>()) {
        for (Value::Member& member : *members) member.value = sorted(std::move(member.value));
        std::ranges::stable_sort(*members, {}, &Value::Member::key);
    }
    return value;
}

/// Empty for a request without an id, which counts each time that it comes.
std::string receipt_of(const Cursor& request) {
    if (!request.has("id") || request["id"].value().is_null()) return {};
    return sha256(json_line(sorted(request.value()))).substr(0, receipt_digits);
}

std::optional<Act> act_of(Request request) {
    switch (request) {
        case Request::order: return Act::give;
        case Request::prepare: return Act::prepare;
        case Request::undo: return Act::undo;
        case Request::end_turn: return Act::end_turn;
        case Request::hand_over: return Act::hand_over;
        case Request::take_back: return Act::take_back;
        case Request::resign: return Act::resign;
        default: return {};
    }
}

Value out_of_the_game() {
    return protocol::error_body(key_of(RefusalCode::game_over), "the game is over for this seat");
}

}  // namespace

const SeatView& Host::view_of(PlayerId seat) {
    const std::shared_ptr<const SeatPicture>& picture = game().seat(seat).picture;
    std::erase_if(views_, [](const auto& kept) { return kept.first.expired(); });
    for (const auto& [of, view] : views_) {
        if (of.lock() == picture) return *view;
    }
    if (views_.size() == views_kept) views_.erase(views_.begin());
    return *views_.emplace_back(picture, std::make_unique<SeatView>(picture->state)).second;
}

Allowed<> Host::may_order(PlayerId seat) const {
    switch (game().seat(seat).picture->briefing.phase) {
        case Phase::moving: return {};
        case Phase::waiting:
        case Phase::autoplaying: return refuse(RefusalCode::not_your_turn);
        case Phase::defeated:
        case Phase::over: break;
    }
    return refuse(RefusalCode::game_over);
}

Value Host::answer_player(GuestId guest, Action action, const Cursor& request) {
    if (action == Action(Request::chat)) return say(guest, request);
    if (action == Action(Request::pick)) return pick(guest, request);
    if (action == Action(Request::ready)) return set_ready(guest, request);
    const PlayerId seat = guests_[guest].seat;
    if (request.has("player") && request["player"].text() != game().state().players[seat].key) {
        return protocol::error_body(key_of(RefusalCode::no_such_player),
                                    "an invite is for one seat, and this is another");
    }
    const auto* other = std::get_if<Request>(&action);
    const Set asks{Request::events, Request::standings, Request::sound_out};
    if (other && !asks.contains(*other) && !act_of(*other))
        return refusal(HostRefusal::not_allowed, "a player of a hosted game cannot ask for this");
    if (!game().has_started()) return not_started();
    if (!game().seat(seat).picture) return out_of_the_game();
    if (!other) {
        return protocol::answer_query(std::get<protocol::Query>(action), view_of(seat), request,
                                      may_order(seat));
    }
    if (*other == Request::events) return take_events(seat, request);
    if (act_of(*other)) return change_seat(seat, *other, request);
    if (game().seat(seat).is_out() && game().mover()) return out_of_the_game();
    const SeatView& view = view_of(seat);
    return *other == Request::standings
               ? protocol::standings_reply(game().match(), seat, view)
               : protocol::or_error(view,
                                    protocol::sounding_reply(game().match(), seat, view, request));
}

std::optional<Value> Host::repeated(PlayerId seat, const std::string& receipt) const {
    const HostedSeat& own = game().seat(seat);
    if (std::ranges::count(own.record.receipts, receipt) == 0) return {};
    const bool last = own.record.receipts.back() == receipt;
    return Value::object({{"repeated", true}, {"events", last ? own.answer() : Value::List()}});
}

Value Host::take_events(PlayerId seat, const Cursor& request) {
    const std::string receipt = receipt_of(request);
    if (std::optional<Value> again = repeated(seat, receipt)) return *std::move(again);
    if (game().seat(seat).record.unsent_events.empty())
        return Value::object({{"events", Value::List()}});
    // It is logged so that neither a lost reply nor a restart changes what the seat is told.
    Value body = commit({.act = Act::take_events, .seat = seat, .receipt = receipt});
    if (!body.find("code")) body["events"] = game().seat(seat).answer();
    return body;
}

Value Host::change_seat(PlayerId seat, Request action, const Cursor& request) {
    Command command{.act = act_of(action).value(), .seat = seat, .receipt = receipt_of(request)};
    if (std::optional<Value> again = repeated(seat, command.receipt)) return *std::move(again);
    const HostedSeat& own = game().seat(seat);
    if (own.is_out() || !game().mover()) return out_of_the_game();
    if (may_order(seat) && request.has("turn") &&
        request["turn"].integer(0, max_turn) != game().state().header.turn) {
        return protocol::error_body(key_of(RefusalCode::not_your_turn),
                                    "that was meant for another turn");
    }
    if (action != Request::end_turn && action != Request::resign &&
        own.commands_in_turn >= limits::orders_per_turn) {
        return refusal(HostRefusal::too_many, fmt::format("a seat gives at most {} orders a turn",
                                                          limits::orders_per_turn));
    }
    if (action == Request::order || action == Request::prepare)
        return give(std::move(command), request);

    const bool in_turn = action == Request::undo || action == Request::end_turn;
    Allowed<> allowed = in_turn ? may_order(seat) : Allowed<>();
    if (allowed && action == Request::undo) allowed = own.picture->briefing.undo;
    if (!allowed) return protocol::or_error(view_of(seat), failure(allowed));
    if (action == Request::hand_over) {
        decode_fields(request, command.stand_in.plan, NoNames(),
                      std::array<std::string_view, 3>{"do", "id", "player"});
    }
    Value body = commit(std::move(command));
    if (body.find("code")) return body;
    if (in_turn) {
        body["events"] = own.answer();
    } else {
        announce_lobby();
    }
    return body;
}

Value Host::give(Command command, const Cursor& request) {
    const PlayerId seat = command.seat;
    const SeatView& view = view_of(seat);
    const Allowed<Order> order = protocol::order_in(view, request);
    if (!order) return protocol::or_error(view, failure(order));
    // Other players' windows will show it.
    if (request["order"].has("name")) typed_line(request["order"]["name"], limits::name_bytes);
    if (command.act == Act::prepare) {
        if (!can_be_prepared(*order)) {
            return refusal(HostRefusal::not_allowed,
                           "only a city's queue or focus and the research can be prepared");
        }
        if (may_order(seat)) command.act = Act::give;
    }
    const Allowed<> turn = command.act == Act::give ? may_order(seat) : Allowed<>();
    Value body = protocol::or_error(
        view, turn.and_then([&] { return protocol::check_reply(view, *order); }));
    if (body.find("code")) return body;

    const bool given = command.act == Act::give;
    command.order = game().match().news(seat).ids().to_game(*order);
    if (Value failed = commit(std::move(command)); failed.find("code")) return failed;
    if (given) body["events"] = game().seat(seat).answer();
    return body;
}

Value Host::say(GuestId guest, const Cursor& request) {
    const PlayerId seat = guests_[guest].seat;
    const std::string receipt = receipt_of(request);
    if (repeated(seat, receipt)) return Value::object({{"repeated", true}});
    const ChatLine line{game().state().players[seat].key, guests_[guest].name,
                        typed_line(request["text"], limits::chat_bytes)};
    if (line.text.empty()) request["text"].fail("there is nothing to say");
    if (game().seat(seat).chat_lines_in_turn >= limits::chat_lines_per_turn) {
        return refusal(
            HostRefusal::too_many,
            fmt::format("a seat says at most {} lines in one turn", limits::chat_lines_per_turn));
    }
    Allowance& allowance = allowances_[guest].chat;
    if (!allowance.has_any(settings_.clock()))
        return refusal(HostRefusal::too_fast, "too many lines of chat; wait a moment");
    allowance.spend(1);
    Value body = commit({.act = Act::chat, .seat = seat, .line = line, .receipt = receipt});
    if (body.find("code")) return body;
    for (const auto& [id, connection] : connections_) push(id, "chat", encode(line, NoNames()));
    return body;
}

Value Host::replay_turn(const Cursor& request) {
    if (!game().has_started() || game().mover())
        return refusal(HostRefusal::not_allowed, "there is no replay until the game is over");
    if (!replay_) replay_.emplace(game().match().history());
    const auto turn = static_cast<int>(request["turn"].integer(0, max_turn));
    return board_json(nullptr, spectators_board(or_fail(replay_->state_at(turn))));
}

Value Host::answer_spectator(Action action, const Cursor& request) {
    const bool wants_board = action == Action(protocol::Query::state);
    if (!wants_board && action != Action(Request::decisions)) {
        return refusal(HostRefusal::not_allowed,
                       R"(a spectator can ask for "state", "decisions" and "lobby")");
    }
    if (!game().has_started()) return not_started();
    if (wants_board) return Value::object({{"state", board_json(nullptr, *spectators_board_)}});
    const PlayerId player = protocol::read_name(RefusalCode::no_such_player, [&] {
        return decode_id<PlayerId>(request["player"], StateNames{game().state()});
    });
    const auto turn = game().match().ai_turns().find(player);
    if (turn == game().match().ai_turns().end())
        return refusal(HostRefusal::not_started, "the AI has played no turn for them yet");
    return decisions_json(turn->second, game().match().seats());
}

}  // namespace hexmarch::hosting
