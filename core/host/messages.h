#pragma once

// The parts of a host's messages that are about people and not about the game.

#include <string>
#include <vector>

#include "core/base/codec.h"

namespace hexmarch::hosting {

/// Raised when a bot that follows the manual would no longer work.
inline constexpr int protocol_version = 1;

/// What an invite lets its holder do.
HEXMARCH_ENUM(GuestRole, player, spectator, owner)

/// The refusals that only a host gives.
HEXMARCH_ENUM(HostRefusal, not_joined, bad_token, wrong_build, not_allowed, not_started,
              already_started, side_taken, too_fast, too_many, cannot_save)

/// Why a host ends a connection for good, so that the client does not come back.
HEXMARCH_ENUM(Farewell, revoked, replaced)

/// One human seat.
struct LobbySide {
    std::string player;  ///< Its id.
    std::string name;
    std::string color;
    std::string emblem;  ///< The name of a stock icon. A picture would be too large to send here.
    std::string guest;   ///< The name of the person who has it.
    bool present = false;
    bool open = false;
    bool ready = false;
    bool ai = false;  ///< The AI plays it for now.
    bool resigned = false;
    bool operator==(const LobbySide&) const = default;
};
HEXMARCH_FIELDS(LobbySide, player, name, color, emblem, guest, present, open, ready, ai, resigned)

struct Lobby {
    std::string title;
    bool started = false;
    std::vector<LobbySide> sides;
    int spectators = 0;  ///< How many are watching now.
    int timer = 0;       ///< The seconds that a turn may take, or 0.
    bool operator==(const Lobby&) const = default;
};
inline constexpr int longest_timer = 366 * 24 * 3600;
HEXMARCH_FIELDS(Lobby, title, started, sides, spectators, timer)

struct ChatLine {
    std::string player;
    std::string name;
    std::string text;
    bool operator==(const ChatLine&) const = default;
};
HEXMARCH_FIELDS(ChatLine, player, name, text)

/// An invite as the owner is shown it.
struct IssuedInvite {
    std::string player;  ///< Empty for a spectator.
    std::string token;
    std::string invite;
    bool operator==(const IssuedInvite&) const = default;
};
HEXMARCH_FIELDS(IssuedInvite, player, token, invite)

struct IssuedInvites {
    std::vector<IssuedInvite> seats;
    std::vector<IssuedInvite> spectators;
    bool operator==(const IssuedInvites&) const = default;
};
HEXMARCH_FIELDS(IssuedInvites, seats, spectators)

/// The codec's names for values that name nothing in a game.
struct NoNames {};

}  // namespace hexmarch::hosting

namespace hexmarch {

HEXMARCH_FIELD(hosting::Lobby::started, .required = true);
HEXMARCH_FIELD(hosting::Lobby::timer, .max = hosting::longest_timer);
HEXMARCH_FIELD(hosting::IssuedInvites::spectators, .required = true);

}  // namespace hexmarch
