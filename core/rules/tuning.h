#pragma once

// The ruleset as a flat list of tunable values, and changes to them as a merge patch.

#include <filesystem>
#include <string>
#include <vector>

#include "core/rules/ruleset.h"

namespace hexmarch {

/// A number or a switch anywhere in the ruleset, or a word among its constants.
struct Rule {
    std::string path;               ///< "wonders.pyramids.effects[0].amount"
    std::vector<std::string> keys;  ///< The path split into parts, with list indices as digits.
    std::string stat;               ///< What an effect changes, if the rule is part of one.
    Value value;
    Value before;  ///< Null if there was no such rule.
};

/// Lists the rules in the order of the ruleset's files; an entry's defaults follow its stated
/// values.
std::vector<Rule> list_rules(const Ruleset& now, const Ruleset& before);

/// The merge patch that sets a listed rule to this value. If the rule is in a list, the patch holds
/// the whole list, as merge patches must.
Value patch_for_rule(const Ruleset& rules, const Rule& rule, Value value);

/// The smallest merge patch that turns `before` into `now`.
Value rule_changes(const Ruleset& before, const Ruleset& now);

/// A file that holds one merge patch.
Result<Value> open_patch(const std::filesystem::path& path);

}  // namespace hexmarch
