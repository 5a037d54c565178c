#pragma once

// The small mod in isles/, and a scene under its rules in which a short script is played.

#include "core/model/game_state.h"
#include "core/mods/import_rules.h"

namespace hexmarch::test {

mods::ModFiles isles();
/// With a unique added to the entry of that name.
mods::ModFiles isles_with(const std::string& entry, const std::string& unique);
RulesetPtr rules_of(const mods::ImportedRules& imported);

GameState generated_world(const RulesetPtr& rules);

/// Holm has its capital of 4 at 2,2 and a town of 2 at 8,2. Row 0 is ocean, row 1 coast and the
/// rest heath. Skerry, at war with it, has a city at 10,7. The script is steps such as
/// "unit guard 4 5; foe guard 5 5; attack 5 5; my hp", and the answer is what its steps say.
std::string play_scene(const RulesetPtr& rules, const std::string& script);

}  // namespace hexmarch::test
