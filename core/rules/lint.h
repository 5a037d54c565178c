#pragma once

#include <vector>

#include "core/base/cursor.h"
#include "core/rules/ruleset.h"

namespace hexmarch {

/// Finds errors in a ruleset whose entries are each valid: cycles, unreachable entries and
/// contradictory values. `source` is the JSON that it was read from.
std::vector<Error> lint_rules(const Ruleset& rules, const Cursor& source);

}  // namespace hexmarch
