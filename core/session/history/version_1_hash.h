#pragma once

// The hashes that histories of version 1 hold. They cover the fields of that version in their
// order, and count positions in the ruleset's tables.

#include <string>
#include <vector>

#include "core/model/game_state.h"

namespace hexmarch {

/// A match hashed the scenario's `rule_changes` with each state, and a replay an empty object.
std::string version_1_hash(const GameState& state, const Value& rule_changes);

/// A replay also has a digest of each field, such as "units.hp"; where the field is in a list, one
/// letter for each entry follows. Gives "units[3].hp" and the like, in the order of the state.
std::vector<std::string> fields_unlike(const SmallMap<std::string, std::string>& digests,
                                       const GameState& state);

}  // namespace hexmarch
