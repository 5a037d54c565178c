#pragma once

#include "core/worldgen/settings.h"

namespace hexmarch::worldgen {

/// The brightness at which the sea stands on the settings' height map. Unless they give a level or
/// a share of land, a picture of which a tenth or more is equally and utterly dark has its sea
/// there, and any other is flooded to the shape's usual share.
float sea_level_of(const Settings& settings);

}  // namespace hexmarch::worldgen
