#pragma once

// The questions that a civilization asks itself each turn. Each gives the options, or none when
// there is nothing to decide.

#include "core/ai/reasoner.h"

namespace hexmarch::empire {

using Options = std::vector<Option>;

// empire/learning.cpp
Options research(const Reasoner& mind);
Options research_options(const Reasoner& mind);
Options free_tech(const Reasoner& mind);
Options great_person(const Reasoner& mind);

// empire/society.cpp
Options policy(const Reasoner& mind);
Options civic(const Reasoner& mind);
Options religion(const Reasoner& mind);

// empire/production.cpp
Options production(const Reasoner& mind);
Options production_options(const Reasoner& mind, const City& city);

// empire/treasury.cpp
Options focus(const Reasoner& mind);
Options thrift(const Reasoner& mind);
Options spending(const Reasoner& mind);

// empire/roles.cpp
Options role(const Reasoner& mind);
Options post(const Reasoner& mind);

// empire/army.cpp
Options promotion(const Reasoner& mind);
Options bombard(const Reasoner& mind, const City& city);

// empire/war.cpp
Options campaign(const Reasoner& mind);
Options war(const Reasoner& mind);

// empire/diplomacy.cpp
Options answer(const Reasoner& mind);
Options offer(const Reasoner& mind);

/// The score of leaving things as they are, which a change must beat.
inline constexpr int indifference = 500;

}  // namespace hexmarch::empire
