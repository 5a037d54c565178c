#include "core/host/guest_list.h"

#include "core/base/json.h"
#include "core/host/limits.h"
#include "core/host/secrets.h"
#include "core/host/state_folder.h"
#include "core/model/state_names.h"

namespace hexmarch::hosting {
namespace {

void check_guests(const Cursor& at, const GuestList& list, Set<PlayerId> seats) {
    if (list.guests.empty() || std::ssize(list.spectators()) > limits::spectator_invites)
        at.fail("there must be an owner, and at most {} spectators", limits::spectator_invites);
    for (std::size_t i = 0; i < list.guests.size(); ++i) {
        const Guest& guest = list.guests[i];
        if (guest.token.size() != token_digits) at[i].fail("a token has {} digits", token_digits);
        if ((guest.role == GuestRole::owner) != (i == 0))
            at[i].fail("the first alone is the owner");
        if (guest.role == GuestRole::player ? !seats.contains(guest.seat)
                                            : guest.seat != PlayerId())
            at[i].fail("each human seat has one player, and nobody else has a seat");
        seats.erase(guest.seat);
    }
    if (!seats.empty()) at.fail("a human seat has no guest");
}

}  // namespace

GuestList GuestList::for_seats(const Set<PlayerId>& seats) {
    GuestList list;
    list.guests.push_back({GuestRole::owner, new_token()});
    for (const PlayerId seat : seats) list.guests.push_back({.token = new_token(), .seat = seat});
    return list;
}

Result<GuestList> GuestList::read(const std::filesystem::path& path, const GameState& game,
                                  const Set<PlayerId>& seats) {
    return read_json_file(path).and_then([&](const Value& json) {
        return catching([&] {
            const Cursor root(json);
            auto list = decode_entry<GuestList>(root, StateNames{game}, {});
            check_guests(root["guests"], list, seats);
            return list;
        });
    });
}

Result<> GuestList::write(const std::filesystem::path& path, const GameState& game) const {
    return write_private_file(path, json_text(encode(*this, StateNames{game})));
}

GuestId GuestList::holder_of(std::string_view token) const {
    GuestId holder;
    for (const GuestId id : ids()) {
        if (same_token((*this)[id].token, token)) holder = id;
    }
    return holder;
}

GuestId GuestList::guest_at(PlayerId seat) const {
    return GuestId(std::ranges::find(guests, seat, &Guest::seat) - guests.begin());
}

std::vector<GuestId> GuestList::spectators() const {
    std::vector<GuestId> found;
    std::ranges::copy_if(ids(), std::back_inserter(found),
                         [&](GuestId id) { return (*this)[id].role == GuestRole::spectator; });
    return found;
}

void GuestList::add_spectator() {
    guests.push_back({GuestRole::spectator, new_token()});
}

}  // namespace hexmarch::hosting
