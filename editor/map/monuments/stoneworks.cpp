// Standing stones, and what is built on or into the rock.

#include "editor/map/monuments/models.h"
#include "editor/map/monuments/parts.h"

namespace hexmarch::scene {
namespace {

using namespace paints;

/// Two uprights and a lintel, across the line from the middle to `place`.
void trilithon(Modeller& model, Vec2 place, float height) {
    constexpr Rgb sarsen = rgb(0xc4c2bc);
    const auto along = [&](float way, float y) {
        return lifted(place + rightward(place.normalized()) * way, y);
    };
    model.slab(along(-0.23F, 0), along(-0.09F, 0), 0.065F, height, sarsen);
    model.slab(along(0.09F, 0), along(0.23F, 0), 0.065F, height, sarsen);
    model.slab(along(-0.26F, height), along(0.26F, height), 0.07F, 0.12F, sarsen * 1.1F);
}

void watchtower(Modeller& model, Vec3 foot, float height) {
    model.box(foot, {0.17F, 0.17F}, height, limestone * 0.92F);
    add_arch(model, foot + Vec3(0, height - 0.26F, 0.17F), 0.055F, 0.18F);
    model.block(foot + Vec3(0, height, 0), {0.22F, 0.22F}, {0.09F, 0}, 0.17F, rgb(0xc23a2c));
}

}  // namespace

void model_stonehenge(Modeller& model) {
    for (int i = 0; i < 6; ++i) trilithon(model, heading(0.25F + float(i) / 6) * 0.7F, 0.5F);
    trilithon(model, {0, -0.2F}, 0.9F);
    model.box({0, 0, 0.1F}, {0.14F, 0.07F}, 0.08F, rgb(0x7d8794));
}

void model_petra(Modeller& model) {
    constexpr Rgb cliff = rgb(0xb2583c);
    constexpr Rgb carved = rgb(0xffbf9c);
    model.block({0, 0, -0.26F}, {0.56F, 0.36F}, {0.5F, 0.26F}, 1.62F, cliff * 0.8F);
    for (const Vec3 crag : {Vec3(-0.62F, 1.5F, -0.1F), Vec3(0.62F, 1.3F, -0.06F)}) {
        model.lathe(lifted(flattened(crag), 0),
                    {{0.3F, 0},
                     {0.24F, 0.6F * crag.y(), cliff, 0.1F},
                     {0.17F, crag.y(), cliff * 1.15F, 0.06F},
                     {0, crag.y() + 0.08F, cliff * 1.2F}},
                    {.sides = 6, .rough = 0.12F, .depth = 1.5F});
    }
    model.lathe({0, 1.5F, -0.3F},
                {{0.58F, 0}, {0.42F, 0.26F, cliff, 0.06F}, {0, 0.36F, cliff * 1.2F}},
                {.sides = 7, .rough = 0.12F, .depth = 0.55F});
    model.box({0, 0, 0.24F}, {0.42F, 0.16F}, 0.06F, carved);
    add_arch(model, {0, 0.06F, 0.1F}, 0.1F, 0.46F);
    add_columns(model, {-0.34F, 0.06F, 0.2F}, {0.34F, 0.06F, 0.2F}, 4, 0.62F, carved * 1.15F);
    model.box({0, 0.68F, 0.14F}, {0.41F, 0.11F}, 0.08F, carved);
    add_gable(model, {0, 0.76F, 0.14F}, {0.36F, 0.11F}, 0.18F, carved * 0.9F, carved);
    for (const float x : {-0.3F, 0.3F}) {
        model.box({x, 0.76F, 0.06F}, {0.075F, 0.06F}, 0.56F, carved);
        model.block({x, 1.32F, 0.06F}, {0.11F, 0.08F}, {0, 0.08F}, 0.12F, carved);
    }
    model.drum({0, 0.86F, 0.06F}, 0.13F, 0.13F, 0.46F, carved * 1.1F);
    model.drum({0, 1.32F, 0.06F}, 0.17F, 0, 0.3F, carved * 1.1F);
}

void model_great_wall(Modeller& model) {
    const auto hill = [&](Vec3 at, float radius, float height) {
        model.lathe(
            at, {{radius, 0}, {0.5F * radius, 0.8F * height, foliage * 1.15F}, {0, height, lawn}},
            {.sides = 7, .rough = 0.08F});
    };
    hill({0.24F, 0, -0.4F}, 0.48F, 0.6F);
    hill({-0.42F, 0, -0.3F}, 0.36F, 0.3F);
    hill({0.5F, 0, 0.42F}, 0.26F, 0.2F);
    constexpr std::array course{Vec3(-0.72F, -0.1F, 0.5F), Vec3(-0.3F, -0.04F, 0.56F),
                                Vec3(0.06F, 0, 0.3F),      Vec3(-0.1F, 0.24F, -0.16F),
                                Vec3(0.28F, 0.5F, -0.44F), Vec3(0.78F, 0, -0.36F)};
    constexpr float height = 0.34F;
    for (std::size_t i = 1; i < course.size(); ++i) {
        const Vec3 from = course[i - 1];
        const Vec3 to = course[i];
        constexpr Vec3 footing(0, 0.3F, 0);
        model.slab(from - footing, to - footing, 0.1F, height + footing.y(), limestone);
        const Vec3 parapet(0, height, 0.06F);
        add_merlons(model, blend(from, to, 0.25F) + parapet, blend(from, to, 0.85F) + parapet, 3,
                    limestone * 1.1F);
    }
    watchtower(model, {-0.3F, 0, 0.56F}, 0.62F);
    watchtower(model, {0.28F, 0.4F, -0.44F}, 0.85F);
}

void model_machu_picchu(Modeller& model) {
    constexpr Rgb granite = rgb(0xb4b0a6);
    constexpr Rgb cliff = rgb(0x6f7468);
    model.lathe({0.16F, 0, -0.42F},
                {{0.48F, 0},
                 {0.4F, 0.9F, cliff, 0.1F},
                 {0.24F, 1.5F, foliage, 0.1F},
                 {0, 1.9F, foliage * 1.2F}},
                {.sides = 7, .rough = 0.1F});
    model.lathe({-0.42F, 0, -0.34F},
                {{0.36F, 0}, {0.22F, 0.85F, cliff, 0.08F}, {0, 1.2F, foliage * 1.1F}},
                {.sides = 6, .rough = 0.1F});
    model.lathe({0, 0, 0.1F},
                {{0.82F, 0},
                 {0.82F, 0.17F, granite},
                 {0.68F, 0.17F, lawn * 1.15F},
                 {0.68F, 0.34F, granite},
                 {0.54F, 0.34F, lawn},
                 {0.54F, 0.51F, granite},
                 {0, 0.51F, lawn * 1.2F}},
                {.sides = 10, .depth = 0.9F});
    for (const Vec2 place : {Vec2(-0.28F, 0.16F), Vec2(0.02F, 0.38F), Vec2(0.3F, 0.18F)})
        model.house(lifted(place, 0.51F), {0.11F, 0.085F}, 0.17F, marble, thatch * 1.1F);
}

}  // namespace hexmarch::scene
