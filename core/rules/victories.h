#pragma once

#include "core/rules/ruleset.h"

namespace hexmarch {

bool is_enabled(const VictoryRules& rules, Victory victory);

/// The first building that wins this victory, if there is one.
BuildingId project_of(const Ruleset& rules, Victory victory);

/// Whether it could be won once it is switched on. Science and culture need a project.
bool has_means_for(const Ruleset& rules, Victory victory);

/// Whether it is switched on and has the means.
bool can_be_won(const Ruleset& rules, Victory victory);

}  // namespace hexmarch
