#pragma once

// Agreements while they run: what they bind their parties to, their instalments, and what follows
// when one side does not deliver.

#include "core/sim/plan.h"

namespace hexmarch {

/// The player keeps an agreement on record, if any of it lasts. `terms.give` is its own side.
void note_agreement(Game& game, PlayerId player, PlayerId with, const Terms& terms);

/// A team that was paid in advance cannot go to war with the payer until the term is over.
Result<> check_unpaid(const Game& game, TeamId team, TeamId other);
/// Nor can a team cancel what it got anything for.
Result<> check_unbound(const Game& game, TeamId team, const order::Cancel& order);

void note_betrayal(Game& game, TeamId breaker, TeamId victim);

/// Ends all that runs between two teams, as a war does. The attacker owes back what it was paid
/// for the turns that were left.
void end_dealings(Game& game, TeamId attacker, TeamId defender);

/// The gold that reaches the player from its deals this turn. It may come a turn before its payer
/// pays it, but only from a payer who can.
std::int64_t collect_instalments(Game& game, PlayerId player);
/// Pays the player's deals from its treasury, oldest first, and defaults on those that it cannot.
void pay_instalments(Game& game, PlayerId player);
/// Ends the player's deals and agreements whose term is over.
void expire_deals(Game& game, PlayerId player);

/// Ends the deals of the dead and the exports that have no source, and collects debts.
void uphold_deals(Game& game);

}  // namespace hexmarch
