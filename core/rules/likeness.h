#pragma once

#include "core/rules/ruleset.h"

namespace hexmarch {

/// What the terrain of a biome is usually like.
Terrain typical_terrain(Biome biome);

/// The terrain of these rules that shares a biome with `wanted`, or else is nearest to it in depth,
/// yields and colour. It is water if `wanted` is; none if the rules have no such terrain.
TerrainId terrain_most_like(const Ruleset& rules, const Terrain& wanted);

}  // namespace hexmarch
