#pragma once

#include "core/rules/ruleset.h"

namespace hexmarch {

/// Scales the costs and the durations to the game's speed, and works out the tables of costs.
void set_pace(Ruleset& rules);

}  // namespace hexmarch
