#pragma once

// The turn of a city-state, its part in a civilization's turn, and the orders that court it.

#include "core/model/order.h"
#include "core/sim/game.h"
#include "core/sim/plan.h"

namespace hexmarch {

/// Each city-state that the player has newly met greets it.
void greet_city_states(Game& game, PlayerId player);
/// What a declaration of war on a city-state costs the attacker's team, with it and the others.
void note_aggression(Game& game, TeamId attacker, PlayerId city_state);
/// A city-state agrees only to a plain peace, and not while its ally fights on.
Allowed<> check_city_state_terms(const Game& game, PlayerId city_state, PlayerId other,
                                 const Terms& terms);

// Phases of a turn.
/// For a civilization: influence drifts, quests are judged and set, and soldiers are given.
void attend_city_states(Game& game, PlayerId player);
/// For a city-state: it learns what most civilizations know, and follows its ally in war and peace.
void follow_the_world(Game& game, PlayerId city_state);

Allowed<Plan> check(const Game& game, PlayerId player, const order::GiveGold& order);
Allowed<Plan> check(const Game& game, PlayerId player, const order::GiveUnit& order);
Allowed<Plan> check(const Game& game, PlayerId player, const order::Protect& order);
void carry_out(Game& game, PlayerId player, const order::GiveGold& order, const Plan& plan);
void carry_out(Game& game, PlayerId player, const order::GiveUnit& order, const Plan& plan);
void carry_out(Game& game, PlayerId player, const order::Protect& order, const Plan& plan);

}  // namespace hexmarch
