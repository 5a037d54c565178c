// What is known by its towers.

#include "editor/map/monuments/models.h"
#include "editor/map/monuments/parts.h"

namespace hexmarch::scene {
namespace {

using namespace paints;

void lotus_tower(Modeller& model, Vec3 at, float size, Rgb color) {
    model.box(at, Vec2(0.13F, 0.13F) * size, 0.24F * size, color * 0.9F);
    model.crown(at,
                {Vec2(0.14F, 0.24F) * size, Vec2(0.17F, 0.4F) * size, Vec2(0.11F, 0.64F) * size},
                0.86F * size, color * 1.15F);
}

void mud_tower(Modeller& model, float x, float height, Rgb mud) {
    constexpr float z = 0.36F;
    model.block({x, 0, z}, {0.16F, 0.14F}, {0.12F, 0.12F}, height, mud * 1.12F);
    model.drum({x, height, z}, 0.11F, 0.02F, 0.26F, mud * 1.12F, 4);
    model.drum({x, height + 0.24F, z}, 0.05F, 0.02F, 0.09F, cloth * 1.2F, 4);
    // The palm beams that stand out of the plaster.
    for (const float share : {0.55F, 0.8F})
        model.box({x, height * share, z + 0.13F}, {0.18F, 0.015F}, 0.035F, timber * 0.6F);
}

void red_tower(Modeller& model, Vec3 at, float half, float height, Rgb color) {
    model.box(at, {half, half}, height, color);
    model.box(at + Vec3(0, height, 0), Vec2(half, half) * 0.7F, 0.01F, color * 0.6F);
    const float edge = half - 0.04F;
    for (const float z : {-edge, edge}) {
        add_merlons(model, at + Vec3(-edge, height, z), at + Vec3(edge, height, z),
                    half > 0.25F ? 4 : 2, color * 1.1F);
    }
}

}  // namespace

void model_great_lighthouse(Modeller& model) {
    model.box({}, {0.58F, 0.58F}, 0.16F, limestone);
    for (const Vec2 corner : {Vec2(1, 1), Vec2(-1, 1), Vec2(1, -1), Vec2(-1, -1)})
        model.box(lifted(corner * 0.54F, 0), {0.1F, 0.1F}, 0.3F, marble);
    model.block({0, 0.16F, 0}, {0.33F, 0.3F}, {0.26F, 0.3F}, 0.8F, marble * 1.05F);
    add_arch(model, {0, 0.16F, 0.3F}, 0.09F, 0.28F);
    for (const float x : {-0.11F, 0.11F}) add_arch(model, {x, 0.6F, 0.3F}, 0.04F, 0.18F);
    model.box({0, 0.96F, 0}, {0.32F, 0.34F}, 0.06F, tiles);
    model.drum({0, 1.02F, 0}, 0.22F, 0.18F, 0.46F, marble * 1.05F, 8);
    model.drum({0, 1.48F, 0}, 0.23F, 0.23F, 0.05F, tiles, 8);
    model.drum({0, 1.53F, 0}, 0.12F, 0.12F, 0.14F, marble);
    add_fire(model, {0, 1.67F, 0}, 0.5F);
    constexpr Vec3 lamp(0, 1.82F, 0);
    for (const float x : {-0.8F, 0.8F}) {
        model.sheet({lamp, lamp + Vec3(x, -0.07F, 0.1F), lamp + Vec3(x, 0.07F, -0.1F)},
                    rgb(0xfff09a));
    }
}

void model_hagia_sophia(Modeller& model) {
    constexpr Rgb stucco = rgb(0xec9c7c);
    constexpr Rgb lead = rgb(0x93a3b4);
    model.box({}, {0.62F, 0.42F}, 0.36F, stucco);
    for (const float x : {-0.4F, -0.2F, 0.F, 0.2F, 0.4F})
        add_arch(model, {x, 0.02F, 0.42F}, 0.055F, 0.24F);
    model.box({0, 0.36F, 0}, {0.36F, 0.34F}, 0.42F, stucco * 1.08F);
    add_arch(model, {0, 0.4F, 0.34F}, 0.22F, 0.32F, limestone);
    model.drum({0, 0.78F, 0}, 0.36F, 0.36F, 0.1F, limestone, 10);
    model.cupola({0, 0.88F, 0}, 0.37F, lead);
    model.drum({0, 1.22F, 0}, 0.05F, 0, 0.26F, gilding * 1.2F, 4);
    for (const float x : {-1.F, 1.F}) {
        model.cupola({0.37F * x, 0.38F, 0}, 0.26F, lead);
        for (const float z : {-0.5F, 0.5F}) {
            model.drum({0.68F * x, 0, z}, 0.075F, 0.05F, 1.2F, marble * 1.1F, 5);
            model.drum({0.68F * x, 1.2F, z}, 0.075F, 0, 0.34F, lead * 0.8F, 5);
        }
    }
}

void model_great_mosque_of_djenne(Modeller& model) {
    constexpr Rgb mud = rgb(0xc58a52);
    model.box({}, {0.74F, 0.6F}, 0.08F, mud * 0.85F);
    model.box({0, 0.08F, -0.06F}, {0.66F, 0.42F}, 0.56F, mud);
    model.box({0, 0.64F, -0.06F}, {0.58F, 0.34F}, 0.01F, mud * 0.7F);
    const auto pinnacle = [&](float x, float z) {
        model.drum({x, 0.64F, z}, 0.07F, 0, 0.24F, mud * 1.15F, 4);
    };
    for (int i = 0; i < 7; ++i) pinnacle(0.21F * float(i - 3), -0.44F);
    for (const float side : {-1.F, 1.F}) {
        for (const float z : {-0.19F, 0.06F, 0.32F}) pinnacle(0.63F * side, z);
        pinnacle(0.22F * side, 0.33F);
        mud_tower(model, 0.44F * side, 1, mud);
    }
    mud_tower(model, 0, 1.25F, mud);
    add_arch(model, {0, 0.08F, 0.5F}, 0.07F, 0.34F);
}

void model_angkor_wat(Modeller& model) {
    constexpr Rgb laterite = rgb(0xa8977a);
    model.box({}, {0.62F, 0.54F}, 0.05F, lawn);
    model.box({0, 0, 0.7F}, {0.09F, 0.24F}, 0.05F, limestone);
    model.box({0, 0.05F, 0}, {0.55F, 0.46F}, 0.24F, laterite * 0.8F);
    for (const float x : {-0.4F, -0.2F, 0.F, 0.2F, 0.4F})
        add_arch(model, {x, 0.05F, 0.46F}, 0.05F, 0.18F);
    model.block({0, 0.29F, 0}, {0.32F, 0.3F}, {0.22F, 0.22F}, 0.26F, laterite);
    for (const Vec2 corner : {Vec2(1, 1), Vec2(-1, 1), Vec2(1, -1), Vec2(-1, -1)})
        lotus_tower(model, lifted(corner * Vec2(0.42F, 0.32F), 0.29F), 0.95F, laterite * 1.1F);
    lotus_tower(model, {0, 0.55F, 0}, 1.45F, rgb(0xd2b984));
}

void model_alhambra(Modeller& model) {
    constexpr Rgb ochre = rgb(0xdc7c50);
    red_tower(model, {0, 0, -0.36F}, 0.32F, 1.2F, ochre);
    add_arch(model, {0, 0, -0.04F}, 0.2F, 0.62F, plaster);
    add_arch(model, {0, 0, -0.03F}, 0.1F, 0.36F);
    add_roundel(model, {0, 0.38F, -0.03F}, 0.15F, doorway);
    for (const float side : {-1.F, 1.F}) {
        add_arch(model, {0.12F * side, 0.8F, -0.04F}, 0.05F, 0.22F);
        red_tower(model, {0.52F * side, 0, -0.28F}, 0.19F, 0.72F, ochre * 0.92F);
        model.box({0.52F * side, 0, 0.24F}, {0.13F, 0.34F}, 0.3F, plaster);
        model.block({0.52F * side, 0.3F, 0.24F}, {0.16F, 0.37F}, {0, 0.26F}, 0.14F, tiles);
        add_cypress(model, {0.3F * side, 0, 0.72F}, 0.5F);
    }
    model.box({0, 0, 0.34F}, {0.26F, 0.38F}, 0.02F, marble);
    model.box({0, 0.02F, 0.36F}, {0.14F, 0.3F}, 0.01F, pond);
}

void model_notre_dame(Modeller& model) {
    constexpr Rgb slate = rgb(0x5f7891);
    constexpr float front = 0.62F;
    model.box({0, 0, -0.2F}, {0.24F, 0.62F}, 0.7F, limestone);
    model.block({0, 0.7F, -0.2F}, {0.27F, 0.64F}, {0, 0.58F}, 0.34F, slate);
    model.box({0, 0, -0.3F}, {0.58F, 0.17F}, 0.7F, limestone);
    model.block({0, 0.7F, -0.3F}, {0.6F, 0.2F}, {0.6F, 0}, 0.32F, slate);
    model.drum({0, 0.95F, -0.3F}, 0.1F, 0, 0.95F, slate * 0.8F, 5);
    model.box({0, 0, front - 0.16F}, {0.46F, 0.16F}, 0.95F, limestone * 1.1F);
    add_arch(model, {0, 0, front}, 0.11F, 0.36F);
    add_roundel(model, {0, 0.66F, front}, 0.18F, rgb(0x4a56c8));
    add_roundel(model, {0, 0.66F, front + 0.01F}, 0.07F, rgb(0xf0605a));
    for (const float x : {-0.3F, 0.3F}) {
        add_arch(model, {x, 0, front}, 0.08F, 0.3F);
        model.box({x, 0.95F, front - 0.16F}, {0.16F, 0.16F}, 0.55F, limestone * 1.1F);
        model.box({x, 1.5F, front - 0.16F}, {0.11F, 0.11F}, 0.01F, slate);
        for (const float lancet : {-0.07F, 0.07F})
            add_arch(model, {x + lancet, 1.02F, front}, 0.04F, 0.38F);
        model.slab({1.5F * x, -0.3F, 0.06F}, {0.8F * x, 0, 0.06F}, 0.04F, 0.66F, limestone);
    }
}

}  // namespace hexmarch::scene
