#pragma once

#include <string>
#include <vector>

#include "core/view/player_view.h"

namespace hexmarch {

HEXMARCH_ENUM(InfluenceLayer, ally, threat, loot, settle, frontier)

/// A whole layer, one value for each tile, from what the player knows.
std::vector<int> influence_map(const PlayerView& view, InfluenceLayer layer);

struct InfluenceSource {
    std::string label;
    Tile at;
    int amount = 0;  ///< What arrives at the tile asked about.
};

/// What makes up one tile's value, largest first.
std::vector<InfluenceSource> influence_sources(const PlayerView& view, InfluenceLayer layer,
                                               Tile tile);

/// Strength × health: what a unit adds to `ally` or `threat` on its own tile.
int power_of(const Ruleset& rules, const Unit& unit);
/// What pillaging this ground next is worth to the player; 0 if it may not.
int pillage_value(const PlayerView& view, const Ground& ground);

}  // namespace hexmarch
