// Who has which seat at a host, and what its owner asks.

#include "core/base/platform/files.h"
#include "core/host/host.h"
#include "core/host/spectating.h"
#include "core/match/protocol/replies.h"
#include "core/match/protocol/request_names.h"
#include "core/model/compare.h"
#include "core/model/naming.h"

namespace hexmarch::hosting {
namespace {

Value already_started() {
    return refusal(HostRefusal::already_started, "the game has started");
}

}  // namespace

Result<> Host::publish_at(Invite place, Address nearby) {
    place_ = std::move(place);
    nearby_ = std::move(nearby);
    const std::filesystem::path file = StateFolder::owner_invite_in(folder_.path());
    const std::string line = owner_invite().text() + '\n';
    // Nothing is written if nothing has changed, so that a host can start on a full disk.
    if (read_file(file) != line) {
        if (Result<> written = write_private_file(file, line); !written) return written;
    }
    if (std::exchange(guests_.port, nearby_.port) == guests_.port) return {};
    return guests_.write(folder_.guests(), game().state());
}

Invite Host::invite_of(GuestId guest) const {
    return {place_.address, place_.fingerprint, guests_[guest].token};
}

IssuedInvites Host::invites() const {
    IssuedInvites issued;
    for (const PlayerId seat : game().match().seats()) {
        const Invite invite = invite_of(guests_.guest_at(seat));
        issued.seats.push_back({game().state().players[seat].key, invite.token, invite.text()});
    }
    for (const GuestId id : guests_.spectators())
        issued.spectators.push_back({"", guests_[id].token, invite_of(id).text()});
    return issued;
}

std::string Host::who_is(GuestId guest) const {
    switch (guests_[guest].role) {
        case GuestRole::owner: return "the owner";
        case GuestRole::spectator: return "a spectator";
        case GuestRole::player: break;
    }
    return "the player of " + game().state().players[guests_[guest].seat].key;
}

PlayerId Host::seat_named(const Cursor& name) const {
    return protocol::seat_named(name, game().state(), game().match().seats());
}

Value Host::replace_guests(GuestList guests) {
    if (const Result<> written = guests.write(folder_.guests(), game().state()); !written) {
        settings_.log(written.error().text());
        return cannot_save(written.error());
    }
    guests_ = std::move(guests);
    return Value::object();
}

Value Host::lobby_json(GuestId reader) const {
    return Value::object({{"lobby", encode(lobby(), NoNames())},
                          {"player", encode(guests_[reader].seat, StateNames{game().state()})}});
}

Lobby Host::lobby() const {
    // Names and colours are taken from the start, since nothing that happens later is public.
    const GameState& start = game().match().history().start;
    Lobby lobby{
        .title = public_title(start), .started = game().has_started(), .timer = guests_.timer};
    Set<GuestId> present;
    for (const auto& [id, connection] : connections_) present.insert(connection.guest);
    for (const GuestId id : guests_.spectators()) lobby.spectators += present.contains(id) ? 1 : 0;
    for (const PlayerId seat : game().match().seats()) {
        const GuestId id = guests_.guest_at(seat);
        const SeatRecord& record = game().seat(seat).record;
        const CivilizationId civilization = start.players[seat].civilization;
        const Icon emblem = civilization ? (*start.rules)[civilization].emblem : Icon();
        lobby.sides.push_back({.player = start.players[seat].key,
                               .name = name_of(start, seat),
                               .color = fmt::format("#{:06x}", color_of(start, seat)),
                               .emblem = emblem && emblem->stock ? emblem->text : "",
                               .guest = guests_[id].name,
                               .present = present.contains(id),
                               .open = !lobby.started && !guests_[id].claimed,
                               .ready = !lobby.started && guests_[id].ready,
                               .ai = record.stand_in && record.stand_in->plan.turns == 0,
                               .resigned = record.resigned});
    }
    return lobby;
}

void Host::announce_lobby() {
    Lobby now = lobby();
    if (now == announced_) return;
    const bool was_started = std::exchange(announced_, std::move(now)).started;
    for (const auto& [id, connection] : connections_) {
        // A bot that plays has no use for it, and may ask.
        if (connection.follows || (!was_started && id != asking_))
            push(id, "lobby", lobby_json(connection.guest));
    }
}

Value Host::pick(GuestId guest, const Cursor& request) {
    if (game().has_started()) return already_started();
    GuestList guests = guests_;
    guests[guest].claimed = request.has("player") && !request["player"].value().is_null();
    guests[guest].ready = false;
    if (guests[guest].claimed) {
        const GuestId holder = guests.guest_at(seat_named(request["player"]));
        if (holder != guest && guests[holder].claimed)
            return refusal(HostRefusal::side_taken, "somebody else has that side");
        std::swap(guests[guest].seat, guests[holder].seat);
    }
    if (Value failed = replace_guests(std::move(guests)); failed.find("code")) return failed;
    announce_lobby();
    return lobby_json(guest);
}

Value Host::set_ready(GuestId guest, const Cursor& request) {
    if (game().has_started()) return already_started();
    GuestList guests = guests_;
    guests[guest].ready = !request.has("ready") || request["ready"].boolean();
    guests[guest].claimed = true;
    if (Value failed = replace_guests(std::move(guests)); failed.find("code")) return failed;
    const auto is_ready = [](const Guest& each) { return !each.seat || each.ready; };
    if (std::ranges::all_of(guests_.guests, is_ready)) return start();
    announce_lobby();
    return Value::object();
}

Value Host::start() {
    if (game().has_started()) return already_started();
    Value body = commit({Act::start});
    if (!body.find("code")) settings_.log("the game has started");
    return body;
}

Value Host::answer_owner(Request action, const Cursor& request) {
    Value body = Value::object();
    switch (action) {
        case Request::start: return start();
        case Request::hash: return Value::object({{"hash", state_hash(game().state())}});
        case Request::hand_over:
        case Request::take_back: return set_stand_in(seat_named(request["player"]), action);
        case Request::invites: break;
        case Request::revoke: body = revoke(request); break;
        case Request::invite_spectator: body = invite_spectator(); break;
        default: return refusal(HostRefusal::not_allowed, "the owner's invite plays no seat");
    }
    return body.find("code") ? body : encode(invites(), NoNames());
}

Value Host::set_stand_in(PlayerId seat, Request action) {
    if (!game().has_started()) return not_started();
    // Whether a seat is defeated is not the owner's to know, so that is answered like any other.
    if (!game().mover() || game().seat(seat).record.resigned || !game().seat(seat).picture)
        return refusal(HostRefusal::not_allowed, "the game is over for that seat");
    const bool back = action == Request::take_back;
    Value body = commit({.act = back ? Act::take_back : Act::hand_over,
                         .seat = seat,
                         .stand_in = {.until_joined = !back}});
    announce_lobby();
    return body;
}

Value Host::invite_spectator() {
    if (std::ssize(guests_.spectators()) == limits::spectator_invites) {
        return refusal(
            HostRefusal::too_many,
            fmt::format("there are at most {} spectators' invites", limits::spectator_invites));
    }
    GuestList guests = guests_;
    guests.add_spectator();
    durable_.keep_ai_turns();
    return replace_guests(std::move(guests));
}

Value Host::revoke(const Cursor& request) {
    const GuestId id = request.has("token") ? guests_.holder_of(request["token"].text())
                                            : guests_.guest_at(seat_named(request["player"]));
    if (!id || guests_[id].role == GuestRole::owner)
        return refusal(HostRefusal::bad_token, "no player or spectator has this token");
    const PlayerId seat = guests_[id].seat;
    GuestList guests = guests_;
    guests[id] = {.role = guests[id].role, .token = new_token(), .seat = seat};
    if (Value failed = replace_guests(std::move(guests)); failed.find("code")) return failed;
    settings_.log("the invite of " + who_is(id) + " was revoked");
    for (const ConnectionId connection : connections_of(id)) dismiss(connection, Farewell::revoked);
    if (seat) set_stand_in(seat, Request::hand_over);
    announce_lobby();
    return Value::object();
}

}  // namespace hexmarch::hosting
