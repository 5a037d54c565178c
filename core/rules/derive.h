#pragma once

#include "core/rules/ruleset.h"

namespace hexmarch {

/// Fills in the members of a ruleset and of its entries that no file states, from those that it
/// does.
void derive_rules(Ruleset& rules);

}  // namespace hexmarch
