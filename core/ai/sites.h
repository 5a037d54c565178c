#pragma once

// Where to found cities and where to explore: the settle and frontier layers.

#include "core/ai/influence.h"

namespace hexmarch {

struct CitySite {
    Tile at;
    int worth = 0;  ///< Its value on the settle layer, minus the cost of getting there.
};

/// The few best places for a city that the player knows within `radius` of `from`, best first.
/// The sites that settlers other than `settler` are bound for are left out.
std::vector<CitySite> city_sites(const PlayerView& view, Tile from, int radius,
                                 UnitId settler = {});
/// Whether a city could still be founded there, as far as the player knows.
bool is_free_site(const PlayerView& view, Tile site);

/// Whether one could walk there, without a long detour, over land that is or may be open.
bool is_overland(const PlayerView& view, Tile from, Tile to);

std::vector<int> settle_map(const PlayerView& view);
std::vector<InfluenceSource> settle_sources(const PlayerView& view, Tile site);

int unexplored_around(const PlayerView& view, Tile tile);
/// How much of the unknown there is to be seen from an explored tile.
int frontier_at(const PlayerView& view, Tile tile);
std::vector<InfluenceSource> frontier_sources(const PlayerView& view, Tile tile);

}  // namespace hexmarch
