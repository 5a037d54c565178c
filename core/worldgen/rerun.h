#pragma once

#include "core/worldgen/rework.h"
#include "core/worldgen/world.h"

namespace hexmarch::worldgen {

/// Infers the temperature and rainfall that would have produced the world's map.
void infer_climate(World& world);
/// Makes one part anew, all over the map. The climate must have been inferred.
void rerun(World& world, Part part);

}  // namespace hexmarch::worldgen
