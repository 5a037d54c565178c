#pragma once

#include <array>
#include <vector>

#include "core/worldgen/rasters.h"

namespace hexmarch::worldgen {

/// A Delaunay triangulation of evenly scattered points that covers a raster, across its seam too.
struct Mesh {
    std::vector<Vec> points;
    std::vector<std::vector<int>> neighbours;
    std::vector<std::array<int, 3>> triangles;

    int size() const { return static_cast<int>(points.size()); }
};

/// No two points are nearer than `spacing` cells.
Mesh make_mesh(const Raster& area, float spacing, Dice& dice);

/// A triangle's corners as one piece, which may reach past the seam.
std::array<Vec, 3> corners_of(const Mesh& mesh, const Raster& area, std::array<int, 3> triangle);

}  // namespace hexmarch::worldgen
