#pragma once

#include <QRect>

#include "editor/map/overlays.h"
#include "editor/map/steps.h"

namespace hexmarch::scene {

/// Washes and outlines those of `tiles` that lie in the columns and rows of `view`, in
/// `canvas.borders`. It is a mesh, unlike the marks, because it may cover the whole map.
void draw_highlight(Canvas& canvas, const Landscape& land, Highlight style,
                    std::span<const Tile> tiles, QRect view);

}  // namespace hexmarch::scene
