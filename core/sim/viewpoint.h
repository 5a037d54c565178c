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

/// What an embassy shows of another player.
struct EmbassyReport {
    PlayerId player;
    int gold = 0;
    SmallMap<ResourceId, int>
        spare;  ///< Only what can be traded, and what the viewer can recognise.
    bool operator==(const EmbassyReport&) const = default;
};
HEXMARCH_FIELDS(EmbassyReport, player, gold, spare)
HEXMARCH_FIELD(EmbassyReport::gold, .max = max_store);
HEXMARCH_FIELD(EmbassyReport::spare, .max = max_store);

/// What a `Game` would work out from a whole state, and must be told if its state holds only what
/// one player knows.
struct Viewpoint {
    PlayerId player;
    std::vector<std::uint8_t> fog;  ///< By tile: 0 unexplored, 1 remembered, 2 in sight.
    Set<PlayerId> living;
    std::vector<CityId> cities;          ///< The player's own, oldest first.
    std::vector<ForeignEffect> effects;  ///< All that the others have, as far as the player knows.
    std::vector<EmbassyReport> embassies;
    bool operator==(const Viewpoint&) const = default;
};
HEXMARCH_FIELDS(Viewpoint, player, fog, living, cities, effects, embassies)
HEXMARCH_FIELD(Viewpoint::player, .required = true);
HEXMARCH_FIELD(Viewpoint::fog, .max = 2);

}  // namespace hexmarch
