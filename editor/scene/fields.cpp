// Farms are cut from one patchwork that covers the whole map, so that neighbours share fields.

#include "editor/scene/courses.h"
#include "editor/scene/steps.h"

namespace hexmarch::scene {
namespace {

using Outline = boost::container::small_vector<Vec2, 12>;

constexpr Vec2 along(0.906F, 0.423F);
constexpr Vec2 across(-0.423F, 0.906F);
constexpr float field_length = 0.66F;
constexpr float field_width = 0.46F;

/// The part of a convex outline where the product with `normal` is at most `limit`.
Outline clipped(const Outline& outline, Vec2 normal, float limit) {
    Outline kept;
    for (std::size_t i = 0; i < outline.size(); ++i) {
        const Vec2 from = outline[i];
        const Vec2 to = outline[(i + 1) % outline.size()];
        const float a = Vec2::dotProduct(from, normal) - limit;
        const float b = Vec2::dotProduct(to, normal) - limit;
        if (a <= 0) kept.push_back(from);
        if ((a <= 0) != (b <= 0)) kept.push_back(blend(from, to, a / (a - b)));
    }
    return kept;
}

Outline between(const Outline& outline, Vec2 axis, float from, float to) {
    return clipped(clipped(outline, axis, to), -axis, -from);
}

bool joins(const Patch& patch, Side side) {
    return patch.land.across(patch.tile, side).works == Works::farm &&
           patch.look.rivers[index_of(side)] == Flow::none;
}

/// The tile, drawn in from each side where the farmland ends.
Outline farmland(const Patch& patch) {
    Outline outline;
    for (const Side side : all_sides)
        outline.push_back(patch.centre + patch.land.corner_offset(side));
    for (const Side side : all_sides) {
        if (joins(patch, side)) continue;
        const float river = river_half_width(patch.land, {patch.tile, side});
        const float margin = patch.land.across(patch.tile, side).water ? 0.24F
                             : river > 0                               ? river + 0.13F
                                                                       : 0.09F;
        const Vec2 normal = patch.land.step(side).normalized();
        outline =
            clipped(outline, normal, Vec2::dotProduct(patch.centre, normal) + 0.866F - margin);
    }
    return outline;
}

Ink crop(Condition condition, float chance) {
    constexpr std::array crops{rgb(0xe6c04e), rgb(0xd6a93c), rgb(0xecd476), rgb(0xa9bd4a),
                               rgb(0xe0b845), rgb(0x86ab3e), rgb(0xc9b94d)};
    switch (condition) {
        case Condition::unfinished:
            return {.color = blend(rgb(0x946c42), rgb(0xb08a5a), chance), .furrows = 0.3F};
        case Condition::pillaged:
            return {.color = blend(rgb(0x2b2522), rgb(0x5d4c39), chance), .furrows = 0.3F};
        default: return {.color = crops[std::size_t(chance * crops.size())], .furrows = 0.17F};
    }
}

void plant_hedges(Decals& decals, const Patch& patch, const Outline& outline) {
    for (std::size_t i = 0; i < outline.size(); ++i) {
        const Vec2 from = outline[i];
        const Vec2 to = outline[(i + 1) % outline.size()];
        const bool shared = std::ranges::any_of(all_sides, [&](Side side) {
            return Vec2::dotProduct((from + to) / 2 - patch.centre, patch.land.step(side)) > 1.49F;
        });
        if (!shared) decals.line(widened(straight(from, to, 3), 0.028F), {.color = rgb(0x3f5c28)});
    }
}

}  // namespace

void draw_fields(Canvas& canvas, const Patch& patch) {
    if (patch.look.works != Works::farm || canvas.detail == Detail::distant) return;
    const Condition condition = patch.look.condition;
    const Outline outline = farmland(patch);
    Decals decals(canvas.decals, patch);
    // The balks between fields are green on any soil.
    if (condition == Condition::sound && canvas.detail == Detail::close)
        decals.area({outline.data(), outline.size()}, {.color = rgb(0x6b8a38), .alpha = 0.8F});

    const float balk = canvas.detail == Detail::close ? 0.016F : 0;
    const auto first = [&](Vec2 axis, float size, float shift) {
        return int(std::floor((Vec2::dotProduct(patch.centre, axis) - 1 - shift) / size));
    };
    const int first_row = first(across, field_width, 0);
    for (int row = first_row; row <= first_row + int(2 / field_width) + 1; ++row) {
        const float south = float(row) * field_width;
        const Outline strip = between(outline, across, south + balk, south + field_width - balk);
        const float shift = scatter(row, 0) * field_length;
        const int first_plot = first(along, field_length, shift);
        for (int plot = first_plot; plot <= first_plot + int(2 / field_length) + 1; ++plot) {
            if (condition == Condition::unfinished && (row + plot) % 2 == 0) continue;
            const float west = float(plot) * field_length + shift;
            const Outline field = between(strip, along, west + balk, west + field_length - balk);
            decals.area({field.data(), field.size()}, crop(condition, scatter(row, plot + 999)),
                        (scatter(plot, row) < 0.5F ? along : across) * 11);
        }
    }
    if (canvas.detail == Detail::close) plant_hedges(decals, patch, outline);
}

}  // namespace hexmarch::scene
