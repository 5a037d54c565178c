#include "core/worldgen/height_map.h"

#include "core/worldgen/rasters.h"
#include "core/worldgen/stages.h"

namespace hexmarch::worldgen {
namespace {

/// The mean of `measure(brightness)` over the pixels under each cell of `area`.
template <class Measure>
Raster averaged(const Raster& picture, Raster area, Measure measure) {
    // A small picture is interpolated; a large one is read at every pixel.
    const float wide = static_cast<float>(picture.width) / area.width;
    const float tall = static_cast<float>(picture.height) / area.height;
    const int across = static_cast<int>(std::ceil(wide));
    const int down = static_cast<int>(std::ceil(tall));
    const auto read = [&](float x, float y) {
        return wide < 1 || tall < 1 ? picture.sample(x - 0.5F, y - 0.5F)
                                    : picture.at(static_cast<int>(x), static_cast<int>(y));
    };
    for (int y = 0; y < area.height * down; ++y) {
        for (int x = 0; x < area.width * across; ++x) {
            area.at(x / across, y / down) +=
                measure(read((x + 0.5F) * wide / across, (y + 0.5F) * tall / down));
        }
    }
    for (float& sum : area.values) sum /= static_cast<float>(across * down);
    return area;
}

}  // namespace

float sea_level_of(const Settings& settings) {
    if (settings.sea_level) return *settings.sea_level;
    const std::vector<float>& pixels = settings.height_map->values;
    const auto [darkest, brightest] = std::ranges::minmax(pixels);
    if (settings.land || 10 * std::ranges::count(pixels, darkest) < std::ssize(pixels)) {
        return quantile(pixels, 1 - land_share(settings));
    }
    // A little higher, to drown the faint halo that resizing a picture leaves round its coasts.
    return std::lerp(darkest, brightest, 0.002F);
}

void read_height_map(World& world) {
    const Raster& picture = *world.settings.height_map;
    const float sea = sea_level_of(world.settings);
    const Raster area = fine_raster(world.state.grid());
    // Averaging heights alone would let one bright pixel turn a whole bay to land.
    const Raster dry = averaged(picture, area, [&](float v) { return v > sea ? 1.F : 0.F; });
    const Raster above = averaged(picture, area, [&](float v) { return std::max(0.F, v - sea); });
    // A picture has no scale and often no sea depths. Scale its peaks to 4 km, unless that would
    // make all the land highland, and slope the sea floor away from the coast.
    std::vector<float> land = above.values;
    std::erase(land, 0.F);
    const float scale = 4 / std::max({quantile(land, 1), 7 * quantile(land, 0.5F), 1e-6F});
    const Raster shelf = blurred(dry, 4 * cells_per_tile);

    world.plates = world.uplift = world.bedrock = area;
    for (int cell = 0; cell < area.size(); ++cell) {
        world.bedrock[cell] =
            dry[cell] >= 0.5F ? 0.01F + scale * above[cell] : -0.01F - ease(0.6F, 0, shelf[cell]);
    }
    const Raster around = blurred(world.bedrock, 3 * cells_per_tile);
    for (int cell = 0; cell < area.size(); ++cell) {
        world.uplift[cell] = std::max(0.F, world.bedrock[cell] - std::max(0.F, around[cell]));
    }
}

}  // namespace hexmarch::worldgen
