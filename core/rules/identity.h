#pragma once

// Which rules these are: how a file names and carries them, and how a report states them.

#include <string>

#include "core/base/cursor.h"
#include "core/rules/built_in.h"
#include "core/rules/ruleset.h"

namespace hexmarch {

/// Sixteen hexadecimal digits over every rule, a scenario's changes included. The AI's weights and
/// personalities say how a player plays and not what it may do, so they are left out.
std::string ruleset_hash(const Ruleset& rules);

/// Whether a file would state the two alike.
bool same_rules(const Ruleset& a, const Ruleset& b);

/// `{"base": "standard-2", "hash": "..."}`
Value ruleset_summary(const Ruleset& rules);

/// The keys by which a file means these rules anywhere: "ruleset" and, unless they would be empty,
/// "mod" and "rules".
Value ruleset_keys(const Ruleset& rules);

/// The rules that those keys of `file` stand for; `unnamed` holds if it has no "ruleset". Rules
/// that were `chosen` outright replace the file's ruleset and mod, and an add-on lies over them.
/// The file's own "rules" and then `overrides` go on top. Fails as a cursor does.
RulesetPtr read_ruleset_keys(const Cursor& file, BuiltInRuleset unnamed, const RulesetPtr& chosen,
                             const Value& overrides = Value::object());

}  // namespace hexmarch
