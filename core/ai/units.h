#pragma once

#include "core/ai/reasoner.h"

namespace hexmarch {

/// False for a unit that is done for the turn, or that can be left at its work or its post.
bool needs_decision(const Reasoner& reasoner, const Unit& unit);

/// An option for each goal that is open to the unit.
std::vector<Option> weigh_goals(const Reasoner& reasoner, const Unit& unit);

/// The key of every goal that any unit can have, sorted.
std::vector<std::string_view> unit_goals();

}  // namespace hexmarch
