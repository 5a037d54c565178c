// The second stage: hollows silt up, streams cut valleys, and the sea comes in to drown them.

#include "core/worldgen/drainage.h"
#include "core/worldgen/rasters.h"
#include "core/worldgen/stages.h"

namespace hexmarch::worldgen {
namespace {

constexpr int rounds = 3;
constexpr float least_fall = 0.001F;

Drainage drain_to(const Raster& height, float sea) {
    sea = std::max(sea, std::ranges::min(height.values));
    return drain(
        height.values, least_fall, [&](int cell) { return height[cell] <= sea; },
        [&](int cell, auto visit) {
            const int x = cell % height.width;
            const int y = cell / height.width;
            for (const int i : {1, 3, 5, 7, 0, 2, 6, 8}) {
                visit(height.cell(x + i % 3 - 1, y + i / 3 - 1));
            }
        });
}

}  // namespace

void erode(World& world) {
    // A height map is eroded already, and its coast is the user's: it only has to drain.
    const bool given = world.settings.height_map != nullptr;
    const float softness = given ? 0 : std::lerp(0.015F, 0.07F, world.settings.age / 100.F);
    const float low_sea = given ? 0 : -0.05F;

    Raster& height = world.height = world.bedrock;
    world.hollows = world.drainage = height.like();
    for (int round = 0; round < (given ? 1 : rounds); ++round) {
        const Drainage drainage = drain_to(height, low_sea);
        world.drainage.values = drainage.gather(height.like(1).values);
        for (const int cell : drainage.order) {
            if (round == 0) world.hollows[cell] = drainage.level[cell] - height[cell];
            // Cutting goes with slope and the root of the flux. Solved implicitly, from the sea
            // upward, it can never dig below the next cell down.
            const float below = std::max(height[drainage.receiver[cell]], low_sea) + least_fall;
            const float power = softness * std::sqrt(world.drainage[cell]);
            height[cell] = std::max(below, (drainage.level[cell] + power * below) / (1 + power));
        }
    }
    if (!given) set_sea_level(height, land_share(world.settings));
}

}  // namespace hexmarch::worldgen
