#pragma once

// Helpers for applying several edits at once and describing them in words.

#include <vector>

#include <QString>

#include "core/edit/edit.h"

namespace hexmarch {

using Edits = std::vector<Edit>;

/// Applies all of the edits in order, or none of them if one fails.
Result<Edited> applyAll(const GameState& state, const Edits& edits);

/// "River ×3, Farm, Worker 7"
QString casualtyList(const std::vector<Casualty>& removed);

/// "This removes: River ×3, Farm"; empty if nothing goes.
QString removalForecast(const std::vector<Casualty>& removed);

/// Adds a player that has no civilization and no name yet, with the techs that need no others.
edit::PutPlayer newPlayer(const GameState& state);

/// The units on a tile, the military one first.
std::vector<Unit> unitsOn(const GameState& state, Tile tile);
const City* cityOn(const GameState& state, Tile tile);
const Camp* campOn(const GameState& state, Tile tile);
const MapLabel* labelOn(const GameState& state, Tile tile);

/// A one-line description of everything on the tile.
QString describeTile(const GameState& state, Tile tile);

}  // namespace hexmarch
