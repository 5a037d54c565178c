#pragma once

// Identifies a ruleset: how files name and store it, and how reports describe it.

#include <string>

#include "core/base/cursor.h"
#include "core/rules/built_in.h"
#include "core/rules/ruleset.h"

namespace hexmarch {

/// Sixteen hexadecimal digits over every rule, a scenario's changes included. The AI's weights and
/// personalities say how a player plays and not what it may do, so they are left out.
std::string ruleset_hash(const Ruleset& rules);

/// Whether the two rulesets would be written identically in a file.
bool same_rules(const Ruleset& a, const Ruleset& b);

/// `{"base": "standard-2", "hash": "..."}`, and "packs" if it was made of any.
Value ruleset_summary(const Ruleset& rules);

/// The keys that identify these rules in a file on any machine: "ruleset", and also "mod" and
/// "rules" unless they would be empty.
Value ruleset_keys(const Ruleset& rules);

/// Reads the rules from those keys of `file`, using `unnamed` if it has no "ruleset". An explicitly
/// `chosen` ruleset replaces the file's ruleset and mod; a chosen add-on is applied over them. The
/// file's own "rules" and then `overrides` go on top. Throws `ReadFailure`.
RulesetPtr read_ruleset_keys(const Cursor& file, BuiltInRuleset unnamed, const RulesetPtr& chosen,
                             const Value& overrides = Value::object());

}  // namespace hexmarch
