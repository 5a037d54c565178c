#pragma once

// The questions that a civilization asks itself each turn. Each gives the options, or none when
// there is nothing to decide.

#include "core/ai/reasoner.h"

namespace hexmarch::empire {

using Options = std::vector<Option>;

// empire/learning.cpp
Options research(const Reasoner& reasoner);
Options research_options(const Reasoner& reasoner);
Options free_tech(const Reasoner& reasoner);
Options great_person(const Reasoner& reasoner);

// empire/society.cpp
Options policy(const Reasoner& reasoner);
Options civic(const Reasoner& reasoner);
Options religion(const Reasoner& reasoner);

// empire/beliefs.cpp
Options belief(const Reasoner& reasoner);

// empire/city_states.cpp
/// Adds pledges and offers of peace.
void add_city_state_offers(const Reasoner& reasoner, Options& options);

// empire/production.cpp
Options production(const Reasoner& reasoner);
Options production_options(const Reasoner& reasoner, const City& city);
/// What one of those options would build.
Item item_of(const Option& production);

// empire/citizens.cpp
Options focus(const Reasoner& reasoner);

// empire/treasury.cpp
Options thrift(const Reasoner& reasoner);
Options spending(const Reasoner& reasoner);

// empire/roles.cpp
Options role(const Reasoner& reasoner);
Options post(const Reasoner& reasoner);

// empire/promotion.cpp
Options promotion(const Reasoner& reasoner);

// empire/diplomacy.cpp
Options answer(const Reasoner& reasoner);
Options offer(const Reasoner& reasoner);

// empire/dilemma.cpp
Options dilemma(const Reasoner& reasoner);

/// The score of leaving things as they are, which a change must beat.
inline constexpr int indifference = 500;

}  // namespace hexmarch::empire
