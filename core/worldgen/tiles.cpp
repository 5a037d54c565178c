// The fourth stage: the rasters become tiles of sea, lake, plain, hill and mountain.

#include "core/model/land.h"
#include "core/worldgen/areas.h"
#include "core/worldgen/rasters.h"
#include "core/worldgen/stages.h"

namespace hexmarch::worldgen {
namespace {

constexpr int largest_lake = 12;
constexpr float lake_share = 0.014F;
constexpr float least_lake_depth = 0.04F;
constexpr float shelf_depth = 0.22F;

/// The `share` of the tiles passing `eligible` that score highest.
std::vector<Tile> highest(const Grid& grid, const Raster& score, float share,
                          const TileTest& eligible) {
    std::vector<Tile> tiles;
    std::ranges::copy_if(grid.tiles(), std::back_inserter(tiles), eligible);
    const auto end = tiles.begin() + std::lround(share * static_cast<float>(tiles.size()));
    std::ranges::nth_element(tiles, end, {},
                             [&](Tile tile) { return std::pair(-score[tile.value], tile); });
    tiles.erase(end, tiles.end());
    return tiles;
}

/// Land is what lies mostly above the sea. Until the biomes are known it is all plains.
void lay_land(World& world) {
    GameState& state = world.state;
    const Grid grid = state.grid();
    Raster dry = world.height;
    for (float& value : dry.values) value = value > 0 ? 1 : 0;
    dry = per_tile(dry, grid);
    state.map = Map::filled(grid, world.terrains.ocean);
    for (const Tile tile : grid.tiles()) {
        float& elevation = world.elevation[tile.value];
        const bool land = dry[tile.value] >= 0.5F;
        elevation = land ? std::max(elevation, 0.005F) : std::min(elevation, 0.F);
        if (land) state.map.terrain.set(tile, world.terrains.plains);
    }
}

/// Small cut-off seas turn fresh, and the deepest hollows keep their water.
void lay_lakes(World& world) {
    GameState& state = world.state;
    const Grid& grid = state.grid();
    const auto water = [&](Tile tile) { return is_water(state, tile); };
    const Areas waters = find_areas(grid, water);
    const std::vector<int> from_sea = steps_from(grid, water, 2);
    const Raster depth = per_tile(world.hollows, grid);
    for (const Tile tile : grid.tiles()) {
        if (water(tile) && waters.size_at(tile) <= largest_lake) {
            state.map.terrain.set(tile, world.terrains.lake);
        }
    }
    const float share = lake_share * world.settings.rainfall / 100;
    for (const Tile tile :
         highest(grid, depth, share, [&](Tile t) { return from_sea[t.index()] > 1; })) {
        if (depth[tile.value] > least_lake_depth) state.map.terrain.set(tile, world.terrains.lake);
    }
    if (waters.sizes.empty()) {  // Rivers need somewhere to end.
        const auto& heights = world.elevation.values;
        state.map.terrain.set(Tile(std::ranges::min_element(heights) - heights.begin()),
                              world.terrains.lake);
    }
}

/// Lays shallow water along the shores. No ship of these eras crosses the ocean, so shallows along
/// the highest sea floor also connect every landmass worth sailing to.
void lay_shallows(World& world) {
    GameState& state = world.state;
    const Grid& grid = state.grid();
    const auto deep = [&](Tile tile) { return state.map.terrain[tile] == world.terrains.ocean; };
    const auto depth = [&](Tile tile) { return -world.elevation[tile.value]; };
    const auto offshore = steps_from(
        grid, [&](Tile tile) { return is_land(state, tile); }, 4);
    for (const Tile tile : grid.tiles()) {
        const int steps = offshore[tile.index()];
        if (deep(tile) && (steps == 1 || (steps < 4 && depth(tile) * (steps - 1) < shelf_depth))) {
            state.map.terrain.set(tile, world.terrains.coast);
        }
    }

    // The way must not lead round by the poles, where the sea will freeze.
    const Raster warmth = per_tile(world.temperature, grid);
    const auto frozen = [&](Tile tile) { return warmth[tile.value] < freezing_sea; };
    const Areas shores = find_areas(grid, [&](Tile tile) { return !deep(tile) && !frozen(tile); });
    const auto toll = [&](Tile tile) {
        return frozen(tile) ? std::nullopt : std::optional(0.1F + depth(tile) * depth(tile));
    };
    for (const Tile link : links_between(grid, shores, 30, toll)) {
        for (const Tile tile : grid.within(link, 1)) {
            if (deep(tile) && depth(tile) <= depth(link) + 0.03F) {
                state.map.terrain.set(tile, world.terrains.coast);
            }
        }
    }
}

}  // namespace

/// Mountains are what stands highest above its surroundings, so a plateau is not all peaks. Hills
/// are the steepest of the rest. Passes open wherever a range would wall land off.
void lay_relief(World& world) {
    GameState& state = world.state;
    const Grid& grid = state.grid();
    Dice dice = dice_for(world, "relief");
    Raster ground = world.elevation;
    for (float& value : ground.values) value = std::max(value, 0.F);
    const Raster around = blurred(ground, 3);
    const Raster knolls = noise(ground, dice, 2.5F, 1);
    const Raster warmth = per_tile(world.temperature, grid);
    Raster peaks = ground;
    Raster slopes = ground;
    for (const Tile tile : grid.tiles()) {
        const int i = tile.value;
        float step = 0;
        for (const Tile next : grid.neighbours(tile)) {
            if (is_land(state, next)) step += std::abs(ground[next.value] - ground[i]) / 6;
        }
        // What stands high in the bitterest cold is mostly an ice sheet.
        const float rock = 0.25F + 0.75F * ease(-26, -14, warmth[i]);
        const float above = std::max(0.F, ground[i] - around[i]);
        peaks[i] = rock * (above + 0.15F * ground[i]);
        slopes[i] = std::sqrt(rock * (step + above)) + 0.42F * knolls[i];
    }

    const float age = world.settings.age / 100.F;
    const auto flat = [&](Tile tile) {
        return is_land(state, tile) && state.map.relief[tile] == Relief::flat;
    };
    for (const Tile tile : highest(grid, peaks, std::lerp(0.095F, 0.04F, age), flat)) {
        state.map.relief.set(tile, Relief::mountain);
    }
    for (const Tile tile : highest(grid, slopes, std::lerp(0.26F, 0.15F, age), flat)) {
        state.map.relief.set(tile, Relief::hill);
    }

    const auto mountain = [&](Tile tile) { return state.map.relief[tile] == Relief::mountain; };
    for (const Tile pass : links_between(grid, walkable_areas(state), 3, [&](Tile tile) {
             return mountain(tile) ? std::optional(ground[tile.value]) : std::nullopt;
         })) {
        state.map.relief.set(pass, Relief::hill);
    }
}

void lay_tiles(World& world) {
    world.elevation = per_tile(world.height, world.state.grid());
    lay_land(world);
    lay_lakes(world);
    lay_shallows(world);
    lay_relief(world);
}

}  // namespace hexmarch::worldgen
