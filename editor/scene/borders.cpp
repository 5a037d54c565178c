#include "editor/scene/courses.h"
#include "editor/scene/steps.h"

namespace hexmarch::scene {

void draw_territory(Canvas& canvas, const Patch& patch) {
    if (!patch.look.owner || canvas.detail != Detail::distant) return;
    std::array<Vec2, 6> hex;
    for (const Side side : all_sides)
        hex[index_of(side)] = patch.centre + patch.land.corner_offset(side);
    Decals(canvas.decals, patch)
        .area(hex, {.color = patch.look.owner_color, .alpha = patch.look.water ? 0.14F : 0.36F});
}

// The outline is walked clockwise, so the owner's land is always on the right. Each edge draws the
// turn at its end, which closes every corner without knowing the whole territory.
void draw_borders(Canvas& canvas, const Patch& patch) {
    const Landscape& land = patch.land;
    const Look& look = patch.look;
    if (!look.owner) return;
    const float half_width = canvas.by_detail(0.042F, 0.085F, 0.18F);
    const Rgb color = blend(look.shaded(look.owner_color), look.owner_color, 0.5F);
    // A dark line would be lost in woods and at sea.
    const Rgb bright = color + Rgb(0.3F, 0.3F, 0.3F) * smoothstep(0.45F, 0.15F, grey_of(color));
    const auto inset = [&](Edge edge) { return river_half_width(land, edge) + half_width + 0.01F; };
    Decals decals(canvas.borders, patch);

    for (const Side side : all_sides) {
        if (land.across(patch.tile, side).owner == look.owner) continue;
        const Edge edge{patch.tile, side};
        const std::size_t way =
            land.across(patch.tile, turned(side, 1)).owner == look.owner ? 1 : 0;
        const Stroke course = shifted(round_corner(patch, side, way, canvas.by_detail(6, 3, 1)),
                                      inset(edge), inset(edges_after(land.grid(), edge)[way]));
        if (canvas.detail != Detail::distant) {
            decals.fringe(widened(course, 0.5F),
                          {.color = color,
                           .alpha = look.relief == Relief::mountain ? 0.2F : 0.62F,
                           .softness = 1,
                           .overlay = true});
        }
        decals.line(widened(course, half_width), {.color = bright, .rim = -0.25F, .overlay = true});
    }
}

}  // namespace hexmarch::scene
