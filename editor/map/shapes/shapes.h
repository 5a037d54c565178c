#pragma once

// All that the map asks of Boost.Geometry, which is slow to compile and so stays behind this
// header.

#include <span>
#include <vector>

#include "core/hex/grid.h"

namespace hexmarch::shapes {

/// One side of a hex of the endless plane, in which a wrapped map's laps lie side by side.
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

/// What lies within `frame` of each of the polygons, which must not touch one another.
std::vector<Polygon> clipped(std::span<const Polygon> polygons, const Polygon& frame);

}  // namespace hexmarch::shapes
