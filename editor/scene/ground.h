#pragma once

#include "editor/scene/patch.h"

namespace hexmarch::scene {

/// The tile's land and water, for the ground material.
void add_ground(Mesh& mesh, const Patch& patch, Detail detail);

/// The tile's share of its mountain range, for the prop material.
void add_mountain(Mesh& mesh, const Patch& patch, Detail detail);

/// The cut face of the world where the tile lies at its edge, for the prop material.
void add_rim(Mesh& mesh, const Patch& patch, Detail detail);

}  // namespace hexmarch::scene
