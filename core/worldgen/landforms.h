#pragma once

#include "core/worldgen/rasters.h"
#include "core/worldgen/world.h"

namespace hexmarch::worldgen {

/// A crest from one place to another, whose flanks reach `width` cells out. With both ends in one
/// place it is a cone.
struct Ridge {
    Vec from;
    Vec to;
    float width = 0;
    float height = 0;
};

/// Raises the raster to the ridge wherever that is higher, so that ridges join without a bump.
void stamp(Raster& raster, const Ridge& ridge);

/// Any place on the raster.
Vec any_place(const Raster& raster, Dice& dice);

/// Makes the world's bedrock from the lie of the land and its uplift: bends them, breaks the
/// crests into peaks and saddles, roughens all by `roughness` km and sets the sea level.
void finish_bedrock(World& world, Raster base, float roughness, Dice& dice);

}  // namespace hexmarch::worldgen
