#pragma once

#include <vector>

#include "core/base/cursor.h"
#include "core/rules/ruleset.h"

namespace hexmarch {

/// What is wrong with a ruleset whose entries each read well: cycles, things that can never be
/// reached, and values that contradict each other. `source` is the JSON that it was read from.
std::vector<Error> lint_rules(const Ruleset& rules, const Cursor& source);

}  // namespace hexmarch
