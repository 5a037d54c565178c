#pragma once

#include "editor/map/badges.h"
#include "editor/map/heat.h"
#include "editor/map/marks.h"
#include "editor/map/sprites.h"
#include "editor/map/unit_models.h"

namespace hexmarch::scene {

/// The inputs from which labels are made.
struct LabelSources {
    const Landscape& land;
    const Camera& camera;
    const Marks& marks;
    const Motion& motion;
    const Heat& heat;
    Set<MapLayer> layers;
};

/// Chooses what to label at this zoom and where, so that no flag or name covers another.
std::vector<Sprite> place_labels(const LabelSources& sources, Badges& badges);

}  // namespace hexmarch::scene
