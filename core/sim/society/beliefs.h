#pragma once

// Pantheons, and the beliefs of religions.

#include "core/base/breakdown.h"
#include "core/model/order.h"
#include "core/sim/game.h"
#include "core/sim/plan.h"

namespace hexmarch {

inline bool has_beliefs(const Ruleset& rules) {
    return rules.beliefs.size() > 0;
}

int pantheon_cost(const Game& game, Breakdown* why = nullptr);
/// The kinds of which the player has room for another belief. A pantheon must also be paid for.
Set<BeliefKind> beliefs_due(const Game& game, PlayerId player);
bool is_belief_taken(const Game& game, BeliefId belief);
/// The beliefs that the player could adopt now.
std::vector<BeliefId> open_beliefs(const Game& game, PlayerId player);

/// The player's creed becomes that of a religion.
void found_creed(Game& game, PlayerId founder, const std::string& religion);
/// Whether a prophet in this city would make room for two more beliefs.
bool can_enhance(const Game& game, const City& city);
void enhance_creed(Game& game, PlayerId founder);

/// A phase of the turn: counts the cities of the player's religion. The owner of a holy city whose
/// religion has no creed, as a designer may leave it, becomes its founder.
void tend_creed(Game& game, PlayerId player);

Allowed<Plan> check(const Game& game, PlayerId player, const order::AdoptBelief& order);
void carry_out(Game& game, PlayerId player, const order::AdoptBelief& order, const Plan& plan);

}  // namespace hexmarch
