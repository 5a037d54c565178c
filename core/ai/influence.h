#pragma once

#include <string>
#include <vector>

#include <boost/unordered/unordered_flat_map.hpp>

#include "core/view/player_view.h"

namespace hexmarch {

HEXMARCH_ENUM(InfluenceLayer, ally, threat, loot)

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

/// A layer's values within `radius` of one tile: all that a decision needs, and far cheaper.
class LocalInfluence {
public:
    LocalInfluence(const PlayerView& view, InfluenceLayer layer, Tile centre, int radius,
                   UnitId without = {});
    int operator[](Tile tile) const {
        const auto it = values_.find(tile);
        return it == values_.end() ? 0 : it->second;
    }

private:
    boost::unordered_flat_map<Tile, int> values_;
};

/// Strength × health: what a unit adds to `ally` or `threat` on its own tile.
int power_of(const Ruleset& rules, const Unit& unit);
/// What pillaging this ground next is worth to the player; 0 if it may not.
int pillage_value(const PlayerView& view, const Ground& ground);

}  // namespace hexmarch
