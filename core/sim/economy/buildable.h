#pragma once

// The parts of "can this be built?" that the queue also asks by themselves.

#include "core/sim/economy/production.h"

namespace hexmarch {

bool is_obsolete(const Game& game, PlayerId player, UnitTypeId id);
/// Checks the unit's requirements that a city may lack only for a while. A queued unit waits for
/// them.
Allowed<> has_means_for(const Game& game, const City& city, UnitTypeId id);
/// Like `can_build`, but also for what is not had by production.
Allowed<> can_raise(const Game& game, const City& city, UnitTypeId id);
Allowed<> can_erect(const Game& game, const City& city, BuildingId id,
                    const Set<BuildingId>& ahead);
/// A wonder and those that replace it are one wonder.
BuildingId original_of(const Ruleset& rules, BuildingId wonder);

}  // namespace hexmarch
