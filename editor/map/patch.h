#pragma once

#include <boost/container/static_vector.hpp>

#include "editor/map/landscape.h"

namespace hexmarch::scene {

/// The shape of the ground at one place.
struct Surface {
    float height = 0;
    float shore = 0;  ///< From -1 at sea through 0 at the waterline to 1 inland.
    Vec3 normal;
};

/// The colours of the ground at one place, before light.
struct Paint {
    Rgb land;
    Rgb water;
    float veil = 0;  ///< From 0 in sight through 0.5 remembered to 1 unexplored.
};

/// The ground on one tile and a little past its rim, as a smooth function of place. It is made
/// from the tile and its neighbours alone, and two patches agree along the edge they share.
class Patch {
public:
    /// `coord` may lie across the seam, and the patch then lies there too.
    Patch(const Landscape& land, Coord coord);

    Surface surface(Vec2 place) const;
    Paint paint(Vec2 place) const;
    /// How far a mountain rises over the surface; negative off the mountain.
    float crag(Vec2 place) const;
    /// The height field: the surface, or the mountain on it.
    float top(Vec2 place) const { return surface(place).height + std::max(0.F, crag(place)); }
    std::array<Vec2, 6> corners() const;
    /// A number in [0, 1) that is always the same for this tile and `salt`.
    float chance(int salt) const { return scatter(tile.value, salt); }

    const Landscape& land;
    const Coord coord;
    const Tile tile;
    const Look& look;
    const Vec2 centre;

private:
    struct Cell {
        const Look* look;
        Vec2 centre;
        Rgb color;
    };
    struct Hill {
        Vec2 centre;
        float height;
    };
    /// A crest that runs from a summit down to a saddle or a foot.
    struct Ridge {
        Vec2 from;
        Vec2 to;
        float from_height;
        float to_height;
    };

    void add_cell(Tile other, Vec2 place);
    void add_ridges(Tile other, Vec2 place);
    Vec2 warped(Vec2 place) const;

    boost::container::static_vector<Cell, 7> cells_;
    boost::container::static_vector<Hill, 21> hills_;
    boost::container::static_vector<Ridge, 42> ridges_;
    bool inland_ = true;
};

/// The height field anywhere; 0 off the map.
float height_at(const Landscape& land, Vec2 place);

/// An upper bound on the height of any summit.
inline constexpr float highest_ground = 2.2F;

}  // namespace hexmarch::scene
