// The strategic view: flat tiles in plain colours, with map symbols for relief and features.

#include "editor/map/decals.h"
#include "editor/map/steps.h"

namespace hexmarch::scene {
namespace {

class Symbols {
public:
    Symbols(Canvas& canvas, const Patch& patch)
        : decals_(canvas.decals, patch), centre_(patch.centre) {}

    void triangle(Vec2 a, Vec2 b, Vec2 c, Rgb color) {
        decals_.area(std::array{centre_ + a, centre_ + b, centre_ + c}, {.color = color});
    }
    void square(Vec2 middle, float half, Rgb color) {
        const Vec2 at = centre_ + middle;
        decals_.area(std::array{at + Vec2(-half, -half), at + Vec2(half, -half),
                                at + Vec2(half, half), at + Vec2(-half, half)},
                     {.color = color});
    }
    void peak(Vec2 foot, float size) {
        const Vec2 tip = foot - Vec2(0, 1.6F * size);
        const Vec2 half(size, 0);
        triangle(foot - half, tip, foot, rgb(0x8f887e));
        triangle(foot, tip, foot + half, rgb(0x55525a));
        triangle(blend(tip, foot - half, 0.35F), tip, blend(tip, foot + half, 0.35F),
                 rgb(0xffffff));
    }
    void arc(Vec2 middle, float half_length, float rise, Rgb color) {
        const Vec2 at = centre_ + middle;
        const Vec2 half(half_length, 0);
        decals_.line(widened(bend(at - half, at - Vec2(0, 2 * rise), at + half, 6), 0.045F),
                     {.color = color});
    }
    void dot(Vec2 place, float radius, Rgb color) {
        decals_.spot(centre_ + place, {radius, radius}, {.color = color});
    }
    void star(float radius, Rgb color) {
        constexpr int points = 8;
        for (int i = 0; i < points; ++i) {
            const Vec2 out = heading(float(i) / points) * radius * (i % 2 == 0 ? 1 : 0.72F);
            const Vec2 aside = rightward(out.normalized()) * radius * 0.3F;
            triangle(-aside, out, aside, color);
        }
    }

private:
    Decals decals_;
    Vec2 centre_;
};

}  // namespace

void draw_coast(Canvas& canvas, const Patch& patch) {
    if (patch.look.water || patch.look.sight == Sight::unexplored) return;
    const auto corners = patch.corners();
    for (const Side side : all_sides) {
        if (!patch.land.across(patch.tile, side).water) continue;
        const Stroke shore =
            straight(corners[index_of(side)], corners[index_of(turned(side, 1))], 1);
        Decals(canvas.decals, patch)
            .line(widened(shore, canvas.by_detail(0.04F, 0.07F, 0.15F)), {.color = rgb(0xefe2b8)});
    }
}

void draw_symbols(Canvas& canvas, const Patch& patch) {
    const Look& look = patch.look;
    Symbols symbols(canvas, patch);
    if (look.wonder) {
        symbols.dot({}, 0.72F, rgb(0x2a2440));
        return symbols.star(0.68F, rgb(0xffd54a));
    }
    // When zoomed in, a badge shows which improvement it is instead.
    if (canvas.detail != Detail::close && look.works.has_value() &&
        look.works != WorksModel::farm) {
        const float size = canvas.detail == Detail::distant ? 0.42F : 0.26F;
        symbols.square({0.2F, 0.75F - size}, size, rgb(0x3b2a1a));
        if (look.condition != Condition::pillaged)
            symbols.square({0.2F, 0.75F - size}, size * 0.6F,
                           rgb(look.works == WorksModel::ruins ? 0xffffff : 0xd9b27a));
    }
    if (look.relief == Relief::mountain) {
        if (canvas.detail == Detail::distant) return symbols.peak({0, 0.55F}, 0.82F);
        symbols.peak({-0.15F, 0.35F}, 0.55F);
        symbols.peak({0.35F, 0.5F}, 0.34F);
    }
    if (canvas.detail == Detail::distant) {
        if (look.relief == Relief::hill)
            symbols.triangle({-0.72F, 0.42F}, {0, -0.5F}, {0.72F, 0.42F}, look.color * 0.6F);
        if (look.growth == Growth::oasis) symbols.dot({}, 0.45F, rgb(0x35b0cf));
        return;
    }
    if (look.relief == Relief::hill) {
        symbols.arc({-0.2F, 0.42F}, 0.3F, 0.24F, look.color * 0.5F);
        symbols.arc({0.26F, 0.55F}, 0.26F, 0.2F, look.color * 0.5F);
    }
    if (look.growth == Growth::oasis) symbols.dot({}, 0.3F, rgb(0x35b0cf));
    if (!look.growth) return;
    for (const Vec2 at : {Vec2(-0.4F, -0.1F), Vec2(0, -0.38F), Vec2(0.4F, -0.1F)}) {
        switch (*look.growth) {
            case Growth::forest:
                symbols.triangle(at + Vec2(-0.2F, 0.2F), at - Vec2(0, 0.3F), at + Vec2(0.2F, 0.2F),
                                 rgb(0x1d4523));
                break;
            case Growth::jungle: symbols.dot(at, 0.21F, rgb(0x0d4426)); break;
            case Growth::marsh: symbols.arc(at, 0.2F, 0, rgb(0x9fdad6)); break;
            case Growth::flood_plains: symbols.arc(at, 0.2F, -0.08F, rgb(0x3f6f2a)); break;
            case Growth::scrub: symbols.dot(at, 0.12F, rgb(0x5d4a66)); break;
            default: break;
        }
    }
}

}  // namespace hexmarch::scene
