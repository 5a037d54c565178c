#pragma once

// Where rivers, roads and borders run. They share these curves, so that a border follows a river's
// bank, a bridge spans its water and trees keep clear of both.

#include "editor/map/decals.h"

namespace hexmarch::scene {

/// The course along an edge of a patch's tile and round the corner at its clockwise end: from the
/// middle of that edge to the middle of the next, to the right (0) or the left (1).
Stroke round_corner(const Patch& patch, Side side, std::size_t way, int steps);

/// The corner at which `side` starts. Corners on a river are moved a little, so that it meanders.
Vec2 corner_of(const Patch& patch, Side side);
inline Vec2 middle_of(const Patch& patch, Side side) {
    return (corner_of(patch, side) + corner_of(patch, turned(side, 1))) / 2;
}

/// 0 where there is no river.
float river_half_width(const Landscape& land, Edge edge);

/// The sides across which the tile's road is drawn.
boost::container::static_vector<Side, 6> road_links(const Patch& patch);
std::vector<Stroke> road_courses(const Patch& patch, int steps);

/// Tells where on a tile something may stand: on dry land, clear of rivers, roads and monuments.
class Clearing {
public:
    explicit Clearing(const Patch& patch);
    bool fits(Vec2 place, float radius) const;

private:
    const Patch& patch_;
    std::vector<Stop> taken_;
};

}  // namespace hexmarch::scene
