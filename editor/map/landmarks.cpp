#include "editor/map/landmarks.h"

namespace hexmarch::scene {
namespace {

using namespace paints;

/// A floor that goes on below the ground, so that it meets it on a slope.
void plinth(Modeller& model, Vec2 half, float height, Rgb color) {
    constexpr float footing = 0.14F;
    model.box({0, -footing, 0}, half, height + footing, color);
}

void pillar(Modeller& model, Vec3 at, float radius, float height, Rgb color) {
    model.drum(at, radius, radius * 0.85F, height, color);
    model.box(at + Vec3(0, height, 0), Vec2(1.2F, 1.2F) * radius, radius * 0.5F, color);
}

void cypress(const Site& site, float x, float z) {
    site.at(x, z).shadow(0.07F);
    site.model.crown({}, {{0.05F, 0}, {0.07F, 0.12F}}, 0.42F, rgb(0x2c6136));
}

void stepwell(const Site& site) {
    Modeller& model = site.at(0, 0, 0.125F);
    model.shadow(0.42F, 0.3F);
    const Rgb riser = sandstone * 0.72F;
    model.lathe({},
                {{0.72F, -0.14F},
                 {0.72F, 0.2F, sandstone},
                 {0.62F, 0.2F, sandstone * 1.1F},
                 {0.62F, 0.14F, riser},
                 {0.5F, 0.14F, sandstone},
                 {0.5F, 0.08F, riser},
                 {0.38F, 0.08F, sandstone * 0.92F},
                 {0.38F, 0.025F, riser},
                 {0, 0.025F, rgb(0x2aa6b8)}},
                {.sides = 4});
    site.at(0, 0);
    for (const float x : {-0.46F, 0.46F}) {
        model.box({x, 0.2F, -0.46F}, {0.07F, 0.07F}, 0.17F, sandstone);
        model.box({x, 0.2F, -0.45F}, {0.03F, 0.065F}, 0.12F, soot);
        model.box({x, 0.37F, -0.46F}, {0.11F, 0.11F}, 0.02F, sandstone * 1.1F);
        model.cupola({x, 0.39F, -0.46F}, 0.09F, marble);
        model.drum({x, 0.2F, 0.46F}, 0.045F, 0.03F, 0.08F, marble);
    }
}

}  // namespace

void model_ruins(const Site& site) {
    constexpr Rgb worn = rgb(0xe0d9c4);
    constexpr Rgb moss = rgb(0x5c8a3a);
    Modeller& model = site.at(0, -0.06F, 0.97F);
    model.in_full();
    model.shadow(0.34F, 0.3F);
    plinth(model, {0.44F, 0.24F}, 0.045F, stone * 0.88F);
    for (const float x : {-0.33F, -0.11F}) pillar(model, {x, 0.045F, -0.13F}, 0.055F, 0.46F, worn);
    model.box({-0.19F, 0.53F, -0.13F}, {0.23F, 0.065F}, 0.07F, worn);
    model.block({-0.27F, 0.6F, -0.13F}, {0.15F, 0.06F}, {0.02F, 0.06F}, 0.08F, worn);
    pillar(model, {0.33F, 0.045F, -0.13F}, 0.055F, 0.4F, worn);
    for (const Vec3 stump :
         {Vec3(0.11F, 0.25F, -0.13F), Vec3(-0.33F, 0.17F, 0.14F), Vec3(0.33F, 0.1F, 0.14F)}) {
        model.drum({stump.x(), 0.045F, stump.z()}, 0.057F, 0.052F, stump.y(), worn);
    }
    model.ball({0.02F, 0.085F, 0.1F}, 0.055F, gilding * 1.15F);
    site.at(0.1F, 0.42F, 0.06F).beam({-0.2F, 0.04F, 0}, {0.03F, 0.04F, 0}, 0.06F, worn);
    model.beam({0.08F, 0.04F, 0}, {0.2F, 0.04F, -0.05F}, 0.06F, worn);
    site.at(-0.36F, 0.4F, 0.1F).box({}, {0.07F, 0.05F}, 0.07F, stone);
    site.at(0.53F, 0.14F, 0.3F).box({}, {0.05F, 0.04F}, 0.06F, stone);
    site.at(-0.5F, 0.1F).ball({0, 0.05F, 0}, 0.09F, moss);
    site.at(0.4F, -0.36F).ball({0, 0.06F, 0}, 0.1F, moss * 0.85F);
}

void model_academy(const Site& site) {
    constexpr Rgb slate = rgb(0x3f86d0);
    Modeller& model = site.at(0, -0.08F);
    model.shadow(0.36F);
    plinth(model, {0.46F, 0.3F}, 0.04F, stone);
    model.box({0, 0.04F, -0.08F}, {0.41F, 0.14F}, 0.22F, plaster);
    model.block({0, 0.26F, -0.08F}, {0.44F, 0.17F}, {0.36F, 0}, 0.1F, slate);
    model.drum({0, 0.26F, -0.08F}, 0.17F, 0.17F, 0.2F, marble, 10);
    model.cupola({0, 0.46F, -0.08F}, 0.19F, slate * 1.15F);
    model.ball({0, 0.68F, -0.08F}, 0.035F, gilding);
    for (const float x : {-0.34F, -0.26F, 0.26F, 0.34F})
        model.box({x, 0.1F, 0.06F}, {0.02F, 0.005F}, 0.1F, rgb(0x35455c));
    model.box({0, 0.04F, 0.06F}, {0.17F, 0.005F}, 0.2F, rgb(0x6b6a70));
    for (const float x : {-0.16F, -0.055F, 0.055F, 0.16F})
        pillar(model, {x, 0.04F, 0.24F}, 0.026F, 0.23F, marble);
    model.block({0, 0.28F, 0.15F}, {0.21F, 0.12F}, {0, 0.12F}, 0.1F, marble);
    plinth(site.at(0, 0.3F), {0.16F, 0.08F}, 0.018F, marble);
    for (const float x : {-0.42F, 0.42F}) cypress(site, x, 0.38F);
}

void model_manufactory(const Site& site) {
    constexpr Rgb brick = rgb(0xb05a3c);
    constexpr Rgb shingle = rgb(0x5b6270);
    Modeller& model = site.at(-0.1F, -0.08F);
    model.shadow(0.36F);
    plinth(model, {0.39F, 0.22F}, 0.22F, brick);
    for (const float x : {-0.26F, 0.F, 0.26F}) {
        model.block({x, 0.22F, 0}, {0.135F, 0.235F}, {0, 0.235F}, 0.12F, shingle);
        model.box({x, 0, 0.22F}, {0.06F, 0.005F}, 0.14F, x == 0 ? flame * 1.5F : soot);
    }
    site.at(0.42F, -0.16F).drum({0, -0.08F, 0}, 0.11F, 0.065F, 0.7F, brick * 1.1F, 8);
    model.drum({0, 0.62F, 0}, 0.08F, 0.08F, 0.04F, soot, 8);
    model.ball({0.03F, 0.75F, 0}, 0.07F, rgb(0x9a9694));
    model.ball({0.13F, 0.87F, 0}, 0.1F, rgb(0xc4c1c0));
    site.at(0.36F, 0.32F).cupola({}, 0.17F, rgb(0xcf9a6a));
    model.box({0, 0, 0.14F}, {0.045F, 0.035F}, 0.075F, flame * 1.5F);
    site.at(-0.26F, 0.38F, 0.03F);
    for (const Vec2 ingot :
         {Vec2(-0.1F, 0), Vec2(0, 0), Vec2(0.1F, 0), Vec2(-0.05F, 0.05F), Vec2(0.05F, 0.05F)}) {
        model.block({ingot.x(), ingot.y(), 0}, {0.045F, 0.09F}, {0.033F, 0.08F}, 0.05F, steel);
    }
}

void model_customs_house(const Site& site) {
    Modeller& model = site.at(0, -0.16F);
    model.shadow(0.34F);
    plinth(model, {0.42F, 0.17F}, 0.15F, stone);
    model.house({0, 0.15F, 0}, {0.4F, 0.16F}, 0.14F, plaster, gilding * 0.92F);
    for (const float x : {-0.32F, -0.2F, 0.2F, 0.32F})
        model.box({x, 0, 0.17F}, {0.035F, 0.005F}, 0.11F, soot);
    model.box({0, -0.1F, 0.14F}, {0.11F, 0.11F}, 0.66F, plaster);
    model.box({0, -0.02F, 0.25F}, {0.06F, 0.005F}, 0.2F, timber);
    model.ball({0, 0.41F, 0.23F}, 0.065F, gilding * 1.2F);
    model.block({0, 0.56F, 0.14F}, {0.14F, 0.14F}, {}, 0.2F, gilding);
    model.banner({0, 0.72F, 0.14F}, 0.2F, site.owner_color());
    site.at(-0.36F, 0.3F, 0.05F).box({}, {0.08F, 0.08F}, 0.12F, pale_timber);
    model.box({0.01F, 0.12F, 0}, {0.055F, 0.055F}, 0.09F, rgb(0x3c7fd0));
    site.at(-0.18F, 0.42F, 0.9F).box({}, {0.06F, 0.06F}, 0.09F, rgb(0xd9453a));
    for (const Vec2 barrel : {Vec2(0.28F, 0.3F), Vec2(0.42F, 0.26F), Vec2(0.36F, 0.42F)}) {
        site.at(barrel.x(), barrel.y()).drum({0, -0.03F, 0}, 0.06F, 0.06F, 0.14F, timber * 1.3F, 8);
    }
}

void model_holy_site(const Site& site) {
    Modeller& model = site.at(0, 0);
    model.shadow(0.4F, 0.3F);
    model.drum({0, -0.14F, 0}, 0.58F, 0.58F, 0.18F, stone, 12);
    model.drum({0, 0.04F, 0}, 0.5F, 0.5F, 0.04F, marble, 12);
    model.drum({0, 0.08F, 0}, 0.24F, 0.24F, 0.01F, rgb(0x8c62c4), 12);
    // The colonnade is open to the south, so that the altar shows.
    constexpr int columns = 7;
    Vec3 last;
    for (int i = 0; i < columns; ++i) {
        const Vec3 foot = lifted(heading(0.45F + 0.1F * float(i)) * 0.42F, 0.08F);
        const Vec3 head = foot + Vec3(0, 0.38F, 0);
        pillar(model, foot, 0.04F, 0.34F, marble);
        if (i > 0) model.beam(last, head, 0.045F, gilding);
        last = head;
    }
    model.block({0, 0.08F, 0}, {0.1F, 0.1F}, {0.06F, 0.06F}, 0.14F, marble);
    model.drum({0, 0.22F, 0}, 0.06F, 0.12F, 0.05F, gilding, 8);
    model.crown({0, 0.27F, 0}, {{0.07F, 0}, {0.09F, 0.08F}}, 0.32F, flame * 1.35F, 5);
    model.crown({0, 0.27F, 0.06F}, {{0.05F, 0.02F}}, 0.19F, rgb(0xffe25a) * 1.4F, 4);
}

void model_citadel(const Site& site) {
    constexpr Rgb granite = rgb(0x9d9ca0);
    const Rgb roof = site.owner_color();
    Modeller& model = site.at(0, 0);
    model.shadow(0.5F, 0.3F);
    site.around(5, 0.48F, [&](float half) {
        model.block({0, -0.1F, 0}, {half, 0.07F}, {half, 0.04F}, 0.3F, granite);
        for (const float x : {-0.16F, 0.F, 0.16F})
            model.box({x, 0.2F, 0}, {0.04F, 0.04F}, 0.05F, granite * 1.15F);
        model.drum({half, -0.1F, 0}, 0.125F, 0.1F, 0.42F, granite * 1.1F, 8);
        model.drum({half, 0.32F, 0}, 0.125F, 0, 0.15F, roof, 8);
    });
    site.at(0, -0.02F).block({0, -0.05F, 0}, {0.2F, 0.2F}, {0.16F, 0.16F}, 0.58F, granite * 1.15F);
    model.box({0, 0.53F, 0}, {0.19F, 0.19F}, 0.05F, granite);
    for (const Vec2 corner : {Vec2(1, 1), Vec2(-1, 1), Vec2(1, -1), Vec2(-1, -1)})
        model.box(lifted(corner * 0.145F, 0.58F), {0.045F, 0.045F}, 0.07F, granite * 1.2F);
    model.box({0, 0.3F, 0.17F}, {0.025F, 0.012F}, 0.12F, soot);
    model.banner({0, 0.58F, 0}, 0.42F, roof);
}

void model_terraces(const Site& site) {
    site.model.in_full();
    if (site.patch.look.sunken) return stepwell(site);
    constexpr Rgb wall = rgb(0xa39a88);
    // A hill falls away beneath the lowest steps, and level ground does not.
    const float lift = site.patch.look.relief == Relief::flat ? 0.1F : 0;
    Modeller& model = site.at(0, 0, site.patch.chance(1));
    model.lathe({0, lift, 0},
                {{0.8F, -0.3F},
                 {0.77F, -0.05F, wall},
                 {0.62F, -0.05F, rgb(0x6fae3c)},
                 {0.6F, 0.05F, wall},
                 {0.45F, 0.05F, rgb(0xb7b548)},
                 {0.43F, 0.15F, wall},
                 {0.28F, 0.15F, rgb(0x4f9c3a)},
                 {0.26F, 0.25F, wall},
                 {0, 0.25F, rgb(0x93c04c)}},
                {.sides = 14, .ridges = 0.11F, .depth = 0.92F});
    site.at(0, 0, 0.04F).house({0, lift + 0.26F, 0}, {0.1F, 0.07F}, 0.09F, stone, thatch);
}

}  // namespace hexmarch::scene
