#pragma once

#include <span>

#include <boost/container/small_vector.hpp>

#include "editor/map/patch.h"

namespace hexmarch::scene {

/// How a decal is coloured.
struct Ink {
    Rgb color;
    float alpha = 1;
    /// The fraction of the way from the edge to the middle over which it fades in.
    float softness = 0;
    float rim = 0;         ///< How much lighter it is at the edge than in the middle.
    float furrows = 0;     ///< The contrast of its stripes.
    float gaps = 0;        ///< At 1, every other stripe is left out.
    bool overlay = false;  ///< Drawn over mountains too, and unaffected by light and fog.
};

/// A point of a line, with the line's direction there.
struct Stop {
    Vec2 place;
    Vec2 along;
    float half_width = 0;
    float alpha = 1;
};
using Stroke = boost::container::small_vector<Stop, 9>;

/// A curve from `from` to `to` that bends toward `corner`.
Stroke bend(Vec2 from, Vec2 corner, Vec2 to, int steps);
inline Stroke straight(Vec2 from, Vec2 to, int steps) {
    return bend(from, (from + to) / 2, to, steps);
}
Stroke circle(Vec2 centre, float radius);
/// The stroke with a half width that runs evenly from one value to the other.
Stroke widened(Stroke stroke, float first, float last);
inline Stroke widened(const Stroke& stroke, float half_width) {
    return widened(stroke, half_width, half_width);
}
/// The stroke moved to its own right by an amount that runs from one value to the other.
Stroke shifted(Stroke stroke, float first, float last);

/// The mean of an outline's corners.
Vec2 centroid(std::span<const Vec2> outline);

/// Lays flat shapes on the ground of one patch, for the decal material. Later ones lie on top.
class Decals {
public:
    Decals(Mesh& mesh, const Patch& patch) : mesh_(mesh), patch_(patch) {}

    void line(const Stroke& stroke, const Ink& ink);
    /// Draws only the right half of the line, so that it fades to one side.
    void fringe(const Stroke& stroke, const Ink& ink);
    void spot(Vec2 centre, Vec2 radii, const Ink& ink);
    /// Fills a convex outline. It has one stripe per unit of the dot product of position and
    /// `grain`.
    void area(std::span<const Vec2> outline, const Ink& ink, Vec2 grain = {});

private:
    void band(const Stroke& stroke, const Ink& ink, float left);
    float overlay_height(Vec2 place) const;
    /// An overlay takes its height at `anchor`, so that a mountain's flank cannot stretch a line.
    void vertex(Vec2 place, Vec2 anchor, const Ink& ink, float alpha, Vec2 shape, float stripe);

    Mesh& mesh_;
    const Patch& patch_;
};

}  // namespace hexmarch::scene
