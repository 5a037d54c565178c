#pragma once

#include "core/ai/influence.h"

namespace hexmarch {

/// Whether the player knows of an improvement or a road there that is not in ruins.
bool has_works(const PlayerView& view, Tile tile);

/// The ally, threat or loot layer within `radius` of one tile: all that a decision needs, and far
/// cheaper than the whole.
class LocalInfluence {
public:
    LocalInfluence(const PlayerView& view, InfluenceLayer layer, Tile centre, int radius,
                   UnitId without = {});
    /// 0 beyond the radius.
    int operator[](Tile tile) const {
        const int place = values_.empty() ? -1 : place_of(tile);
        return place < 0 ? 0 : values_[static_cast<std::size_t>(place)];
    }

private:
    int place_of(Tile tile) const {
        const Axial step = grid_.offset(centre_, tile);
        return step.length() > radius_ ? -1
                                       : (step.r + radius_) * (2 * radius_ + 1) + step.q + radius_;
    }

    const Grid& grid_;
    Tile centre_;
    int radius_;
    boost::container::small_vector<int, 81> values_;
};

}  // namespace hexmarch
