#pragma once

// Fights are decided for a group at once. The line that the search finds is kept in the player's
// memory, and its manoeuvres are made one decision at a time.

#include "core/ai/reasoner.h"

namespace hexmarch::tactics {

/// Searches the fight around the piece on `seed`. Its options are the best lines, and each gives
/// the order of its first manoeuvre. Nothing if none of the player's pieces there can act.
std::optional<Decision> open_line(const Reasoner& reasoner, Tile seed);

/// The next manoeuvre of the line in memory. Nothing if it is done, or if the dice or a surprise
/// have made it unsound.
std::optional<Decision> follow_line(const Reasoner& reasoner);

/// The goals that such decisions can have.
inline constexpr std::array<std::string_view, 5> manoeuvre_goals{"attack", "bombard", "manoeuvre",
                                                                 "pillage", "hold"};

}  // namespace hexmarch::tactics
