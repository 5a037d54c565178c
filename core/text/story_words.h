#pragma once

// A story as people read it.

#include <string>
#include <vector>

#include "core/model/game_state.h"

namespace hexmarch {

/// A clause: "Writing is known to Rome". What the part still lacks is "…".
std::string clause_of(const GameState& state, const StoryCondition& condition);
/// A command: "give Rome 50 gold".
std::string clause_of(const GameState& state, const StoryAction& action);

/// The designer's title, or else one made from its parts.
std::string title_of(const GameState& state, const Objective& objective);
std::string title_of(const GameState& state, const StoryEvent& event);
/// "Attack Roma at (20, 4) with Warrior 5 and Archer 6"
std::string title_of(const GameState& state, const Directive& directive);

/// The text with the value of each variable in place of its `{name}`. Other braces stay.
std::string with_values(const Story& story, std::string_view text);

/// A tile, with the city or camp on it: "Roma at (20, 4)". No tile is "…".
std::string place_words(const GameState& state, Tile tile);

// For the objective's own player: no unit's number, and no title of an objective that it has not
// been set.
std::string title_for_owner(const GameState& state, const Objective& objective);
/// Conditions that must all hold, as a clause for that player.
std::string clause_for(const GameState& state, PlayerId reader,
                       const std::vector<StoryCondition>& conditions);
/// Its `fails_when` as a clause.
std::string failure_for_owner(const GameState& state, const Objective& objective);
/// An option of a choice on one line: "Raze it: it is gone in 3 turns".
std::string option_words(const std::string& text, const std::string& outcome);

}  // namespace hexmarch
