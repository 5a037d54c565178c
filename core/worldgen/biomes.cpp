// The sixth stage: warmth and rain decide each tile's terrain and what grows on it.

#include "core/model/land.h"
#include "core/worldgen/rasters.h"
#include "core/worldgen/stages.h"

namespace hexmarch::worldgen {
namespace {

struct Weather {
    float warmth = 0;   ///< Degrees Celsius.
    float wetness = 0;  ///< Rainfall relative to evaporation; about 1 on usual land.
    float thicket = 0;  ///< From about -1 to 1, in patches, so that woods have clearings.
};

TerrainId terrain_for(const Terrains& terrains, Weather weather) {
    if (weather.warmth < -6) return terrains.snow;
    if (weather.warmth < 1.5F) return terrains.tundra;
    if (weather.wetness < 0.41F && weather.warmth > 8) return terrains.desert;
    return weather.wetness < 1.05F + 0.35F * weather.thicket ? terrains.plains : terrains.grassland;
}

/// The key of the feature that would grow on a tile, if its terrain can bear it.
std::string_view feature_for(const World& world, Tile tile, Weather weather, Dice& dice) {
    const GameState& state = world.state;
    const Ground ground = state.map.ground(tile);
    const auto& around = state.grid().neighbours(tile);
    if (is_water(state, tile)) {
        // Shallows stay open, so that no island is frozen in.
        const bool frozen = weather.warmth + 3 * weather.thicket < freezing_sea - 4;
        return frozen && ground.terrain == world.terrains.ocean ? "ice" : "";
    }
    if (ground.relief == Relief::mountain) return {};
    const bool flat = ground.relief == Relief::flat;
    if (ground.terrain == world.terrains.desert) {
        if (flat && state.map.beside_river(tile)) return "flood_plains";
        const bool lonely = !has_fresh_water(state, tile) &&
                            std::ranges::all_of(around, [&](Tile t) { return is_land(state, t); });
        return flat && lonely && dice.chance(9) ? "oasis" : "";
    }
    const bool low = flat && world.elevation[tile.value] < 0.12F;
    if (low && weather.wetness > 1.25F && dice.chance(state.map.beside_river(tile) ? 22 : 6)) {
        return "marsh";
    }
    const float growth = std::min(weather.wetness, 1.3F) + 1.1F * weather.thicket;
    if (weather.warmth > 23 && weather.wetness > 1.15F) return growth > 1.15F ? "jungle" : "";
    const bool boreal = weather.warmth > -1 && weather.warmth < 9;
    return growth > (boreal ? 1.2F : 1.45F) ? "forest" : "";
}

/// Calls `visit(tile, weather, dice)` for each tile.
template <class Visit>
void for_each_weather(const World& world, Visit visit) {
    const Grid& grid = world.state.grid();
    Dice dice = dice_for(world, "biomes");
    const Raster temperature = per_tile(world.temperature, grid);
    const Raster rainfall = per_tile(world.rainfall, grid);
    const Raster thickets = noise(rainfall, dice, 4, 2, 0.8F);
    for (const Tile tile : grid.tiles()) {
        const float warmth = temperature[tile.value] + uniform(dice, -1, 1);
        const float thirst = usual_rainfall * std::max(0.6F, 0.72F + warmth / 60);
        const float wetness = rainfall[tile.value] / thirst * uniform(dice, 0.88F, 1.12F);
        visit(tile, Weather{warmth, wetness, thickets[tile.value]}, dice);
    }
}

void grow_soil(World& world, Tile tile, Weather weather) {
    if (!is_land(world.state, tile)) return;
    world.state.map.terrain.set(tile, terrain_for(world.terrains, weather));
}

void grow_cover(World& world, Tile tile, Weather weather, Dice& dice) {
    const Ruleset& rules = *world.state.rules;
    Map& map = world.state.map;
    const FeatureId feature = rules.features.find(feature_for(world, tile, weather, dice));
    const bool grows = feature && rules[feature].terrains.contains(map.terrain[tile]);
    map.feature.set(tile, grows ? feature : FeatureId());
}

}  // namespace

void grow_biomes(World& world) {
    world.state.map.feature = Layer<FeatureId>(world.state.grid().size());
    for_each_weather(world, [&](Tile tile, Weather weather, Dice& dice) {
        grow_soil(world, tile, weather);
        grow_cover(world, tile, weather, dice);
    });
}

void grow_terrain(World& world) {
    for_each_weather(world,
                     [&](Tile tile, Weather weather, Dice&) { grow_soil(world, tile, weather); });
}

void grow_features(World& world) {
    for_each_weather(world, [&](Tile tile, Weather weather, Dice& dice) {
        if (is_land(world.state, tile)) grow_cover(world, tile, weather, dice);
    });
}

}  // namespace hexmarch::worldgen
