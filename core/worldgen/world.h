#pragma once

// The terrain generator: named stages that each read what the earlier ones left in a World.

#include <string_view>
#include <vector>

#include "core/model/game_state.h"
#include "core/worldgen/settings.h"
#include "core/worldgen/terrains.h"

namespace hexmarch::worldgen {

HEXMARCH_ENUM(Stage, landforms, erosion, climate, tiles, rivers, biomes, resources)

/// Cells of a fine raster from one tile's centre to the next.
inline constexpr int cells_per_tile = 2;

/// One edge of a river, with the level of its water at each end.
struct Reach {
    Edge edge;
    float from_level = 0;
    float to_level = 0;
    float flux = 0;  ///< The area drained, in tiles at the usual rainfall.
};

/// A terrain in the making. Heights are in kilometres above the sea.
struct World {
    Settings settings;
    Terrains terrains;

    // Fine rasters, from the first three stages.
    Raster plates;   ///< The number of each cell's plate.
    Raster uplift;   ///< What ranges, arcs and volcanoes add to the height.
    Raster bedrock;  ///< The height before erosion.
    Raster height;
    Raster hollows;      ///< How deep a basin was before it silted up.
    Raster drainage;     ///< Cells that drain through each.
    Raster temperature;  ///< The year's mean in degrees Celsius.
    Raster rainfall;     ///< Millimetres a year.

    // Rasters with one cell per tile, from the later stages.
    Raster elevation;
    Raster ore;
    Raster fertility;

    std::vector<Reach> reaches;
    GameState state;  ///< Has no players yet.
};

/// A world on which no stage has run. Refuses bad settings, and rules that lack a terrain.
Result<World> begin_world(RulesetPtr rules, const Settings& settings);

/// Runs one stage, after those before it. A stage can run again with changed settings: it replaces
/// what it made, and the later stages are then due again.
void run_stage(World& world, Stage stage);

/// A new world with every stage run, up to and with `last`.
Result<World> generate_world(RulesetPtr rules, const Settings& settings,
                             Stage last = Stage::resources);

/// A raster that a stage made.
struct StageLayer {
    std::string_view name;
    std::string_view unit;
    const Raster* raster = nullptr;
};
std::vector<StageLayer> layers_of(const World& world, Stage stage);

/// The stage's layers as rows of numbers, and the rivers' reaches.
Value stage_json(const World& world, Stage stage);

}  // namespace hexmarch::worldgen
