#pragma once

#include "core/base/raster.h"
#include "core/picture/picture.h"

namespace hexmarch::picture {

enum class Palette : std::uint8_t {
    relief,  ///< Blue at or below zero, then green to white, lit from the north-west.
    heat,    ///< Blue to red, from the lowest value to the highest.
    growth,  ///< Sand to green to blue, likewise.
    labels,  ///< A colour of its own for each whole number.
};

/// Draws each cell as a square of `zoom` pixels a side.
Picture draw_raster(const Raster& raster, Palette palette, int zoom = 1);

}  // namespace hexmarch::picture
