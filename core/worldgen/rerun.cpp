// Reruns generator stages on a finished map, inferring the earlier stages' results from it.

#include "core/worldgen/rerun.h"

#include "core/model/land.h"
#include "core/worldgen/areas.h"
#include "core/worldgen/rasters.h"
#include "core/worldgen/resources.h"
#include "core/worldgen/stages.h"

namespace hexmarch::worldgen {
namespace {

template <class ValueAt>
Raster raster_from(const Grid& grid, ValueAt value_at_tile) {
    Raster raster = tile_raster(grid);
    for (const Tile tile : grid.tiles()) raster[tile.value] = value_at_tile(tile);
    return raster;
}

/// Converts a raster with one cell per tile to a fine raster.
Raster refined(const Raster& tiles, const Grid& grid) {
    Raster fine = fine_raster(grid);
    for (int y = 0; y < fine.height; ++y) {
        for (int x = 0; x < fine.width; ++x) {
            fine.at(x, y) = tiles.sample((x + 0.5F) * tiles.width / fine.width - 0.5F,
                                         (y + 0.5F) * tiles.height / fine.height - 0.5F);
        }
    }
    return fine;
}

/// The warmth and the rainfall that would have made the tile what it is.
std::pair<float, float> weather_behind(const World& world, Tile tile) {
    const Terrains& terrains = world.terrains;
    const Ground ground = world.state.map.ground(tile);
    if (ground.feature && (*world.state.rules)[ground.feature].growth == Growth::jungle)
        return {30, 1500};
    if (ground.terrain == terrains.snow) return {-11, 400};
    if (ground.terrain == terrains.tundra) return {-2, 560};
    if (ground.terrain == terrains.desert) return {24, 200};
    return {15, ground.terrain == terrains.grassland ? 1000 : 660};
}

/// Land rises from its shores toward its hills and mountains.
void infer_height(World& world) {
    const GameState& state = world.state;
    Dice dice = dice_for(world, "inferred height");
    const auto inland = steps_from(
        state.grid(), [&](Tile tile) { return is_water(state, tile); }, 40);
    const Raster peaks = blurred(
        raster_from(state.grid(), [&](Tile t) { return 0.6F * index_of(state.map.relief[t]); }), 1);
    const Raster swell = noise(peaks, dice, 5, 2);
    world.elevation = raster_from(state.grid(), [&](Tile tile) {
        const float rise = 0.05F * inland[tile.index()] + peaks[tile.value];
        return is_land(state, tile) ? std::max(0.01F, rise + 0.1F * swell[tile.value]) : -0.1F;
    });
    world.height = refined(world.elevation, state.grid());
}

/// Keeps the lie of the land, and gives it new bays, capes and islets.
void redraw_coasts(World& world) {
    const GameState old = world.state;
    const Grid& grid = old.grid();
    Map& map = world.state.map;
    Dice dice = dice_for(world, "coasts");
    const Raster land =
        blurred(raster_from(grid, [&](Tile t) { return is_land(old, t) ? 1.F : 0.F; }), 3);
    const Raster ragged = noise(land, dice, 5, 2, 0.7F);
    for (const Tile tile : grid.tiles()) {
        const bool dry = land[tile.value] + 0.42F * ragged[tile.value] > 0.5F;
        if (dry == is_land(old, tile) || old.map.terrain[tile] == world.terrains.lake) continue;
        const TileList near = grid.within(tile, 3);
        const auto shore = std::ranges::find_if(near, [&](Tile t) { return is_land(old, t); });
        const TerrainId soil =
            shore == near.end() ? world.terrains.plains : old.map.terrain[*shore];
        map.set_ground(tile,
                       {.terrain = dry ? soil : world.terrains.coast, .owner = map.owner[tile]});
    }
    for (const Tile tile : grid.tiles()) {
        const bool shallow = std::ranges::any_of(grid.neighbours(tile),
                                                 [&](Tile t) { return is_land(world.state, t); });
        if (shallow && map.terrain[tile] == world.terrains.ocean) {
            map.terrain.set(tile, world.terrains.coast);
        }
    }
}

void fold_ranges(World& world) {
    const Grid& grid = world.state.grid();
    raise_region(world);
    world.elevation = per_tile(world.uplift, grid);
    world.state.map.relief = Layer<Relief>(grid.size());
    lay_relief(world);
}

}  // namespace

void infer_climate(World& world) {
    const Grid& grid = world.state.grid();
    Dice dice = dice_for(world, "inferred climate");
    const auto on_land = [&](auto value) {
        return blurred(
            raster_from(grid, [&](Tile t) { return is_land(world.state, t) ? value(t) : 0.F; }), 2);
    };
    const Raster share = on_land([](Tile) { return 1.F; });
    Raster warmth = on_land([&](Tile t) { return weather_behind(world, t).first; });
    Raster rain = on_land([&](Tile t) { return weather_behind(world, t).second; });
    const Raster showers = noise(rain, dice, 6, 2);
    for (int i = 0; i < rain.size(); ++i) {
        const bool offshore = share[i] < 0.001F;
        warmth[i] = offshore ? 15 : warmth[i] / share[i];
        rain[i] = offshore ? usual_rainfall : rain[i] / share[i] * std::exp(0.55F * showers[i]);
    }
    world.temperature = refined(warmth, grid);
    world.rainfall = refined(rain, grid);
}

void rerun(World& world, Part part) {
    infer_height(world);
    switch (part) {
        case Part::coasts: return redraw_coasts(world);
        case Part::relief: return fold_ranges(world);
        case Part::rivers: return run_rivers(world);
        case Part::terrain: return grow_terrain(world);
        case Part::features: return grow_features(world);
        case Part::resources:
            return replace_resources(world.state, ore_of(world.state), fertility_of(world.state));
    }
}

}  // namespace hexmarch::worldgen
