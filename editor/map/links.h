#pragma once

#include "editor/map/camera.h"
#include "editor/map/overlays.h"
#include "editor/map/sprites.h"

namespace hexmarch::scene {

/// All of them on one picture of the viewport. Each bends to its right, so that two between the
/// same places keep apart.
Sprite paint_links(const std::vector<Link>& links, const Landscape& land, const Camera& camera,
                   qreal pixel_ratio);

}  // namespace hexmarch::scene
