#include "editor/map/courses.h"
#include "editor/map/modeller.h"
#include "editor/map/steps.h"

namespace hexmarch::scene {
namespace {

bool usable(const Look& look) {
    return look.road == Road::intact || look.town.size > 0;
}

void lay(Canvas& canvas, const Patch& patch, float half_width, Ink ink) {
    ink.gaps = usable(patch.look) ? 0 : 1;
    for (const Stroke& course : road_courses(patch, canvas.by_detail(8, 4, 2))) {
        Decals(canvas.decals, patch).line(widened(course, half_width), ink);
    }
}

void build_bridge(Canvas& canvas, const Patch& patch, Side side) {
    constexpr Rgb stone = rgb(0xcfc6b2);
    const float span = river_half_width(patch.land, {patch.tile, side}) + 0.07F;
    Modeller model(canvas, patch);
    model.stand(middle_of(patch, side), patch.land.step(side).normalized());
    model.block({0, 0, 0}, {span + 0.08F, 0.07F}, {span * 0.6F, 0.07F}, 0.06F, rgb(0xb9a67f));
    for (const float rail : {-0.085F, 0.085F}) {
        model.block({0, 0, rail}, {span + 0.06F, 0.018F}, {span * 0.6F, 0.018F}, 0.11F, stone);
    }
}

}  // namespace

void draw_road_beds(Canvas& canvas, const Patch& patch) {
    if (canvas.detail != Detail::close) return;
    lay(canvas, patch, 0.095F, {.color = rgb(0x4f3c24), .alpha = 0.7F, .softness = 0.35F});
}

void draw_roads(Canvas& canvas, const Patch& patch) {
    const Look& look = patch.look;
    const bool bedded = canvas.detail == Detail::close && !patch.land.strategic();
    const Rgb color = usable(look)
                          ? rgb(bedded ? 0xd2b784 : canvas.by_detail(0x7d5c36, 0x7d5c36, 0x5a3d1e))
                      : look.road == Road::pillaged ? rgb(0x3a2a22)
                                                    : rgb(0xf2ecdc);
    const float half_width = canvas.by_detail(bedded ? 0.058F : 0.085F, 0.085F, 0.16F);
    lay(canvas, patch, half_width, {.color = color});
    if (!bedded || !usable(look)) return;
    for (const Side side : road_links(patch)) {
        if (look.rivers[index_of(side)] == Flow::clockwise &&
            usable(patch.land.across(patch.tile, side))) {
            build_bridge(canvas, patch, side);
        }
    }
}

}  // namespace hexmarch::scene
