// The sixth stage: warmth and rain decide each tile's terrain and what grows on it.

#include "core/model/land.h"
#include "core/worldgen/rasters.h"
#include "core/worldgen/stages.h"

namespace hexmarch::worldgen {
namespace {

constexpr int scrub_percent = 4;

struct Weather {
    float warmth = 0;   ///< Degrees Celsius.
    float wetness = 0;  ///< Rainfall relative to evaporation; about 1 on usual land.
    float thicket = 0;  ///< From about -1 to 1, in patches, so that woods have clearings.
};

std::pair<Biome, TerrainId> terrain_for(const Terrains& terrains, Weather weather) {
    if (weather.warmth < -6) return {Biome::frozen, terrains.snow};
    if (weather.warmth < 1.5F) return {Biome::cold, terrains.tundra};
    if (weather.wetness < 0.41F && weather.warmth > 8) return {Biome::arid, terrains.desert};
    if (weather.wetness < 1.05F + 0.35F * weather.thicket) return {Biome::dry, terrains.plains};
    return {Biome::moist, terrains.grassland};
}

/// The kind of feature that would grow on a tile, if its terrain can bear one.
std::optional<Growth> growth_for(const World& world, Tile tile, Weather weather, Dice& dice) {
    const GameState& state = world.state;
    const Ground ground = state.map.ground(tile);
    const auto& around = state.grid().neighbours(tile);
    if (is_water(state, tile)) {
        // Shallows stay open, so that no island is frozen in.
        const bool frozen = weather.warmth + 3 * weather.thicket < freezing_sea - 4;
        return frozen && ground.terrain == world.terrains.ocean ? std::optional(Growth::ice)
                                                                : std::nullopt;
    }
    if (ground.relief == Relief::mountain) return {};
    const bool flat = ground.relief == Relief::flat;
    const bool shared = world.terrains.desert == world.terrains.plains;
    if (shared ? terrain_for(world.terrains, weather).first == Biome::arid
               : ground.terrain == world.terrains.desert) {
        if (flat && state.map.beside_river(tile)) return Growth::flood_plains;
        const bool lonely = !has_fresh_water(state, tile) &&
                            std::ranges::all_of(around, [&](Tile t) { return is_land(state, t); });
        return flat && lonely && dice.chance(9) ? std::optional(Growth::oasis) : std::nullopt;
    }
    const bool low = flat && world.elevation[tile.value] < 0.12F;
    if (low && weather.wetness > 1.25F && dice.chance(state.map.beside_river(tile) ? 22 : 6)) {
        return Growth::marsh;
    }
    const float growth = std::min(weather.wetness, 1.3F) + 1.1F * weather.thicket;
    if (weather.warmth > 23 && weather.wetness > 1.15F)
        return growth > 1.15F ? std::optional(Growth::jungle) : std::nullopt;
    const bool boreal = weather.warmth > -1 && weather.warmth < 9;
    return growth > (boreal ? 1.2F : 1.45F) ? std::optional(Growth::forest) : std::nullopt;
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

/// One of several entries that want the same tile. The thickets decide, so each comes in patches.
template <class I>
I one_of(const std::vector<I>& rivals, Weather weather) {
    if (rivals.empty()) return {};
    const auto band =
        static_cast<std::size_t>(std::abs(weather.thicket) * 4 * static_cast<float>(rivals.size()));
    return rivals[band / 2 % rivals.size()];
}

void grow_soil(World& world, Tile tile, Weather weather) {
    if (!is_land(world.state, tile)) return;
    const Ruleset& rules = *world.state.rules;
    const auto [biome, usual] = terrain_for(world.terrains, weather);
    std::vector<TerrainId> claimants;
    for (const TerrainId id : rules.terrains.ids()) {
        if (!rules[id].water && rules[id].biomes.contains(biome)) claimants.push_back(id);
    }
    world.state.map.terrain.set(tile, claimants.empty() ? usual : one_of(claimants, weather));
}

void grow_cover(World& world, Tile tile, Weather weather, Dice& dice) {
    const Ruleset& rules = *world.state.rules;
    Map& map = world.state.map;
    const auto growing = [&](Growth growth) {
        std::vector<FeatureId> fitting;
        for (const FeatureId id : rules.features.ids()) {
            if (!rules[id].wonder && rules[id].growth == growth &&
                rules[id].terrains.contains(map.terrain[tile]) &&
                rules[id].water == is_water(world.state, tile))
                fitting.push_back(id);
        }
        return one_of(fitting, weather);
    };
    const std::optional<Growth> growth = growth_for(world, tile, weather, dice);
    FeatureId feature = growth ? growing(*growth) : FeatureId();
    // Scrub has no weather of its own, so it takes some of the open tiles.
    const bool open = !feature && map.relief[tile] != Relief::mountain;
    if (const FeatureId scrub = open ? growing(Growth::scrub) : FeatureId()) {
        if (Dice(world.settings.seed, "scrub", tile.value).chance(scrub_percent)) feature = scrub;
    }
    map.feature.set(tile, feature);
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
