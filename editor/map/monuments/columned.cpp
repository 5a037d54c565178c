// Temples and halls with columns.

#include "editor/map/monuments/models.h"
#include "editor/map/monuments/parts.h"

namespace hexmarch::scene {
namespace {

using namespace paints;

/// A dark chamber with columns along its front and both sides, and the beam that they carry.
void peristyle(Modeller& model, Vec3 at, Vec2 half, int across, int deep, float height, Rgb color) {
    model.box(at, half - Vec2(0.1F, 0.1F), height, color * Rgb(0.42F, 0.38F, 0.38F));
    add_columns(model, at + lifted(half * Vec2(-1, 1), 0), at + lifted(half, 0), across, height,
                color * 1.15F);
    const float second = half.y() * (1 - 2 / float(deep - 1));
    for (const float x : {-half.x(), half.x()}) {
        add_columns(model, at + Vec3(x, 0, second), at + Vec3(x, 0, -half.y()), deep - 1, height,
                    color * 1.15F);
    }
    model.box(at + Vec3(0, height, 0), half + Vec2(0.05F, 0.05F), 0.09F, color);
}

void open_book(Modeller& model, Vec3 spine) {
    for (const float x : {-0.3F, 0.3F}) {
        const auto leaf = [&](float size, float lift, Rgb color) {
            const Vec3 low = spine + Vec3(0, lift - 0.1F * size, 0.15F * size);
            const Vec3 high = spine + Vec3(0, lift + 0.1F * size, -0.15F * size);
            const Vec3 edge = Vec3(x, 0.07F, 0) * size;
            model.sheet({low, low + edge, high + edge, high}, color);
        };
        leaf(1.16F, -0.03F, rgb(0x9c2f2a));
        leaf(1, 0, cloth * (x < 0 ? 0.85F : 0.7F));
    }
}

}  // namespace

void model_temple_of_artemis(Modeller& model) {
    model.block({}, {0.68F, 0.66F}, {0.6F, 0.56F}, 0.14F, marble);
    peristyle(model, {0, 0.14F, -0.02F}, {0.52F, 0.48F}, 6, 5, 0.74F, marble);
    add_gable(model, {0, 0.97F, -0.02F}, {0.6F, 0.54F}, 0.36F, rgb(0x3d9c8c), gilding);
    // The goddess's crescent.
    Vec3 last;
    for (int i = 0; i < 5; ++i) {
        const Vec3 next = Vec3(0, 1.58F, 0.46F) + Vec3(heading(0.46F + 0.145F * float(i)) * 0.22F);
        if (i > 0) model.beam(last, next, i == 1 || i == 4 ? 0.04F : 0.06F, gilding * 1.25F);
        last = next;
    }
}

void model_parthenon(Modeller& model) {
    constexpr Rgb rock = rgb(0xb08f68);
    model.lathe({}, {{0.9F, 0}, {0.87F, 0.36F, rock}, {0, 0.36F, limestone * 0.85F}},
                {.sides = 11, .rough = 0.05F, .depth = 0.86F});
    model.block({0, 0, 0.72F}, {0.16F, 0.2F}, {0.16F, 0}, 0.36F, marble);
    model.box({0, 0.36F, 0}, {0.72F, 0.38F}, 0.07F, marble);
    peristyle(model, {0, 0.43F, 0}, {0.64F, 0.3F}, 8, 4, 0.6F, rgb(0xf8ecd0));
    model.block({0, 1.12F, 0}, {0.7F, 0.36F}, {0.7F, 0}, 0.24F, tiles * 1.1F);
    for (const float x : {-0.7F, 0.7F})
        model.block({x, 1.12F, 0}, {0.035F, 0.39F}, {0.035F, 0}, 0.28F, marble);
}

void model_oracle(Modeller& model) {
    model.drum({}, 0.76F, 0.76F, 0.09F, stone, 12);
    model.drum({0, 0.09F, 0}, 0.66F, 0.66F, 0.09F, marble, 12);
    // The ring is whole only at the back, so that the tripod shows.
    constexpr std::array heights{0.3F, 0.16F, 0.16F, 0.26F, 0.6F, 1.F, 1.F, 1.F, 1.F, 0.55F};
    Vec3 last;
    for (std::size_t i = 0; i < heights.size(); ++i) {
        const Vec3 foot = lifted(heading(0.08F + 0.1F * float(i)) * 0.55F, 0.18F);
        model.drum(foot, 0.085F, 0.07F, heights[i], marble * 1.1F, 5);
        const Vec3 head = foot + Vec3(0, 1, 0);
        if (i > 5 && i < 9) {
            const Vec3 over = (head - last) * 0.2F;
            model.slab(last - over, head + over, 0.09F, 0.17F, limestone);
        }
        last = head;
    }
    model.drum({0, 0.18F, 0}, 0.14F, 0.05F, 0.24F, gilding * 0.7F, 3);
    model.drum({0, 0.42F, 0}, 0.08F, 0.2F, 0.1F, gilding, 8);
    model.crown({0, 0.52F, 0}, {{0.1F, 0}, {0.15F, 0.16F}}, 0.6F, rgb(0xb985f0) * 1.2F, 5);
}

void model_mausoleum(Modeller& model) {
    model.box({}, {0.62F, 0.56F}, 0.1F, marble);
    model.block({0, 0.1F, 0}, {0.5F, 0.44F}, {0.47F, 0.44F}, 0.5F, sandstone);
    add_arch(model, {0, 0.1F, 0.44F}, 0.1F, 0.32F);
    model.box({0, 0.6F, 0}, {0.52F, 0.47F}, 0.07F, marble);
    peristyle(model, {0, 0.67F, 0}, {0.41F, 0.37F}, 5, 4, 0.48F, marble);
    for (int step = 0; step < 4; ++step) {
        const float in = 0.085F * float(step);
        model.box({0, 1.24F + 0.11F * float(step), 0}, {0.39F - in, 0.36F - in}, 0.11F,
                  marble * (step % 2 == 0 ? 0.9F : 1));
    }
    model.beast({-0.04F, 1.68F, 0}, 1.9F, gilding * 1.15F);
}

void model_great_library(Modeller& model) {
    constexpr Rgb lapis = rgb(0x3a6fc0);
    model.box({0, 0, -0.14F}, {0.78F, 0.3F}, 0.58F, limestone);
    model.block({0, 0.58F, -0.14F}, {0.82F, 0.34F}, {0.62F, 0}, 0.22F, lapis);
    for (const float x : {-0.66F, -0.5F, 0.5F, 0.66F})
        add_arch(model, {x, 0.16F, 0.16F}, 0.05F, 0.3F);
    model.box({0, 0, -0.1F}, {0.44F, 0.46F}, 0.1F, marble);
    peristyle(model, {0, 0.1F, -0.1F}, {0.33F, 0.38F}, 4, 3, 0.78F, marble);
    add_gable(model, {0, 0.97F, -0.1F}, {0.42F, 0.45F}, 0.3F, lapis * 1.1F, marble);
    model.box({0, 0, 0.62F}, {0.12F, 0.08F}, 0.14F, timber);
    open_book(model, {0, 0.2F, 0.64F});
}

void model_grand_academy(Modeller& model) {
    constexpr Rgb azure = rgb(0x3f86d0);
    model.box({}, {0.72F, 0.58F}, 0.1F, marble);
    peristyle(model, {0, 0.1F, 0}, {0.62F, 0.48F}, 7, 5, 0.52F, marble);
    model.drum({0, 0.71F, 0}, 0.46F, 0.46F, 0.3F, limestone, 10);
    model.drum({0, 1.01F, 0}, 0.5F, 0.5F, 0.05F, gilding, 10);
    model.cupola({0, 1.06F, 0}, 0.47F, azure * 1.15F);
    model.drum({0, 1.5F, 0}, 0.08F, 0.03F, 0.25F, gilding);
    model.ball({0, 1.84F, 0}, 0.13F, gilding * 1.25F);
    for (const float x : {-0.55F, 0.55F})
        model.drum({x, 0.71F, 0.41F}, 0.08F, 0, 0.3F, gilding * 1.15F, 4);
}

void model_eternal_forum(Modeller& model) {
    constexpr Rgb porphyry = rgb(0x8e3a78);
    model.box({0, 0, 0.1F}, {0.17F, 0.8F}, 0.02F, porphyry);
    model.box({0, 0, -0.1F}, {0.72F, 0.24F}, 1, marble);
    add_arch(model, {0, 0, 0.14F}, 0.2F, 0.8F);
    for (const float side : {-1.F, 1.F}) {
        add_arch(model, {0.48F * side, 0, 0.14F}, 0.11F, 0.48F);
        add_roundel(model, {0.48F * side, 0.72F, 0.14F}, 0.1F, gilding * 1.2F);
        add_columns(model, {0.28F * side, 0, 0.18F}, {0.68F * side, 0, 0.18F}, 2, 1, marble * 1.2F);
        model.drum({0.4F * side, 0, 0.66F}, 0.06F, 0.1F, 0.14F, gilding);
        add_fire(model, {0.4F * side, 0.14F, 0.66F}, 0.24F);
    }
    model.box({0, 1, -0.08F}, {0.78F, 0.31F}, 0.08F, marble);
    model.box({0, 1.08F, -0.1F}, {0.62F, 0.2F}, 0.22F, porphyry * 1.2F);
    model.drum({0, 1.3F, -0.1F}, 0.1F, 0.22F, 0.14F, gilding, 8);
    add_fire(model, {0, 1.44F, -0.1F}, 0.6F);
}

}  // namespace hexmarch::scene
