#pragma once

// The AI's operations and what it remembers, as a tester reads them.

#include <string>
#include <string_view>

#include "core/model/game_state.h"

namespace hexmarch {

/// "Take Roma at (20, 4)"
std::string title_of(const GameState& state, const Operation& operation);
/// "Marching since turn 12"
std::string stage_words(const Operation& operation);
/// A clause: "it knows no way there". Empty for none.
std::string_view setback_words(Setback setback);
/// The units that are left of it: "Warrior 5, Archer 6", or "no units".
std::string force_words(const GameState& state, const Operation& operation);
/// What it serves: "the directive “Hold with Warrior 1”". Empty for a plan of the AI's own.
std::string purpose_words(const GameState& state, const Operation& operation);

/// "Archer 6 moves to (4, 2) and kills at (5, 2)"
std::string manoeuvre_words(const GameState& state, const Manoeuvre& manoeuvre);

/// "this turn", "3 turns ago"
std::string age_words(const GameState& state, int turn);
/// "Archer of Rome at (4, 2), health 60"
std::string sighting_words(const GameState& state, const UnitSighting& seen);
/// "Roma at (20, 4), size 5, strength 12, the capital of Rome"
std::string sighting_words(const GameState& state, const CitySighting& seen);
/// "Rome pillaged, 3 times"
std::string incident_words(const GameState& state, const Incident& incident);
/// "Land of 120 tiles, with 3 cities"
std::string region_words(const ChartedRegion& region);

}  // namespace hexmarch
