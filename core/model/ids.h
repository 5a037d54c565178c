#pragma once

#include "core/rules/ids.h"

namespace hexmarch {

HEXMARCH_KEYED_ID(Player, "player", std::uint8_t);
HEXMARCH_KEYED_ID(Team, "team", std::uint8_t);
using UnitId = Id<struct UnitTag, std::int32_t>;
using CityId = Id<struct CityTag, std::int32_t>;
using CampId = Id<struct CampTag, std::int32_t>;
using ProposalId = Id<struct ProposalTag, std::int32_t>;

inline constexpr int max_players = 64;

/// The barbarians are player 0 and team 0 in every game, but do not count as a civilization.
inline constexpr PlayerId barbarians{0};
inline constexpr TeamId barbarian_team{0};

}  // namespace hexmarch
