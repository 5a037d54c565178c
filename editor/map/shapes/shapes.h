#pragma once

// Wraps the map's uses of Boost.Geometry, which is slow to compile and so is kept out of this
// header.

#include <span>
#include <vector>

#include "core/hex/grid.h"

namespace hexmarch::shapes {

/// One side of a hex on an endless plane, on which the copies of a wrapped map lie side by side.
struct HexSide {
    Axial hex;
    Side side{};
};

/// A closed line that has the inside on its right.
using Outline = std::vector<HexSide>;

/// The outlines of the hexes' union: one round each part, and one in each hole.
std::vector<Outline> outlines_of(std::vector<Axial> hexes);

/// Corners that go clockwise on the map.
using Polygon = boost::container::small_vector<Point, 10>;

/// Clips each of the polygons to `frame`. The polygons must not touch one another.
std::vector<Polygon> clipped(std::span<const Polygon> polygons, const Polygon& frame);

}  // namespace hexmarch::shapes
