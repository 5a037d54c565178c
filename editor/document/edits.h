#pragma once

// Edits and tiles in words, and what stands on a tile.

#include <vector>

#include <QString>

#include "core/edit/bulk.h"

namespace hexmarch {

using Edits = std::vector<Edit>;

/// "River ×3, Farm, Worker 7"
QString casualtyList(const std::vector<Casualty>& removed);

/// "This removes: River ×3, Farm"; empty if nothing goes.
QString removalForecast(const std::vector<Casualty>& removed);

/// The units on a tile, the military one first.
std::vector<Unit> unitsOn(const GameState& state, Tile tile);
const City* cityOn(const GameState& state, Tile tile);
const Camp* campOn(const GameState& state, Tile tile);
const MapLabel* labelOn(const GameState& state, Tile tile);

/// A one-line description of everything on the tile.
QString describeTile(const GameState& state, Tile tile);

}  // namespace hexmarch
