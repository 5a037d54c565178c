#pragma once

#include "core/worldgen/settings.h"

namespace hexmarch::worldgen {

/// The brightness of sea level on the settings' height map. If they give neither a level nor a
/// share of land, and a tenth or more of the picture has the same darkest value, that is the sea;
/// otherwise the map is flooded to the shape's usual share.
float sea_level_of(const Settings& settings);

}  // namespace hexmarch::worldgen
