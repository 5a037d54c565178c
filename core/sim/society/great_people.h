#pragma once

// How great people and prophets are earned, and what they and missionaries are spent on.

#include "core/sim/economy/ledger.h"
#include "core/sim/plan.h"

namespace hexmarch {

/// The points, or for a prophet the faith, that the player's next one of this type takes.
int great_person_cost(const Game& game, PlayerId player, UnitTypeId type);
int great_person_rate(const Game& game, const Ledger& ledger, UnitTypeId type,
                      Breakdown* why = nullptr);

/// Experience won against other civilizations counts toward a general.
void earn_general_points(Game& game, const Unit& fighter, int experience);
void advance_great_people(Game& game, const Ledger& ledger);

/// The unit has used its ability, and goes if that was the last time.
void spend_charge(Game& game, UnitId unit);

Allowed<Plan> check(const Game& game, PlayerId player, const order::UseAbility& order);
Allowed<Plan> check(const Game& game, PlayerId player, const order::TakeGreatPerson& order);
void carry_out(Game& game, PlayerId player, const order::UseAbility& order, const Plan& plan);
void carry_out(Game& game, PlayerId player, const order::TakeGreatPerson& order, const Plan& plan);

}  // namespace hexmarch
