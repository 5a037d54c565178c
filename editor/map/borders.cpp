#include <map>

#include "editor/map/courses.h"
#include "editor/map/shapes/shapes.h"
#include "editor/map/steps.h"

namespace hexmarch::scene {
namespace {

/// Borders are drawn over props, so they fade where they would cross a monument or lie behind it.
float share_clear_of_monuments(const Patch& patch, Vec2 place) {
    float share = 1;
    if (patch.land.strategic()) return share;
    for (const Monument& monument : patch.look.monuments) {
        const Vec2 middle = patch.centre + monument.offset - Vec2(0, 0.12F);
        share =
            std::min(share, smoothstep(0.9F, 1.3F, (place - middle).length() / Monument::radius));
    }
    return share;
}

/// From the middle of `side` to the middle of the outline's next edge, on the owner's bank of any
/// river. `way` is as for `round_corner`.
void draw_border_turn(Canvas& canvas, const Patch& patch, Side side, std::size_t way) {
    const Landscape& land = patch.land;
    const Look& look = patch.look;
    const float half_width = canvas.by_detail(0.052F, 0.11F, 0.24F);
    const Rgb color = blend(look.shaded(look.owner_color), look.owner_color, 0.5F);
    // Lighten dark colours, which would be hard to see on forest and sea.
    const Rgb bright = color + Rgb(0.3F, 0.3F, 0.3F) * smoothstep(0.45F, 0.15F, grey_of(color));
    const auto inset = [&](Edge edge) { return river_half_width(land, edge) + half_width + 0.01F; };

    const Edge edge{patch.tile, side};
    Stroke course = shifted(round_corner(patch, side, way, canvas.by_detail(6, 2, 1)), inset(edge),
                            inset(edges_after(land.grid(), edge)[way]));
    for (Stop& stop : course) stop.alpha = share_clear_of_monuments(patch, stop.place);
    Decals decals(canvas.borders, patch);
    if (canvas.detail != Detail::distant) {
        Stroke fringe = widened(course, 0.42F);
        // Fade the fringe over mountains, where it would stain the snow.
        for (Stop& stop : fringe) {
            const Tile under = land.grid().at(land.grid().coord_at(to_point(stop.place)));
            if (land[under].relief == Relief::mountain && !land.strategic()) stop.alpha *= 0.3F;
        }
        decals.fringe(fringe, {.color = color, .alpha = 0.62F, .softness = 1, .overlay = true});
    }
    // Dark edges keep the line visible on ground of the same colour.
    decals.line(widened(course, half_width),
                {.color = bright * 1.08F, .rim = -0.7F, .overlay = true});
}

}  // namespace

void draw_territory(Canvas& canvas, const Patch& patch) {
    if (!patch.look.owner || canvas.detail != Detail::distant) return;
    Decals(canvas.decals, patch)
        .area(patch.corners(),
              {.color = patch.look.owner_color, .alpha = patch.look.water ? 0.2F : 0.5F});
}

void draw_borders(Canvas& canvas, std::span<const Patch> patches) {
    std::map<std::pair<int, int>, const Patch*> block;
    // Include the neighbouring tiles, so that each outline is correct where it runs on these tiles.
    std::map<PlayerId, std::vector<Axial>> territories;
    for (const Patch& patch : patches) {
        if (!patch.look.owner) continue;
        const Axial hex = patch.land.grid().to_axial(patch.coord);
        block[{hex.q, hex.r}] = &patch;
        std::vector<Axial>& territory = territories[patch.look.owner];
        territory.push_back(hex);
        for (const Side side : all_sides) {
            if (patch.land.across(patch.tile, side).owner == patch.look.owner)
                territory.push_back(hex + side_steps[index_of(side)]);
        }
    }
    for (auto& [owner, territory] : territories) {
        for (const shapes::Outline& outline : shapes::outlines_of(std::move(territory))) {
            for (std::size_t i = 0; i < outline.size(); ++i) {
                const auto [hex, side] = outline[i];
                const auto found = block.find({hex.q, hex.r});
                if (found == block.end()) continue;
                const bool rightward = outline[(i + 1) % outline.size()].hex == hex;
                draw_border_turn(canvas, *found->second, side, rightward ? 0 : 1);
            }
        }
    }
}

}  // namespace hexmarch::scene
