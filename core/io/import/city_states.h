#pragma once

// Another game's city-states, under rules that have them.

#include "core/io/import/stages.h"

namespace hexmarch::foreign {

bool has_city_states(const Ruleset& rules);

/// Whether the rules or Unciv have a city-state of this name, and the rules no such civilization.
bool is_city_state_name(const Ruleset& rules, std::string_view name);

/// Gives the player a kind, by its name if that is known, and a colour if it has none.
void make_city_state(Import& import, PlayerId id);

/// Adds a city-state that begins there. False if the start is for none, or there is no seat or no
/// name left for it.
bool add_city_state_at(Import& import, const StartRecord& start);

}  // namespace hexmarch::foreign
