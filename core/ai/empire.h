#pragma once

// The questions that a civilization asks itself each turn. Each gives the options, or none when
// there is nothing to decide.

#include "core/ai/outlook.h"

namespace hexmarch::empire {

using Options = std::vector<Option>;

// empire/learning.cpp
Options research(const Reasoner& mind);
Options research_options(const Reasoner& mind);
Options free_tech(const Reasoner& mind);
Options great_person(const Reasoner& mind);
Options policy(const Reasoner& mind);
Options civic(const Reasoner& mind);
Options religion(const Reasoner& mind);

// empire/production.cpp
Options production(const Reasoner& mind);
Options production_options(const Reasoner& mind, const City& city);
Options spending(const Reasoner& mind);

// empire/army.cpp
Options promotion(const Reasoner& mind);
Options bombard(const Reasoner& mind, const City& city);

// empire/diplomacy.cpp
Options answer(const Reasoner& mind);
Options offer(const Reasoner& mind);
Options war(const Reasoner& mind);

}  // namespace hexmarch::empire
