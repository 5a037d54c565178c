#include "core/worldgen/landforms.h"

#include "core/worldgen/stages.h"

namespace hexmarch::worldgen {
namespace {

/// Draws the rim toward `level`, so that it cuts off no coast.
void level_rim(Raster& height, float level, float unit) {
    for (int y = 0; y < height.height; ++y) {
        for (int x = 0; x < height.width; ++x) {
            int gap = std::min(y, height.height - 1 - y);
            if (!height.wraps) gap = std::min({gap, x, height.width - 1 - x});
            float& value = height.at(x, y);
            const float rim = level < 0 ? std::min(value, level) : std::max(value, level);
            value = std::lerp(rim, value, ease(-unit, 4.5F * unit, gap));
        }
    }
}

/// Turns the globe until the seam runs through as much sea as it can.
void hide_seam(World& world) {
    Raster land = Raster::filled(world.bedrock.width, 1, true);
    for (int cell = 0; cell < world.bedrock.size(); ++cell) {
        land[cell % land.width] += world.bedrock[cell] > 0 ? 1 : 0;
    }
    land = blurred(land, 3 * cells_per_tile);
    const auto seam = std::ranges::min_element(land.values) - land.values.begin();
    for (Raster* raster : {&world.plates, &world.uplift, &world.bedrock}) {
        for (auto row = raster->values.begin(); row != raster->values.end(); row += land.width) {
            std::rotate(row, row + seam, row + land.width);
        }
    }
}

}  // namespace

void stamp(Raster& raster, const Ridge& ridge) {
    const auto [from, to, width, height] = ridge;
    const Vec run = to - from;
    const float squared = std::max(run.dot(run), 1e-6F);
    const auto span = [&](float a, float b, int size, bool wraps) {
        const int low = static_cast<int>(std::floor(std::min(a, b) - ridge.width));
        const int high = static_cast<int>(std::max(a, b) + ridge.width);
        return wraps ? std::pair(low, high) : std::pair(std::max(low, 0), std::min(high, size - 1));
    };
    const auto [left, right] = span(from.x, to.x, raster.width, raster.wraps);
    const auto [top, bottom] = span(from.y, to.y, raster.height, false);
    for (int y = top; y <= bottom; ++y) {
        for (int x = left; x <= right; ++x) {
            const Vec off = Vec{static_cast<float>(x), static_cast<float>(y)} - from;
            const float away = (off - run * std::clamp(off.dot(run) / squared, 0.F, 1.F)).length();
            const float near = std::max(0.F, 1 - away / width);
            raster.at(x, y) = std::max(raster.at(x, y), height * near * near);
        }
    }
}

Vec any_place(const Raster& raster, Dice& dice) {
    return {uniform(dice) * raster.width, uniform(dice) * raster.height};
}

void finish_bedrock(World& world, Raster base, float roughness, Dice& dice) {
    const float unit = landform_unit(world.state.grid());
    warp({&base, &world.uplift}, world.plates, dice, 2.4F * unit);
    const Raster peaks = noise(base, dice, 3.5F * cells_per_tile, 2);
    const Raster rough = noise(base, dice, 9 * unit, 4, 0.74F);
    const float youth = std::lerp(1.25F, 0.75F, world.settings.age / 100.F);
    for (int cell = 0; cell < base.size(); ++cell) {
        world.uplift[cell] *= youth * std::max(0.1F, 1 + 0.7F * peaks[cell]);
        base[cell] += world.uplift[cell] + roughness * rough[cell];
    }
    const Shape shape = world.settings.shape;
    if (shape != Shape::region) level_rim(base, shape == Shape::inland_sea ? 0.6F : -1, unit);
    set_sea_level(base, land_share(world.settings));
    world.bedrock = std::move(base);
    if (world.bedrock.wraps) hide_seam(world);
}

}  // namespace hexmarch::worldgen
