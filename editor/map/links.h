#pragma once

#include "editor/map/camera.h"
#include "editor/map/overlays.h"
#include "editor/map/sprites.h"

namespace hexmarch::scene {

/// Paints all links on one image of the viewport. Each bends to its right, so that opposite links
/// between the same places do not overlap.
Sprite paint_links(const std::vector<Link>& links, const Landscape& land, const Camera& camera,
                   qreal pixel_ratio);

}  // namespace hexmarch::scene
