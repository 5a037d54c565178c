#pragma once

#include <string>
#include <vector>

#include "core/rules/ruleset.h"

namespace hexmarch {

/// The questions that an empire asks itself each turn, in the order in which it asks them.
HEXMARCH_ENUM(EmpireTopic, proposal, great_person, policy, civic, state_religion, operation, war,
              offer, promotion, role, post, focus, thrift, spending, free_tech, research,
              production)

/// The goals that could be chosen on a topic. Empty for the state religion, which has any name.
std::vector<std::string> topic_goals(EmpireTopic topic, const Ruleset& rules);

}  // namespace hexmarch
