// The third stage: warmth by latitude and height, and rain carried in by the prevailing winds.

#include "core/worldgen/rasters.h"
#include "core/worldgen/stages.h"

namespace hexmarch::worldgen {
namespace {

constexpr float cooling_per_km = 4.5F;

/// Air rises and rains at the equator and the polar front; it sinks, dry, near 25° and the poles.
float belt_wetness(float latitude) {
    const auto bump = [&](float at, float width) {
        return ease(width, 0, std::abs(latitude - at));
    };
    return 0.3F + 1.5F * bump(0, 24) + 0.9F * bump(52, 30);
}

/// The rain from a wind that blows east (1) or west (-1) everywhere. It gains moisture over the
/// sea, dries slowly over land, and drops most of its water where it has to climb.
Raster rain_from(const Raster& height, int wind, float unit) {
    Raster rain = height.like();
    std::vector<float> air(height.height, 0.8F);
    std::vector<float> next = air;
    // On a globe a first lap finds how wet the air is as it crosses the seam.
    for (int step = height.wraps ? -height.width : 0; step < height.width; ++step) {
        const int x = wind > 0 ? step : height.width - 1 - step;
        for (int y = 0; y < height.height; ++y) {
            const float water =
                (air[std::max(y - 1, 0)] + air[y] + air[std::min(y + 1, height.height - 1)]) / 3;
            const float ground = height.at(x, y);
            const float climb = std::max(0.F, ground) - std::max(0.F, height.at(x - wind, y));
            rain.at(x, y) = water * std::clamp(1 + 2 * unit * climb, 0.35F, 3.F);
            next[y] = ground <= 0 ? std::lerp(water, 1.F, 0.3F / unit)
                                  : std::lerp(water, 0.55F, 0.05F / unit) *
                                        std::exp(-0.5F * std::max(0.F, climb));
        }
        air.swap(next);
    }
    return rain;
}

}  // namespace

void make_climate(World& world) {
    Dice dice = dice_for(world, "climate");
    const Raster& height = world.height;
    const float unit = landform_unit(world.state.grid());
    const Raster smooth = blurred(height, cells_per_tile);
    const Raster westerlies = rain_from(smooth, 1, unit);
    const Raster easterlies = rain_from(smooth, -1, unit);
    const Raster meander = noise(height, dice, 14 * unit, 3);
    const Raster showers = noise(height, dice, 7 * unit, 3, 0.65F);
    const ShapeTraits& traits = traits_of(world.settings.shape);
    const float sway = 2 + (traits.north - traits.south) / 32;
    // On a map of few latitudes the belts would be broad stripes, so there they count for less.
    const float belts = 0.55F + 0.45F * ease(40, 120, traits.north - traits.south);

    world.temperature = world.rainfall = height.like();
    for (int cell = 0; cell < height.size(); ++cell) {
        const float latitude =
            std::abs(latitude_of(world, cell / height.width) + sway * meander[cell]);
        world.temperature[cell] = 29 - 56 * std::pow(latitude / 90, 1.9F) + world.settings.warmth -
                                  cooling_per_km * std::max(0.F, height[cell]);
        const float westerly = ease(24, 36, latitude) * ease(74, 62, latitude);
        world.rainfall[cell] = std::pow(belt_wetness(latitude), belts) *
                               std::exp(0.4F * showers[cell]) *
                               std::lerp(easterlies[cell], westerlies[cell], westerly);
    }

    // Whatever the shape, half the unfrozen land gets more than the usual rainfall and half less.
    world.rainfall = blurred(world.rainfall, 1);
    std::vector<float> on_land;
    for (int cell = 0; cell < height.size(); ++cell) {
        if (height[cell] > 0 && world.temperature[cell] > freezing_sea) {
            on_land.push_back(world.rainfall[cell]);
        }
    }
    const float median = on_land.empty() ? 1 : quantile(on_land, 0.5F);
    for (float& rain : world.rainfall.values) {
        rain *= usual_rainfall * world.settings.rainfall / 100 / median;
    }
}

}  // namespace hexmarch::worldgen
