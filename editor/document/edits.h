#pragma once

// Edits as the window makes them: several at a time, and told in words.

#include <vector>

#include <QString>

#include "core/edit/edit.h"

namespace hexmarch {

using Edits = std::vector<Edit>;

/// All of the edits in order, or none of them.
Result<Edited> applyAll(const GameState& state, const Edits& edits);

/// "River ×3, Farm, Worker 7"
QString casualtyList(const std::vector<Casualty>& removed);

/// "This removes: River ×3, Farm"; empty if nothing goes.
QString removalForecast(const std::vector<Casualty>& removed);

/// Adds a player of a civilization that nobody has yet, with the techs that need no others.
edit::PutPlayer newPlayer(const GameState& state);

/// The units on a tile, the military one first.
std::vector<Unit> unitsOn(const GameState& state, Tile tile);
const City* cityOn(const GameState& state, Tile tile);
const Camp* campOn(const GameState& state, Tile tile);
const MapLabel* labelOn(const GameState& state, Tile tile);

/// One line on all that the tile holds.
QString describeTile(const GameState& state, Tile tile);

}  // namespace hexmarch
