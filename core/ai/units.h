#pragma once

#include "core/ai/reasoner.h"

namespace hexmarch {

/// False for a unit that is done for the turn, or that can be left at its work or its post.
bool needs_decision(const Reasoner& reasoner, const Unit& unit);

/// An option for each goal that is open to the unit.
std::vector<Option> weigh_goals(const Reasoner& reasoner, const Unit& unit);

/// Where its goals would take a soldier this turn if no enemy were near. `stops` are all that it
/// has.
Tile stop_without_enemies(const Reasoner& reasoner, const Unit& unit,
                          const std::vector<Stop>& stops);

/// The key of every goal that any unit can have, sorted.
std::vector<std::string_view> unit_goals();

}  // namespace hexmarch
