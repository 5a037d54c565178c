#pragma once

// Who serves in which operation, and who is free.

#include "core/ai/strength.h"

namespace hexmarch::operations {

inline bool is_campaign(const Operation& operation) {
    return operation.kind == OperationKind::take_city || operation.kind == OperationKind::landing;
}

/// Whether a scenario has ordered it, so that it is not given up.
inline bool is_ordered(const Operation& operation) {
    return operation.directive || operation.objective;
}

/// The soldiers and warships of its force that are left.
Soldiers soldiers_of(const Reasoner& reasoner, const Operation& operation);

/// The power that it wants and does not have.
int shortfall_of(const Reasoner& reasoner, const Operation& operation);

/// The units that it could draft, nearest to its goal first.
Soldiers recruits_for(const Reasoner& reasoner, const Operation& operation);

/// The running operation of this kind with this goal, if there is one.
const Operation* find_running(const Reasoner& reasoner, OperationKind kind, Tile goal);

/// A running operation that marches on one of this rival's cities, if there is one.
const Operation* campaign_against(const Reasoner& reasoner, PlayerId rival);

/// Whether a defence lacks the soldiers to hold a city that an army has come to.
bool is_home_in_danger(const Reasoner& reasoner);
/// Whether a defence against an enemy, or against its only rival, lacks most of its force.
bool is_home_short_of_soldiers(const Reasoner& reasoner);

/// Whether enough of the force stands at the rally point to go on.
bool is_gathered(const Reasoner& reasoner, const Operation& operation);

/// Whether the next tile of its route lies in land that only a war would open.
bool waits_at_border(const Reasoner& reasoner, const Operation& operation);

/// The power that it takes to overcome a city and the soldiers known to be near it.
int power_to_take(const Reasoner& reasoner, Tile city);
/// The melee units that a campaign of its size should have.
int stormers_needed(const Reasoner& reasoner, const Operation& campaign);

/// A new operation, with an id that none in memory has.
Operation new_operation(const Reasoner& reasoner, OperationKind kind, Tile goal);

/// The option of starting or changing one operation.
Option planned(std::string_view goal, const Score& score, std::string why, Operation operation);

/// The option of ending it.
Option ending(const Reasoner& reasoner, Operation operation, Setback setback, std::string why);

}  // namespace hexmarch::operations
