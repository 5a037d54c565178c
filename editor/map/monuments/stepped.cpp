// Pyramids, and what rises in terraces.

#include "editor/map/monuments/models.h"
#include "editor/map/monuments/parts.h"

namespace hexmarch::scene {
namespace {

using namespace paints;

void capped_pyramid(Modeller& model, Vec3 at, float half, Rgb color) {
    const float height = 2.3F * half;
    const Vec2 neck = Vec2(half, half) * 0.2F;
    model.block(at, {half, half}, neck, 0.8F * height, color);
    model.block(at + Vec3(0, 0.8F * height, 0), neck, {}, 0.2F * height, gilding * 1.15F);
}

void stupa(Modeller& model, Vec3 at, float radius, Rgb color, int sides) {
    model.crown(at, {{radius, 0}, Vec2(0.85F, 0.9F) * radius, Vec2(0.25F, 1.3F) * radius},
                2.6F * radius, color, sides);
}

void garden_bush(Modeller& model, Vec3 at, Rgb color) {
    model.crown(at, {{0.1F, -0.16F}, {0.14F, 0.06F}}, 0.2F, color, 5);
}

}  // namespace

void model_pyramids(Modeller& model) {
    capped_pyramid(model, {-0.08F, 0, -0.14F}, 0.55F, rgb(0xfbe6b0));
    capped_pyramid(model, {0.47F, 0, 0.32F}, 0.27F, rgb(0xe8b868));
    capped_pyramid(model, {-0.3F, 0, 0.62F}, 0.19F, rgb(0xe8b868));
}

void model_chichen_itza(Modeller& model) {
    constexpr Rgb weathered = rgb(0xc9c0a4);
    constexpr int terraces = 5;
    constexpr float rise = 0.19F;
    constexpr float summit = terraces * rise;
    for (int i = 0; i < terraces; ++i) {
        const float half = 0.68F - 0.095F * float(i);
        model.block({0, rise * float(i), 0}, {half, half}, Vec2(half, half) - Vec2(0.03F, 0.03F),
                    rise, weathered * (i % 2 == 0 ? 0.85F : 1));
    }
    model.block({}, {0.15F, 0.86F}, {0.12F, 0.3F}, summit + 0.01F, marble);
    model.block({}, {0.86F, 0.15F}, {0.3F, 0.12F}, summit + 0.01F, marble);
    model.block({}, {0.07F, 0.88F}, {0.06F, 0.31F}, summit + 0.02F, weathered * 0.65F);
    model.box({0, summit, 0}, {0.22F, 0.2F}, 0.3F, rgb(0xc9523c));
    add_arch(model, {0, summit, 0.2F}, 0.07F, 0.22F);
    model.box({0, summit + 0.3F, 0}, {0.25F, 0.23F}, 0.08F, weathered * 1.1F);
}

void model_borobudur(Modeller& model) {
    constexpr Rgb andesite = rgb(0x8c8a8c);
    model.box({}, {0.69F, 0.69F}, 0.16F, andesite * 0.85F);
    model.box({0, 0.16F, 0}, {0.58F, 0.58F}, 0.16F, andesite);
    model.block({}, {0.1F, 0.86F}, {0.1F, 0.58F}, 0.33F, stone);
    model.drum({0, 0.32F, 0}, 0.56F, 0.56F, 0.14F, andesite * 0.8F, 12);
    model.drum({0, 0.46F, 0}, 0.34F, 0.34F, 0.2F, andesite, 10);
    for (int i = 0; i < 8; ++i) {
        stupa(model, lifted(heading((float(i) + 0.5F) / 8) * 0.46F, 0.46F), 0.11F, limestone, 5);
    }
    for (const Vec2 corner : {Vec2(1, 1), Vec2(-1, 1), Vec2(1, -1), Vec2(-1, -1)})
        stupa(model, lifted(corner * 0.57F, 0.26F), 0.12F, limestone, 5);
    stupa(model, {0, 0.66F, 0}, 0.3F, limestone * 1.1F, 10);
}

void model_hanging_gardens(Modeller& model) {
    constexpr float storey = 0.38F;
    constexpr Rgb blossom = rgb(0xf07ab0);
    for (int i = 0; i < 3; ++i) {
        const float half = 0.64F - 0.19F * float(i);
        const float foot = storey * float(i);
        const float top = foot + storey;
        model.box({0, foot, 0}, {half, half}, storey, rgb(0xf3cf98));
        model.box({0, top, 0}, {half - 0.04F, half - 0.04F}, 0.02F, lawn);
        model.box({0, foot, half - 0.07F}, {0.07F, 0.11F}, storey + 0.03F, pond * 1.3F);
        for (const float side : {-1.F, 1.F}) {
            for (int arch = 0; arch < 2 - i; ++arch)
                add_arch(model, {(0.2F + 0.2F * float(arch)) * side, foot, half}, 0.06F, 0.27F);
            const float edge = half - 0.04F;
            garden_bush(model, {edge * side, top, edge}, foliage * 1.25F);
            garden_bush(model, {edge * side, top, -edge}, foliage);
            if (i < 2) garden_bush(model, {edge * side, top, 0}, i == 0 ? blossom : lawn * 1.2F);
        }
    }
    model.drum({0, 0, 0.72F}, 0.2F, 0.2F, 0.02F, pond * 1.15F);
    constexpr Vec3 crest(0.03F, 1.75F, 0);
    model.beam({0, 3 * storey, 0}, crest, 0.04F, timber);
    for (int i = 0; i < 6; ++i) {
        const Vec2 out = heading(float(i) / 6);
        const Vec2 aside = rightward(out) * 0.08F;
        model.sheet(
            {crest, crest + lifted(out * 0.2F + aside, -0.05F), crest + lifted(out * 0.42F, -0.11F),
             crest + lifted(out * 0.2F - aside, -0.05F)},
            rgb(0x5fbe3c));
    }
}

}  // namespace hexmarch::scene
