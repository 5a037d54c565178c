#pragma once

#include "editor/map/camera.h"
#include "editor/map/motion.h"
#include "editor/map/steps.h"

namespace hexmarch::scene {

/// A unit in view. On a wrapped map one may be in view more than once.
struct Figure {
    const Unit* unit = nullptr;
    Vec2 place;     ///< The middle of its tile, or of where it has got to on its way there.
    int rank = 0;   ///< Its index among the units on its tile, soldiers first.
    int ranks = 1;  ///< The number of units on its tile.
};

/// Whether units are drawn as 3D models. If not, only their flags are drawn.
inline bool units_are_modelled(const Landscape& land, const Camera& camera) {
    return camera.detail() == Detail::close && !land.strategic();
}

/// The units within `tiles`, ordered from north to south.
std::vector<Figure> figures_in(const Landscape& land, const Motion& motion, QRect tiles);

void draw_figure(Canvas& canvas, const Landscape& land, const Figure& figure);

}  // namespace hexmarch::scene
