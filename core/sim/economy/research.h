#pragma once

#include "core/base/breakdown.h"
#include "core/sim/plan.h"

namespace hexmarch {

/// Whether the player lacks the tech, knows all its prerequisites and is not banned from it.
bool can_research(const Game& game, PlayerId player, TechId tech);

/// What a turn with this much science puts into a tech, in hundredths: the science, the bank, and
/// the diffusion bonus on both.
std::int64_t research_gain(const Game& game, PlayerId player, TechId tech, int science,
                           Breakdown* why = nullptr);

/// Turns to finish a tech with this much science each; nothing if it never would.
std::optional<int> turns_to_learn(const Game& game, PlayerId player, TechId tech, int science);

/// Spends a turn's science. What is left over, or has no tech to go to, is banked without a bonus.
void advance_research(Game& game, PlayerId player, int science);

/// Gives the tech to the player's whole team.
void learn(Game& game, PlayerId player, TechId tech);

void learn_from_conquest(Game& game, PlayerId winner, PlayerId loser, int city_size);

/// Adds to what goes into the next tech.
void bank_science(Game& game, PlayerId player, std::int64_t science);

Allowed<Plan> check(const Game& game, PlayerId player, const order::Research& order);
Allowed<Plan> check(const Game& game, PlayerId player, const order::TakeFreeTech& order);
void carry_out(Game& game, PlayerId player, const order::Research& order, const Plan& plan);
void carry_out(Game& game, PlayerId player, const order::TakeFreeTech& order, const Plan& plan);

}  // namespace hexmarch
