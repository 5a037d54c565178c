#pragma once

#include "core/ai/influence.h"
#include "core/rules/ai_weights.h"

namespace hexmarch {

/// The tiles within `radius` where the player knows of an improvement or a road that is not in
/// ruins, nearest first.
TileList works_within(const PlayerView& view, Tile centre, int radius);

/// How much of a loot value is left after each step.
using Scent = std::array<int, field_info<&InfluenceWeights::loot_steps>.max + 1>;

/// The ally, threat or loot layer within `radius` of one tile: all that a decision needs. Most ask
/// about a tile or two, so each is worked out when it is first asked for.
class LocalInfluence {
public:
    LocalInfluence(const PlayerView& view, InfluenceLayer layer, Tile centre, int radius,
                   UnitId without = {});
    /// 0 beyond the radius.
    int operator[](Tile tile) const;

private:
    int power_at(Tile tile) const;
    int loot_at(Tile tile) const;

    const PlayerView& view_;
    InfluenceLayer layer_;
    Tile centre_;
    int radius_;
    UnitId without_;
    std::vector<std::pair<Tile, Scent>> loot_;
    mutable boost::container::small_vector<std::pair<Tile, int>, 24> answers_;
};

}  // namespace hexmarch
