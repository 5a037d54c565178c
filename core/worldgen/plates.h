#pragma once

#include "core/worldgen/mesh.h"
#include "core/worldgen/settings.h"

namespace hexmarch::worldgen {

struct Plate {
    Vec centre;
    Vec drift;  ///< At most 1 long.
    /// From -1 to 1. Of two plates of the same kind, the more buoyant rides on top.
    float buoyancy = 0;
    bool continental = false;
};

struct Crust {
    std::vector<Plate> plates;
    std::vector<int> plate_of;  ///< For each point of the mesh.
    /// For each point, the cells to the edge of the continents: positive on them, else negative.
    std::vector<float> inland;
};

/// Breaks the mesh into about `count` plates and gathers some into the continents of a shape.
Crust make_crust(const Mesh& mesh, const Raster& area, const Settings& settings, int count,
                 Dice& dice);

}  // namespace hexmarch::worldgen
