// A host's connections, and what it pushes to them.

#include "core/host/host.h"

#include "core/base/json.h"
#include "core/host/build.h"
#include "core/host/spectating.h"
#include "core/io/file_names.h"
#include "core/match/protocol/replies.h"
#include "core/model/naming.h"

namespace hexmarch::hosting {
namespace {

using namespace std::chrono_literals;

constexpr auto pause_after_failure = 1s;

Result<DurableGame> begin_game(const StateFolder& folder, const HostSettings& settings) {
    Result<GameState> start = settings.start();
    if (!start) return failure(start);
    start->header.seed = settings.seed;
    Result<HostedGame> begun = HostedGame::begin(*std::move(start));
    if (!begun) return failure(begun);
    // The guests come first: a folder that has a game always has them.
    const Result<> listed =
        GuestList::for_seats(begun->match().seats()).write(folder.guests(), begun->state());
    if (!listed) return failure(listed);
    Result<DurableGame> game = DurableGame::begin(folder, *std::move(begun));
    if (!game || settings.lobby) return game;
    const Result<Outcome> started = game->commit({Act::start});
    return started ? std::move(game) : failure(started);
}

/// Empty if a client that says so can play here.
std::string mismatch_in(const Cursor& request, bool follows) {
    const std::string build =
        request.has("build") ? typed_line(request["build"], limits::name_bytes) : "";
    if (follows && build != this_build()) {
        return fmt::format("the host runs {}, and this is {}; both must be the same build",
                           this_build(), build.empty() ? "a build without a name" : build);
    }
    const std::int64_t version =
        request.has("protocol") ? request["protocol"].integer(0, INT32_MAX) : protocol_version;
    if (version == protocol_version) return {};
    return fmt::format("the host runs {}, which speaks protocol {} and not {}", this_build(),
                       protocol_version, version);
}

}  // namespace

Value refusal(HostRefusal code, const std::string& words) {
    return protocol::error_body(key_of(code), words);
}

Value not_started() {
    return refusal(HostRefusal::not_started, "the game has not started");
}

Value cannot_save(const Error& error) {
    return refusal(HostRefusal::cannot_save, "the host " + error.cause + "; nothing has changed");
}

std::string typed_line(const Cursor& at, std::size_t most_bytes) {
    const std::string& text = at.text();
    if (text.size() > most_bytes) at.fail("it holds at most {} bytes", most_bytes);
    for (unsigned char before = 0; const unsigned char byte : text) {
        const bool high_control = std::exchange(before, byte) == 0xC2 && byte < 0xA0;
        if (byte < ' ' || byte == 0x7F || high_control)
            at.fail("it must be one line, without control characters");
    }
    return text;
}

Result<std::unique_ptr<Host>> Host::open(StateFolder folder, HostSettings settings) {
    std::error_code unknown;
    Result<DurableGame> game =
        exists(folder.game(), unknown) ? DurableGame::resume(folder) : begin_game(folder, settings);
    if (!game) return failure(game);
    Result<GuestList> guests =
        GuestList::read(folder.guests(), game->game().state(), game->game().match().seats());
    if (!guests) return failure(guests);

    const GuestList stored = *guests;
    guests->timer = settings.timer.value_or(guests->timer);
    while (std::ssize(guests->spectators()) < settings.spectators) guests->add_spectator();
    if (*guests != stored) {
        const Result<> written = guests->write(folder.guests(), game->game().state());
        if (!written) return failure(written);
    }
    return std::make_unique<Host>(std::move(folder), std::move(settings), *std::move(game),
                                  *std::move(guests));
}

Host::Host(StateFolder folder, HostSettings settings, DurableGame game, GuestList guests)
    : folder_(std::move(folder)),
      settings_(std::move(settings)),
      durable_(std::move(game)),
      guests_(std::move(guests)) {
    if (!guests_.spectators().empty()) durable_.keep_ai_turns();
    spectators_board_ = std::make_shared<GameState>(spectators_board(this->game().state()));
    announced_ = lobby();
    restart_timer();
}

void Host::receive(ConnectionId from, std::string_view text) {
    const auto found = connections_.find(from);
    if (found == connections_.end()) return greet(from, text);
    Connection& connection = found->second;
    const GuestId guest = connection.guest;
    const bool in_turn = game().mover() && game().mover() == guests_[guest].seat;
    Allowance& allowance = in_turn ? allowances_[guest].in_turn : allowances_[guest].out_of_turn;
    const Clock::time_point began = settings_.clock();
    const bool allowed = allowance.has_any(began);
    connection.refusals = allowed ? 0 : connection.refusals + 1;
    // A long request is not even read, so its reply has no id.
    const bool unread = !allowed && text.size() > limits::bytes_before_joining;
    const bool cut_off = connection.refusals > limits::refusals_in_a_row;

    const Result<Value> request =
        protocol::parse_request(unread ? "{}" : text, ++connection.requests);
    asking_ = from;
    Value body =
        allowed ? protocol::body_for(request, [&](const Cursor& at) { return dispatch(from, at); })
                : refusal(HostRefusal::too_fast, "too many requests; wait a moment");
    asking_ = {};
    outbox_.push_back(
        {from, json_line(protocol::reply_to(request, status(guest), std::move(body))), cut_off});
    if (cut_off) disconnect(from);
    if (!allowed) return;
    const std::chrono::duration<double, std::milli> took = settings_.clock() - began;
    allowance.spend(in_turn ? 1 + static_cast<double>(text.size()) / 1024
                            : std::max(1.0, took.count()));
}

void Host::greet(ConnectionId from, std::string_view text) {
    const Clock::time_point began = settings_.clock();
    const Result<Value> request =
        text.size() <= limits::bytes_before_joining
            ? protocol::parse_request(text, 1)
            : refuse("the first request holds at most {} bytes", limits::bytes_before_joining);
    Value body = protocol::body_for(request, [&](const Cursor& at) { return join(from, at); });
    const bool joined = has_joined(from);
    const GuestId guest = joined ? connections_.at(from).guest : GuestId();
    const Value state = joined ? status(guest) : Value::object({{"your_turn", false}});
    const Value* code = body.find("code");
    // A client that has only forgotten to join may still do so.
    const bool last = code && *code != key_of(HostRefusal::not_joined);
    outbox_.push_back({from, json_line(protocol::reply_to(request, state, std::move(body))), last});
    if (!joined) return;
    welcome(from);
    const std::chrono::duration<double, std::milli> took = settings_.clock() - began;
    allowances_[guest].out_of_turn.spend(std::max(1.0, took.count()));
}

Value Host::join(ConnectionId from, const Cursor& request) {
    if (!request.has("do") || request["do"].value() != "join")
        return refusal(HostRefusal::not_joined, R"(begin with {"do": "join", "token": "..."})");
    request.allow_only(Keys{"do", "id", "token", "name", "protocol", "build", "follow"});
    const GuestId id = guests_.holder_of(request["token"].text());
    if (!id)
        return refusal(HostRefusal::bad_token, "this invite is not valid here, or was revoked");
    if (!allowances_[id].out_of_turn.has_any(settings_.clock()))
        return refusal(HostRefusal::too_fast, "too many requests; wait a moment");
    const bool follows = request.has("follow") && request["follow"].boolean();
    if (const std::string why = mismatch_in(request, follows); !why.empty())
        return refusal(HostRefusal::wrong_build, why);

    GuestList guests = guests_;
    Guest& guest = guests[id];
    if (request.has("name")) guest.name = typed_line(request["name"], limits::name_bytes);
    guest.claimed = true;
    // A full disk keeps nobody out. It only forgets the name.
    if (guests != guests_) replace_guests(guests);
    const PlayerId seat = guest.seat;
    if (seat && game().mover() && connections_of(id).empty()) {
        const std::optional<StandIn>& stand_in = game().seat(seat).record.stand_in;
        if (stand_in && stand_in->until_joined) commit({Act::take_back, seat});
    }
    // A turn that ran out while nobody was there is not taken from the first to come.
    if (seat == game().mover() && deadline_ && *deadline_ <= settings_.clock()) restart_timer();

    if (const auto earlier = connections_of(id); earlier.size() >= limits::connections_per_invite)
        dismiss(earlier.front(), Farewell::replaced);
    connections_[from] = {
        .guest = id, .follows = follows, .knows_defeat = seat && game().seat(seat).is_out()};
    settings_.log(who_is(id) + " has joined");
    Value body = lobby_json(id);
    body["role"] = key_of(guest.role);
    body["build"] = this_build();
    body["protocol"] = protocol_version;
    body["chat"] = encode(game().chat(), NoNames());
    return body;
}

void Host::welcome(ConnectionId id) {
    const Guest& guest = guests_[connections_.at(id).guest];
    if (guest.role == GuestRole::spectator) send_board(id);
    if (guest.seat && game().seat(guest.seat).picture)
        send_feed(id, {guest.seat, game().seat(guest.seat).picture});
    asking_ = id;
    announce_lobby();
    asking_ = {};
}

void Host::disconnect(ConnectionId gone) {
    const auto connection = connections_.extract(gone);
    if (!connection) return;
    settings_.log(who_is(connection.mapped().guest) + " has left");
    announce_lobby();
}

void Host::dismiss(ConnectionId id, Farewell why) {
    push(id, "farewell", Value::object({{"why", key_of(why)}}));
    outbox_.back().last = true;
    connections_.erase(id);
}

std::vector<ConnectionId> Host::connections_of(GuestId guest) const {
    std::vector<ConnectionId> found;
    for (const auto& [id, connection] : connections_) {
        if (connection.guest == guest) found.push_back(id);
    }
    return found;
}

Value Host::dispatch(ConnectionId from, const Cursor& request) {
    const GuestId guest = connections_.at(from).guest;
    const Action action = protocol::action_in<Request>(request);
    request.allow_only(Keys{"do", "id", "player", "unit", "city", "order", "topic", "at", "tech",
                            "seed", "token", "text", "ready", "turns", "alarms", "turn"});
    if (action == Action(Request::lobby)) return lobby_json(guest);
    if (action == Action(Request::replay)) return replay_turn(request);
    if (action == Action(Request::join))
        return refusal(HostRefusal::not_allowed, "this connection has joined already");
    switch (guests_[guest].role) {
        case GuestRole::spectator: return answer_spectator(action, request);
        case GuestRole::player: break;
        case GuestRole::owner:
            if (const auto* own = std::get_if<Request>(&action)) return answer_owner(*own, request);
            return refusal(HostRefusal::not_allowed,
                           "the owner's invite shows nothing of the game");
    }
    Value body = answer_player(guest, action, request);
    // A window has had them in its feed.
    if (connections_.at(from).follows && action != Action(Request::events)) body.erase("events");
    return body;
}

Value Host::status(GuestId guest) const {
    const GameState& state = game().state();
    const PlayerId seat = guests_[guest].seat;
    const auto key = [&](PlayerId id) { return id ? Value(state.players[id].key) : Value(); };
    const SeatPicture* picture = seat ? game().seat(seat).picture.get() : nullptr;
    const bool out = seat && game().seat(seat).is_out();
    Value json = picture
                     ? protocol::status_of(picture->state, picture->briefing.phase, {})
                     : Value::object({{"turn", game().match().history().first_turn()},
                                      {"over", out || (game().has_started() && !game().mover())},
                                      {"player", key(seat)},
                                      {"your_turn", false},
                                      {"to_move", {}}});
    if (out) return json;
    json["turn"] = state.header.turn;
    json["to_move"] = key(game().mover());
    if (deadline_) {
        const auto left = std::chrono::ceil<std::chrono::seconds>(*deadline_ - settings_.clock());
        json["seconds_left"] = std::max<std::int64_t>(0, left.count());
    }
    return json;
}

void Host::push(ConnectionId to, std::string_view kind, const Value& body) {
    Value message = Value::object({{"push", kind}});
    for (const Value::Member& member : *body.as<Value::Object>())
        message[member.key] = member.value;
    outbox_.push_back({to, json_line(message)});
}

Value Host::commit(Command command) {
    const auto ai_has_turn = [&] {
        return game().mover() && game().seat(game().mover()).record.stand_in;
    };
    const bool ai_had_turn = ai_has_turn();
    const bool stood_still = ai_had_turn && !game().is_stand_in_due();
    const Result<Outcome> outcome = durable_.commit(std::move(command));
    if (!outcome) {
        if (retry_at_ <= settings_.clock()) settings_.log(outcome.error().text());
        retry_at_ = settings_.clock() + pause_after_failure;
        return cannot_save(outcome.error());
    }
    for (const Refresh& refresh : outcome->refreshes) {
        for (const ConnectionId id : connections_of(guests_.guest_at(refresh.seat)))
            send_feed(id, refresh);
    }
    const bool taken_back = ai_had_turn && !ai_has_turn();
    // Taking a seat back gains no time, unless nobody was kept waiting.
    if (outcome->turn_passed || (taken_back && stood_still)) restart_timer();
    if (outcome->turn_passed || taken_back) announce_turn();
    return Value::object();
}

void Host::send_feed(ConnectionId to, const Refresh& refresh) {
    Connection& connection = connections_.at(to);
    if (!connection.follows) return;
    push(to, "state", feed_json(connection.picture.get(), *refresh.picture, refresh.happenings));
    connection.picture = refresh.picture;
}

void Host::send_board(ConnectionId to) {
    Connection& connection = connections_.at(to);
    if (!connection.follows || !game().has_started()) return;
    push(to, "state", board_json(connection.board.get(), *spectators_board_));
    connection.board = spectators_board_;
}

void Host::announce_turn() {
    spectators_board_ = std::make_shared<GameState>(spectators_board(game().state()));
    if (!game().mover()) settings_.log("the game is over");
    for (auto& [id, connection] : connections_) {
        const Guest& guest = guests_[connection.guest];
        if (guest.role == GuestRole::spectator) send_board(id);
        // A seat that is out hears of that, and then of nothing until the end.
        const bool out = guest.seat && game().seat(guest.seat).is_out();
        if (id != asking_ && !(out && connection.knows_defeat))
            push(id, "turn", status(connection.guest));
        connection.knows_defeat = out;
    }
    announce_lobby();
}

void Host::restart_timer() {
    deadline_.reset();
    if (guests_.timer > 0 && game().mover())
        deadline_ = settings_.clock() + std::chrono::seconds(guests_.timer);
}

std::optional<Clock::time_point> Host::next_wake() const {
    if (game().is_stand_in_due()) return retry_at_;
    const auto is_playing = [&](const auto& connection) {
        const PlayerId seat = guests_[connection.second.guest].seat;
        return seat && !game().seat(seat).is_out();
    };
    // With nobody there to wait for it, a turn lasts for ever.
    if (!deadline_ || game().seat(game().mover()).record.stand_in ||
        std::ranges::none_of(connections_, is_playing))
        return {};
    return std::max(*deadline_, retry_at_);
}

void Host::wake() {
    const std::optional<Clock::time_point> due = next_wake();
    if (!due || *due > settings_.clock()) return;
    commit({game().is_stand_in_due() ? Act::stand_in_plays : Act::time_out, game().mover()});
}

}  // namespace hexmarch::hosting
