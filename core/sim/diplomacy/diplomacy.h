#pragma once

// Agreements: one player proposes, and the other answers in its own turn.

#include "core/sim/plan.h"

namespace hexmarch {

/// Carries out an agreement that has passed its checks.
void conclude(Game& game, PlayerId proposer, PlayerId addressee, const Terms& terms);

/// A phase of the turn: unanswered proposals lapse, and the player's finished deals end.
void expire_agreements(Game& game, PlayerId player);

Allowed<Plan> check(const Game& game, PlayerId player, const order::Propose& order);
Allowed<Plan> check(const Game& game, PlayerId player, const order::Answer& order);
void carry_out(Game& game, PlayerId player, const order::Propose& order, const Plan& plan);
void carry_out(Game& game, PlayerId player, const order::Answer& order, const Plan& plan);

}  // namespace hexmarch
