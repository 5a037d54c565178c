#pragma once

// The speeds of a game. A ruleset holds its costs and durations already scaled to its speed.

#include "editor/kit/fields.h"

namespace hexmarch {

inline constexpr int usual_pace = 100;

/// The quickest first: "Quick, 67%".
std::vector<Choice> speedChoices(const PaceRules& pace);

/// The same rules with every number as it is stated, which is how a form must show and take it.
RulesetPtr atUsualPace(const Ruleset& rules);

}  // namespace hexmarch
