#pragma once

#include <string>
#include <vector>

#include "core/model/game_state.h"

namespace hexmarch {

/// An effect of another player that shows in a fight, a path or the diffusion of a tech.
struct ForeignEffect {
    PlayerId player;
    Effect effect;
    std::string source;
    CityId city;  ///< The city to which a local effect applies.
    bool operator==(const ForeignEffect&) const = default;
};
HEXMARCH_FIELDS(ForeignEffect, player, effect, source, city)
HEXMARCH_FIELD(ForeignEffect::player, .required = true);

/// What a `Game` would work out from a whole state, and must be told if its state holds only what
/// one player knows.
struct Viewpoint {
    PlayerId player;
    std::vector<std::uint8_t> fog;  ///< By tile: 0 unexplored, 1 remembered, 2 in sight.
    Set<PlayerId> living;
    std::vector<CityId> cities;          ///< The player's own, oldest first.
    std::vector<ForeignEffect> effects;  ///< All that the others have, as far as the player knows.
    bool operator==(const Viewpoint&) const = default;
};
HEXMARCH_FIELDS(Viewpoint, player, fog, living, cities, effects)
HEXMARCH_FIELD(Viewpoint::player, .required = true);
HEXMARCH_FIELD(Viewpoint::fog, .max = 2);

}  // namespace hexmarch
