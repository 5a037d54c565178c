#pragma once

// The ruleset as a flat list of things to turn, and the turns made as a merge patch.

#include <filesystem>
#include <string>
#include <vector>

#include "core/rules/ruleset.h"

namespace hexmarch {

/// A number or a switch anywhere in the ruleset, or a word among its constants.
struct Rule {
    std::string path;               ///< "wonders.pyramids.effects[0].amount"
    std::vector<std::string> keys;  ///< The same in parts, a place in a list in digits.
    std::string stat;               ///< What an effect changes, if the rule is part of one.
    Value value;
    Value before;  ///< Null if there was no such rule.
};

/// In the order of the ruleset's files, each entry's defaults after what it states.
std::vector<Rule> list_rules(const Ruleset& now, const Ruleset& before);

/// The merge patch that gives a listed rule this value. It carries the whole of a list, as such a
/// patch must.
Value patch_for_rule(const Ruleset& rules, const Rule& rule, Value value);

/// The smallest merge patch that makes `now` of `before`.
Value rule_changes(const Ruleset& before, const Ruleset& now);

/// A file that holds one merge patch.
Result<Value> open_patch(const std::filesystem::path& path);

}  // namespace hexmarch
