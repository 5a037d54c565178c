#include "editor/map/courses.h"
#include "editor/map/steps.h"

namespace hexmarch::scene {
namespace {

/// From the middle of an edge on through its corner, spreading and fading into the water there.
Stroke mouth(Vec2 middle, Vec2 corner, Vec2 water, float width, int steps) {
    Stroke stroke = bend(middle, corner, blend(corner, water, 0.62F), steps + 1);
    for (std::size_t i = 0; i < stroke.size(); ++i) {
        const float t = float(i) / float(stroke.size() - 1);
        stroke[i].half_width = width * (1 + 1.5F * t * t);
        stroke[i].alpha = smoothstep(1, 0.65F, t);
    }
    return stroke;
}

/// Where a river meets no other edge of river: from the middle of `side` to its corner `end`.
Stroke loose_end(const Patch& patch, Side side, int end, float taper, int steps) {
    const float width = river_half_width(patch.land, {patch.tile, side});
    const Vec2 middle = middle_of(patch, side);
    const Vec2 corner = corner_of(patch, turned(side, end));
    const Side beyond = turned(side, 2 * end - 1);
    if (patch.land.across(patch.tile, beyond).water) {
        return mouth(middle, corner, patch.centre + patch.land.step(beyond), width, steps);
    }
    return widened(straight(middle, corner, steps), width, width * taper);
}

/// Each edge is drawn by the tile round which it flows clockwise, from its middle downstream.
std::vector<Stroke> river_courses(const Patch& patch, int steps) {
    const Landscape& land = patch.land;
    std::vector<Stroke> courses;
    for (const Side side : all_sides) {
        const Edge edge{patch.tile, side};
        if (land.river(edge) != Flow::clockwise) continue;
        const auto after = edges_after(land.grid(), edge);
        for (std::size_t way = 0; way < after.size(); ++way) {
            // Join two rivers that were painted flowing into each other, even though they have no
            // outlet.
            const Flow flow = land.river(after[way]);
            if (flow == Flow::none) continue;
            if (flow == Flow::anticlockwise && land.river(after[1 - way]) == Flow::clockwise) {
                continue;
            }
            courses.push_back(widened(round_corner(patch, side, way, steps),
                                      river_half_width(land, edge),
                                      river_half_width(land, after[way])));
        }
        if (land.river(after[0]) == Flow::none && land.river(after[1]) == Flow::none) {
            courses.push_back(loose_end(patch, side, 1, 0.6F, steps));
        }
        const auto before = edges_after(land.grid(), flipped(land.grid(), edge));
        if (std::ranges::none_of(
                before, [&](Edge one) { return land.river(one) == Flow::anticlockwise; })) {
            const bool spring = land.river(before[0]) == land.river(before[1]) &&
                                land.river(before[0]) == Flow::none;
            courses.push_back(loose_end(patch, side, 0, spring ? 0.15F : 1, steps));
        }
    }
    return courses;
}

}  // namespace

void draw_river_banks(Canvas& canvas, const Patch& patch) {
    if (canvas.detail != Detail::close) return;
    for (Stroke course : river_courses(patch, 6)) {
        for (Stop& stop : course) {
            stop.half_width = stop.half_width * 1.3F + 0.09F;
            stop.alpha *= smoothstep(0.1F, 0.7F, patch.surface(stop.place).shore);
        }
        Decals(canvas.decals, patch)
            .line(course, {.color = rgb(0x2c5228), .alpha = 0.6F, .softness = 0.6F});
    }
}

void draw_rivers(Canvas& canvas, const Patch& patch) {
    for (Stroke course : river_courses(patch, canvas.by_detail(6, 3, 1))) {
        for (Stop& stop : course) stop.half_width += canvas.by_detail(0.F, 0.035F, 0.1F);
        Decals(canvas.decals, patch).line(course, {.color = rgb(0x3590bf), .rim = 0.16F});
    }
}

}  // namespace hexmarch::scene
