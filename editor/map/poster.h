#pragma once

#include "editor/map/scene.h"

namespace hexmarch::scene {

/// As `MapView::renderPng`: all of `shown`'s map, with its fog, heat map and layers but no marks.
Result<std::string> poster_of(const Scene& shown, const std::function<bool(double)>& proceed);

}  // namespace hexmarch::scene
