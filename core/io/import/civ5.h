#pragma once

#include "core/io/scenario.h"

namespace hexmarch::civ5 {

/// Whether the bytes begin as a Civilization V map does.
bool recognises(std::string_view bytes);

/// A well formed state from a .Civ5Map, and a count of all that could not come along unchanged.
Result<Opened> import_map(std::string_view bytes, std::string_view name, const RulesetPtr& rules,
                          const Value& overrides);

}  // namespace hexmarch::civ5
