#pragma once

// Where wonders stand. A city's own tile is full, so they take the corners of the tiles around it,
// where no unit or improvement is.

#include <map>

#include "editor/map/landscape.h"

namespace hexmarch::scene {

/// The model that a building stands on the map with. Most have none.
std::optional<BuildingModel> model_of(const Building& building);

/// The monuments of every city in sight, listed for each of the three tiles that meet at one.
/// It reads the looks of `land`, but not their monuments.
std::map<Tile, std::vector<Monument>> place_monuments(const Landscape& land);

}  // namespace hexmarch::scene
