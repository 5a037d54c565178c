#pragma once

#include <QRect>

#include "editor/map/overlays.h"
#include "editor/map/steps.h"

namespace hexmarch::scene {

/// Tints and outlines those `tiles` that lie in the columns and rows of `view`, in
/// `canvas.borders`. Unlike the marks it is a mesh, because it may cover the whole map.
void draw_highlight(Canvas& canvas, const Landscape& land, Highlight style,
                    std::span<const Tile> tiles, QRect view);

}  // namespace hexmarch::scene
