// Figures, and the plain monument.

#include "editor/map/monuments/models.h"
#include "editor/map/monuments/parts.h"

namespace hexmarch::scene {
namespace {

using namespace paints;

void clay_soldier(Modeller& model, Vec3 at, float size) {
    constexpr Rgb clay = rgb(0xd97f48);
    model.block(at, Vec2(0.06F, 0.05F) * size, Vec2(0.105F, 0.055F) * size, 0.36F * size, clay);
    model.crown(at, {Vec2(0.045F, 0.36F) * size, Vec2(0.062F, 0.44F) * size}, 0.52F * size,
                rgb(0xf2b07c), 5);
}

}  // namespace

void model_plain_monument(Modeller& model) {
    model.box({}, {0.56F, 0.56F}, 0.12F, limestone);
    model.box({0, 0.12F, 0}, {0.42F, 0.42F}, 0.12F, marble);
    model.box({0, 0.24F, 0}, {0.27F, 0.27F}, 0.26F, limestone);
    model.block({0, 0.5F, 0}, {0.2F, 0.2F}, {0.13F, 0.13F}, 1.2F, marble);
    model.block({0, 1.7F, 0}, {0.13F, 0.13F}, {}, 0.26F, gilding);
}

void model_statue_of_zeus(Modeller& model) {
    constexpr Rgb ivory = rgb(0xfff3dc) * 1.1F;
    constexpr Rgb ebony = rgb(0x4a3558);
    constexpr Rgb robe = gilding * 1.15F;
    model.box({}, {0.62F, 0.6F}, 0.16F, marble);
    model.box({0, 0.16F, -0.38F}, {0.42F, 0.07F}, 1.4F, ebony);
    model.box({0, 0.16F, -0.1F}, {0.42F, 0.24F}, 0.5F, ebony);
    for (const float side : {-1.F, 1.F}) {
        model.box({0.14F * side, 0.16F, 0.38F}, {0.07F, 0.11F}, 0.08F, ivory);
        model.box({0.14F * side, 0.2F, 0.24F}, {0.115F, 0.1F}, 0.5F, robe);
        model.box({0.14F * side, 0.62F, 0.06F}, {0.125F, 0.29F}, 0.18F, robe);
        model.beam({0.27F * side, 1.32F, -0.16F}, {0.5F * side, 1.1F, 0}, 0.09F, ivory);
        model.beam({0.5F * side, 1.1F, 0}, {0.62F * side, 1.34F, 0.14F}, 0.075F, ivory);
    }
    model.block({0, 0.76F, -0.16F}, {0.19F, 0.13F}, {0.3F, 0.14F}, 0.64F, ivory);
    model.beam({-0.16F, 0.82F, -0.03F}, {0.22F, 1.4F, -0.05F}, 0.07F, robe);
    model.ball({0, 1.6F, -0.12F}, 0.17F, ivory);
    model.block({0, 1.28F, 0.03F}, {0.03F, 0.03F}, {0.12F, 0.06F}, 0.26F, stone);
    model.drum({0, 1.68F, -0.13F}, 0.15F, 0.18F, 0.09F, robe);
    model.beam({0.62F, 0.16F, 0.16F}, {0.62F, 1.9F, 0.16F}, 0.035F, robe);
    model.ball({0.62F, 1.96F, 0.16F}, 0.09F, robe);
    constexpr std::array bolt{Vec3(-0.54F, 2, 0.16F), Vec3(-0.72F, 1.62F, 0.16F),
                              Vec3(-0.54F, 1.56F, 0.16F), Vec3(-0.72F, 1.1F, 0.16F)};
    for (std::size_t i = 1; i < bolt.size(); ++i)
        model.beam(bolt[i - 1], bolt[i], 0.05F, rgb(0xffee55) * 1.5F);
}

void model_colossus(Modeller& model) {
    constexpr Rgb bronze = rgb(0xe09a3e);
    for (const float side : {-1.F, 1.F}) {
        model.box({0.62F * side, 0, 0.2F}, {0.28F, 0.13F}, 0.08F, stone);
        model.block({0.42F * side, 0, 0.2F}, {0.22F, 0.22F}, {0.18F, 0.18F}, 0.24F, marble);
        model.beam({0.42F * side, 0.22F, 0.2F}, {0.1F * side, 0.98F, 0.1F}, 0.11F, bronze);
    }
    model.block({0, 0.84F, 0.1F}, {0.24F, 0.13F}, {0.15F, 0.1F}, 0.22F, bronze * 0.75F);
    model.block({0, 1.06F, 0.08F}, {0.14F, 0.1F}, {0.26F, 0.11F}, 0.42F, bronze * 1.1F);
    model.beam({-0.24F, 1.42F, 0.06F}, {-0.46F, 1.18F, 0.06F}, 0.075F, bronze);
    model.beam({-0.46F, 1.18F, 0.06F}, {-0.2F, 1, 0.14F}, 0.065F, bronze);
    model.beam({0.22F, 1.42F, 0.06F}, {0.5F, 1.5F, 0.02F}, 0.075F, bronze);
    model.beam({0.5F, 1.48F, 0.02F}, {0.56F, 1.8F, 0}, 0.065F, bronze);
    add_fire(model, {0.56F, 1.8F, 0}, 0.36F);
    constexpr Vec3 head(0, 1.66F, 0.06F);
    model.ball(head, 0.14F, bronze * 1.15F);
    for (int i = 0; i < 5; ++i) {
        const Vec2 out = heading(0.04F + 0.105F * float(i));
        const Vec3 aside(rightward(out) * 0.09F);
        model.sheet({head - aside, head + aside, head + Vec3(out * 0.33F, -0.12F)}, gilding * 1.2F);
    }
    model.block({0, 0, 0.58F}, {0.05F, 0.13F}, {0.08F, 0.2F}, 0.07F, timber);
    model.sheet({{-0.11F, 0.1F, 0.58F}, {0.11F, 0.1F, 0.58F}, {0, 0.42F, 0.55F}}, cloth);
}

void model_terracotta_army(Modeller& model) {
    constexpr Rgb rammed_earth = rgb(0xb08d5c);
    model.box({0, 0, 0.04F}, {0.68F, 0.6F}, 0.02F, rgb(0x4d3526));
    for (const float x : {-0.68F, 0.68F})
        model.box({x, 0, 0.04F}, {0.04F, 0.62F}, 0.14F, rammed_earth);
    model.box({0, 0, -0.58F}, {0.7F, 0.05F}, 0.3F, rammed_earth);
    for (const float z : {-0.3F, 0.12F, 0.54F}) {
        for (const float x : {-0.5F, -0.25F, 0.F, 0.25F, 0.5F}) {
            if (x != 0 || z > 0) clay_soldier(model, {x, 0.02F, z}, 1);
        }
    }
    clay_soldier(model, {0, 0.02F, -0.36F}, 2.1F);
    for (const float x : {-0.62F, 0.5F}) {
        model.beam({x, 0.3F, -0.58F}, {x, 1.2F, -0.58F}, 0.025F, timber);
        model.box({x + 0.11F, 0.8F, -0.58F}, {0.1F, 0.012F}, 0.38F, rgb(0xe0362c));
    }
}

}  // namespace hexmarch::scene
