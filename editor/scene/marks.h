#pragma once

#include <QRect>

#include "editor/scene/camera.h"
#include "editor/scene/map_view.h"

namespace hexmarch::scene {

/// What the window points at. A tile that the map does not have is passed over.
struct Marks {
    std::vector<Tile> cursor;
    bool refused = false;
    Tile selected;
    std::vector<Arrow> arrows;
};

/// The marks in view, for the overlay material.
Mesh mesh_of(const Marks& marks, const Landscape& land, const Camera& camera);

}  // namespace hexmarch::scene
