#pragma once

// What the form's lists and searches offer.

#include "core/experiments/design/experiment.h"
#include "core/experiments/record/measures.h"
#include "core/rules/tuning.h"

namespace hexmarch {

/// A state with the experiment's rules and seats. `chosen` is as for `rules_of`.
GameState sampleStart(const experiments::Experiment& experiment, const RulesetPtr& chosen);

/// The fields of a player that are worth a suggestion, with `prefix` before each key.
std::vector<Rule> playerFields(const std::string& prefix);
/// The words that such a field takes. Empty for a number.
std::vector<std::string> wordsForField(const Ruleset& rules, std::string_view field);

/// All that a variant can set: the rules, and the fields of each seat's player.
std::vector<Rule> variantKeys(const GameState& start);
std::vector<Rule> aiWeights(const Ruleset& rules);
std::vector<Rule> policyTrees(const Ruleset& rules);
/// What can be banned or granted, as "wonders.pyramids".
std::vector<Rule> givableEntries(const Ruleset& rules);

/// The standard measures, and those of the experiment's own that can be read.
std::vector<experiments::Measure> measuresOffered(const experiments::Experiment& experiment,
                                                  const GameState& start);

}  // namespace hexmarch
