#pragma once

#include "core/view/player_view.h"

namespace hexmarch {

struct CitySite {
    Tile at;
    int worth = 0;  ///< Its land, less the way there.
};

/// The few best places for a city that the player knows within `radius` of `from`, best first.
/// `settler`, if any, is the one who would go: the sites that others are bound for are left out.
std::vector<CitySite> city_sites(const PlayerView& view, Tile from, int radius,
                                 UnitId settler = {});

}  // namespace hexmarch
