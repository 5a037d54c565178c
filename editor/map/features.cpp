#include "editor/map/courses.h"
#include "editor/map/modeller.h"

namespace hexmarch::scene {
namespace {

/// The `index`th of `count` places spread evenly over the tile, as a sunflower's seeds are.
Vec2 seed_place(const Patch& patch, int index, int count, float radius) {
    const Vec2 out = heading(patch.chance(20) + golden_turn * float(index));
    return patch.centre + out * radius * std::sqrt((float(index) + 0.5F) / float(count));
}

void conifer(Modeller& model, Rgb color, bool fine) {
    model.shadow(0.15F);
    model.crown({}, {{0.155F, 0.04F}}, fine ? 0.32F : 0.44F, color, fine ? 6 : 5);
    if (fine) model.crown({}, {{0.11F, 0.19F}}, 0.46F, color * 1.12F);
}

void broadleaf(Modeller& model, Rgb color, bool fine) {
    model.shadow(0.16F);
    if (fine) {
        model.crown({}, {{0.11F, 0.05F}, {0.175F, 0.16F}, {0.125F, 0.28F}}, 0.33F, color);
    } else {
        model.crown({}, {{0.18F, 0.1F}}, 0.28F, color, 5);
    }
}

void palm(Modeller& model, Rgb color) {
    constexpr Vec3 top(0.05F, 0.4F, 0);
    model.shadow(0.12F, 0.3F);
    model.beam({}, top, 0.018F, paints::timber);
    for (int i = 0; i < 6; ++i) {
        const Vec2 out = heading(float(i) / 6);
        const Vec2 side = rightward(out) * 0.045F;
        model.sheet({top, top + lifted(out * 0.11F + side, -0.005F),
                     top + lifted(out * 0.23F, -0.06F), top + lifted(out * 0.11F - side, -0.005F)},
                    color);
    }
}

void reeds(Modeller& model, Rgb color) {
    for (const float lean : {-0.06F, 0.F, 0.06F}) {
        model.sheet({{lean / 2 - 0.02F, 0, 0},
                     {lean / 2 + 0.02F, 0, 0},
                     {lean * 1.3F, 0.19F - std::abs(lean), -0.04F}},
                    color);
    }
}

void plant(Modeller& model, const Patch& patch, int index, bool fine) {
    const float kind = patch.chance(40 + index);
    const float tint = patch.chance(60 + index);
    const Rgb soil = patch.look.color;
    const bool cold = soil.z() > 0.42F && soil.x() - soil.z() < 0.15F;
    switch (patch.look.growth.value_or(Growth::scrub)) {
        case Growth::forest:
            if (cold)
                return conifer(model, blend(rgb(0x2c5a48), rgb(0x6f9484), tint * soil.z()), fine);
            if (kind < 0.72F)
                return conifer(model, blend(rgb(0x25592f), rgb(0x3d7a38), tint), fine);
            return broadleaf(model, blend(rgb(0x4d8530), rgb(0x86982f), tint * tint), fine);
        case Growth::jungle:
            if (fine && kind < 0.3F) return palm(model, blend(rgb(0x49a83a), rgb(0x7cc242), tint));
            return broadleaf(model, blend(rgb(0x14703f), rgb(0x2f9c46), tint), fine);
        case Growth::oasis: return palm(model, blend(rgb(0x37902f), rgb(0x5fae38), tint));
        case Growth::marsh: return reeds(model, blend(rgb(0x9ab552), rgb(0xcfc878), tint));
        case Growth::flood_plains: return reeds(model, blend(rgb(0x4f9a34), rgb(0x79b53f), tint));
        default: return model.ball({0, 0.05F, 0}, 0.11F, blend(rgb(0x6f7f4a), rgb(0x8d6f8f), tint));
    }
}

void float_ice(Canvas& canvas, const Patch& patch) {
    Modeller model(canvas, patch);
    const int floes = canvas.detail == Detail::close ? 6 : 3;
    for (int i = 0; i < floes; ++i) {
        const float radius = (0.72F + 0.3F * patch.chance(30 + i)) / std::sqrt(float(floes));
        model.stand(seed_place(patch, i, floes, 0.78F), heading(patch.chance(i)));
        model.drum({}, radius, radius * 0.92F, 0.04F + 0.1F * patch.chance(50 + i),
                   blend(rgb(0xcfe4f0), rgb(0xf4f8fb), patch.chance(70 + i)), 5 + i % 2);
    }
}

}  // namespace

void draw_wetland(Canvas& canvas, const Patch& patch) {
    Decals decals(canvas.decals, patch);
    const auto pools = [&](int count, Vec2 radii, float spread, const Ink& ink) {
        for (int i = 0; i < count; ++i) {
            decals.spot(seed_place(patch, i, count, spread),
                        radii * (0.7F + 0.6F * patch.chance(i)), ink);
        }
    };
    switch (patch.look.growth.value_or(Growth::scrub)) {
        case Growth::ice: return float_ice(canvas, patch);
        case Growth::oasis:
            pools(3, {0.46F, 0.4F}, 0.22F, {.color = rgb(0x5c9a38), .softness = 0.5F});
            return pools(3, {0.27F, 0.22F}, 0.22F, {.color = rgb(0x35b0cf)});
        case Growth::marsh:
            pools(9, {0.26F, 0.17F}, 0.7F,
                  {.color = rgb(0x35492f), .alpha = 0.7F, .softness = 0.5F});
            return pools(9, {0.19F, 0.11F}, 0.7F, {.color = rgb(0x5b9a9c)});
        case Growth::flood_plains:
            return pools(8, {0.3F, 0.09F}, 0.68F,
                         {.color = rgb(0x4d7a32), .alpha = 0.7F, .softness = 0.6F});
        default: return;
    }
}

void draw_plants(Canvas& canvas, const Patch& patch) {
    const Look& look = patch.look;
    if (!look.growth || look.growth == Growth::ice || look.works == WorksModel::farm) return;
    const bool fine = canvas.detail == Detail::close;
    const bool wood = look.growth == Growth::forest || look.growth == Growth::jungle;
    const int count = wood ? (fine ? 19 : 8) : (fine ? 11 : 0);
    if (count == 0) return;

    const float glade = look.settled()                                 ? 0.74F
                        : look.works.has_value() || look.being_cleared ? 0.6F
                        : look.growth == Growth::oasis                 ? 0.48F
                                                                       : 0;
    const Clearing clearing(patch);
    Modeller model(canvas, patch);
    for (int i = 0; i < count; ++i) {
        const Vec2 place =
            seed_place(patch, i, count, look.growth == Growth::oasis ? 0.68F : 0.88F) +
            heading(patch.chance(80 + i)) * 0.06F;
        if ((place - patch.centre).length() < glade || !clearing.fits(place, 0.07F)) continue;
        // Nothing tall stands in front of a building.
        const Vec2 offset = place - patch.centre;
        if (glade > 0 && offset.y() > 0.3F && std::abs(offset.x()) < 0.35F) continue;
        if (patch.crag(place) > 0.1F) continue;
        const float size = (0.8F + 0.4F * patch.chance(100 + i)) * (fine ? 1.06F : 1.55F);
        model.stand(place, wood ? heading(patch.chance(120 + i)) : Vec2(1, 0), size);
        plant(model, patch, i, fine);
    }
}

}  // namespace hexmarch::scene
