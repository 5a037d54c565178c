#pragma once

#include "core/rules/ruleset.h"

namespace hexmarch {

/// How the second ruleset differs from the first, a line for each table and kind of change, and one
/// for each constant. The AI's weights are one line.
std::vector<std::string> rule_differences(const Ruleset& before, const Ruleset& after);

}  // namespace hexmarch
