#pragma once

// From a ruleset's JSON to its tables of indices.

#include <vector>

#include "core/rules/base_rules.h"
#include "core/rules/ruleset.h"

namespace hexmarch {

/// Compiles `base` with a scenario's merge patch applied.
Result<RulesetPtr> compile_rules(std::shared_ptr<const BaseRules> base,
                                 Value patch = Value::object());

/// Everything wrong with a complete ruleset; `compile_rules` stops at the first.
std::vector<Error> ruleset_errors(const Value& json);

}  // namespace hexmarch
