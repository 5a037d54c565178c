#pragma once

#include <filesystem>

#include "core/host/messages.h"
#include "core/model/game_state.h"

namespace hexmarch::hosting {

using GuestId = Id<struct GuestTag, std::uint8_t>;

/// The holder of one invite.
struct Guest {
    GuestRole role = GuestRole::player;
    std::string token;
    std::string name;
    PlayerId seat;         ///< Each seat has exactly one guest.
    bool claimed = false;  ///< In the lobby, nobody else may pick its seat.
    bool ready = false;
    bool operator==(const Guest&) const = default;
};
HEXMARCH_FIELDS(Guest, role, token, name, seat, claimed, ready)

/// Who may come to a host, and what else it keeps that is no part of the game.
struct GuestList {
    std::vector<Guest> guests;  ///< The owner is the first.
    int port = 0;               ///< The one that the host had last.
    int timer = 0;

    /// The owner, and a guest for each seat.
    static GuestList for_seats(const Set<PlayerId>& seats);
    static Result<GuestList> read(const std::filesystem::path& path, const GameState& game,
                                  const Set<PlayerId>& seats);
    Result<> write(const std::filesystem::path& path, const GameState& game) const;

    const Guest& operator[](GuestId id) const { return guests[id.index()]; }
    Guest& operator[](GuestId id) { return guests[id.index()]; }
    auto ids() const { return id_range<GuestId>(0, guests.size()); }
    /// None if it is nobody's. It looks at every guest, whichever matches.
    GuestId holder_of(std::string_view token) const;
    GuestId guest_at(PlayerId seat) const;
    std::vector<GuestId> spectators() const;
    void add_spectator();
    bool operator==(const GuestList&) const = default;
};
HEXMARCH_FIELDS(GuestList, guests, port, timer)

}  // namespace hexmarch::hosting

namespace hexmarch {

HEXMARCH_FIELD(hosting::Guest::role, .required = true);
HEXMARCH_FIELD(hosting::Guest::token, .required = true);
HEXMARCH_FIELD(hosting::GuestList::port, .max = UINT16_MAX);
HEXMARCH_FIELD(hosting::GuestList::timer, .max = hosting::longest_timer);

}  // namespace hexmarch
