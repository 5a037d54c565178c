// Boost.Geometry can lose area where corners only nearly coincide, so every corner is put on an
// integer lattice, where it is exact.

#include "editor/map/shapes/shapes.h"

#include <cmath>

#include <boost/geometry.hpp>

namespace hexmarch::shapes {
namespace {

namespace geometry = boost::geometry;

using Node = geometry::model::d2::point_xy<std::int64_t>;
// The map's y runs south, so what is clockwise there is anticlockwise to Boost.
using Shape = geometry::model::polygon<Node, false>;
using Shapes = geometry::model::multi_polygon<Shape>;
using Ring = Shape::ring_type;

/// Lattice points to a hex radius, for shapes that are not made of hexes.
constexpr double fineness = 1 << 14;

/// From a hex's centre to the corner at which `side` starts, in thirds of a step.
constexpr Axial corner_at(Side side) {
    return side_steps[index_of(turned(side, -1))] + side_steps[index_of(side)];
}

Node node_at(Axial hex, int side) {
    const Axial corner = corner_at(static_cast<Side>(side));
    return {3 * hex.q + corner.q, 3 * hex.r + corner.r};
}

/// Hexes that follow one another along a row, as one shape.
Shape strip_of(std::span<const Axial> run) {
    Shape strip;
    Ring& ring = strip.outer();
    for (const Axial hex : run) ring.insert(ring.end(), {node_at(hex, 4), node_at(hex, 5)});
    ring.push_back(node_at(run.back(), 0));
    for (const Axial hex : run | std::views::reverse)
        ring.insert(ring.end(), {node_at(hex, 1), node_at(hex, 2)});
    ring.insert(ring.end(), {node_at(run.front(), 3), node_at(run.front(), 4)});
    return strip;
}

Outline sides_of(const Ring& ring) {
    Outline outline;
    for (std::size_t i = 1; i < ring.size(); ++i) {
        const Axial from{int(ring[i - 1].x()), int(ring[i - 1].y())};
        const Axial to{int(ring[i].x()), int(ring[i].y())};
        for (const Side side : all_sides) {
            if (corner_at(turned(side, 1)) - corner_at(side) != to - from) continue;
            const Axial centre = from - corner_at(side);
            outline.push_back({{centre.q / 3, centre.r / 3}, side});
        }
    }
    return outline;
}

Shape shape_of(const Polygon& polygon, Point origin) {
    Shape shape;
    for (std::size_t i = 0; i <= polygon.size(); ++i) {
        const Point corner = polygon[i % polygon.size()];
        shape.outer().emplace_back(std::llround((corner.x - origin.x) * fineness),
                                   std::llround((corner.y - origin.y) * fineness));
    }
    return shape;
}

}  // namespace

std::vector<Outline> outlines_of(std::vector<Axial> hexes) {
    std::ranges::sort(hexes, {}, [](Axial hex) { return std::pair(hex.r, hex.q); });
    hexes.erase(std::ranges::unique(hexes).begin(), hexes.end());

    // No two strips of even rows touch, nor any of odd rows, so a single union joins them all.
    std::array<Shapes, 2> rows;
    for (auto first = hexes.begin(); first != hexes.end();) {
        auto last = first + 1;
        while (last != hexes.end() && *last == last[-1] + side_steps[0]) ++last;
        rows[first->r & 1].push_back(strip_of({first, last}));
        first = last;
    }
    Shapes joined;
    geometry::union_(rows[0], rows[1], joined);

    std::vector<Outline> outlines;
    for (const Shape& shape : joined) {
        outlines.push_back(sides_of(shape.outer()));
        for (const Ring& hole : shape.inners()) outlines.push_back(sides_of(hole));
    }
    return outlines;
}

std::vector<Polygon> clipped(std::span<const Polygon> polygons, const Polygon& frame) {
    const Point origin{std::floor(frame.front().x), std::floor(frame.front().y)};
    Shapes subjects;
    for (const Polygon& polygon : polygons) subjects.push_back(shape_of(polygon, origin));
    Shapes inside;
    geometry::intersection(subjects, Shapes{shape_of(frame, origin)}, inside);

    std::vector<Polygon> pieces;
    for (const Shape& shape : inside) {
        Polygon& piece = pieces.emplace_back();
        for (const Node& node : shape.outer() | std::views::drop(1)) {
            piece.push_back(
                {origin.x + double(node.x()) / fineness, origin.y + double(node.y()) / fineness});
        }
    }
    return pieces;
}

}  // namespace hexmarch::shapes
