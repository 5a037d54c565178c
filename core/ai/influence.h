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

/// Whether the soldier stands on an enemy's improvement that it could wreck now.
bool can_pillage_in_place(const PlayerView& view, const Unit& unit);

/// The enemy's improvement within `radius` of `centre` that is nearest to `from`, on water or land.
Tile nearest_loot(const PlayerView& view, Tile centre, int radius, Tile from, bool water);

}  // namespace hexmarch
