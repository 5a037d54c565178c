#pragma once

// The stages behind `run_stage`, one to a file, and what they share.

#include "core/base/random.h"
#include "core/worldgen/world.h"

namespace hexmarch::worldgen {

// Three alternatives for the first stage. Each sets `plates`, `uplift` and `bedrock`.
void raise_plates(World& world);
void raise_region(World& world);
void read_height_map(World& world);

void erode(World& world);
void make_climate(World& world);
void lay_tiles(World& world);
void run_rivers(World& world);
void grow_biomes(World& world);
void lay_resources(World& world);

// Parts of those stages, for running again on a finished map.
void lay_relief(World& world);
void grow_terrain(World& world);
/// On land only.
void grow_features(World& world);

/// Millimetres a year.
inline constexpr float usual_rainfall = 800;
/// The mean temperature below which the sea can freeze over.
inline constexpr float freezing_sea = -9;

inline Dice dice_for(const World& world, Purpose purpose) {
    return {static_cast<std::uint64_t>(world.settings.seed), purpose};
}

/// An empty fine raster that covers the grid.
Raster fine_raster(const Grid& grid);

/// An empty raster with one cell per tile.
Raster tile_raster(const Grid& grid);
/// The cells in one step of the scale on which landforms are measured. It is a tile on a map of
/// the usual size and grows slowly with the map: a larger world has more ranges, and larger ones.
float landform_unit(const Grid& grid);

/// A fine raster's value at a place on the drawn map.
float sample_at(const Raster& fine, const Grid& grid, Point place);

/// A fine raster averaged over each tile.
Raster per_tile(const Raster& fine, const Grid& grid);

/// In degrees north, for a row of a fine raster.
float latitude_of(const World& world, int row);

}  // namespace hexmarch::worldgen
