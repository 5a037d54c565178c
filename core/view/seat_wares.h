#pragma once

// What the two sides of an offer could put into it, as far as a seat can tell.

#include "core/view/seat_view.h"

namespace hexmarch {

struct CityWare {
    Tile at;
    std::string name;
};

struct Wares {
    std::optional<int> gold;  ///< Known of the seat itself, and through an embassy.
    /// How many are spare. Without `gold` that is not known, and any may be asked for.
    SmallMap<ResourceId, int> resources;
    Set<TechId> techs;
    std::vector<CityWare> cities;  ///< Only in a war. No city that is known to be a capital.
};

Wares wares_for(const SeatView& view, PlayerId rival);
Wares wares_of(const SeatView& view, PlayerId rival);

}  // namespace hexmarch
