#pragma once

#include "core/base/raster.h"
#include "core/model/game_state.h"

namespace hexmarch::worldgen {

/// For each tile, from 0 to 1: the food of its ground, and the silt that spreads from fresh water.
Raster fertility_of(const GameState& state);

/// For each tile, from 0 to 1, how likely its rock is to bear ore, judged by the relief around it.
Raster ore_of(const GameState& state);

/// The kinds of which the map holds less than a quarter of the usual number.
Set<ResourceKind> scarce_kinds(const GameState& state);

/// Whether the resource may be put on the tile: it is bare, and of the resource's habitat.
bool can_bear(const GameState& state, Tile tile, ResourceId resource);

/// Scatters resources of these kinds over their habitats, keeping existing ones. Minerals follow
/// `ore` and living things follow `fertility`; each luxury is limited to a few regions, so that
/// there is something to trade. Returns the number placed.
int scatter_resources(GameState& state, Set<ResourceKind> kinds, const Raster& ore,
                      const Raster& fertility);

/// Clears the map of resources, and scatters every kind anew.
void replace_resources(GameState& state, const Raster& ore, const Raster& fertility);

}  // namespace hexmarch::worldgen
