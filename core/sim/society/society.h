#pragma once

// Policies, civics and the state religion.

#include "core/base/breakdown.h"
#include "core/sim/plan.h"

namespace hexmarch {

/// Gives the policy and its one-time effects, whatever it needs or costs.
void adopt_policy(Game& game, PlayerId player, PolicyId policy);
int policy_cost(const Game& game, PlayerId player, Breakdown* why = nullptr);
/// Whether the policy is available in its tree, ignoring its cost.
bool is_policy_open(const Game& game, PlayerId player, PolicyId policy);
int finished_trees(const Game& game, PlayerId player);

Allowed<Plan> check(const Game& game, PlayerId player, const order::AdoptPolicy& order);
Allowed<Plan> check(const Game& game, PlayerId player, const order::AdoptCivic& order);
Allowed<Plan> check(const Game& game, PlayerId player, const order::AdoptReligion& order);
void carry_out(Game& game, PlayerId player, const order::AdoptPolicy& order, const Plan& plan);
void carry_out(Game& game, PlayerId player, const order::AdoptCivic& order, const Plan& plan);
void carry_out(Game& game, PlayerId player, const order::AdoptReligion& order, const Plan& plan);

}  // namespace hexmarch
