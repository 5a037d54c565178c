#pragma once

// Agreements while they run: what they bind their parties to, their instalments, and what follows
// when one side does not deliver.

#include "core/sim/plan.h"

namespace hexmarch {

/// Records an agreement for the player if any part of it lasts. `terms.give` is the player's side.
void note_agreement(Game& game, PlayerId player, PlayerId with, const Terms& terms);

/// A team that was paid in advance cannot go to war with the payer until the term is over.
Allowed<> check_unpaid(const Game& game, TeamId team, TeamId other);
/// A team cannot cancel anything that it received something in return for.
Allowed<> check_unbound(const Game& game, TeamId team, const order::Cancel& order);

void note_betrayal(Game& game, TeamId breaker, TeamId victim);

/// Ends all dealings between two teams, as war does. The attacker must pay back what it was paid
/// for the remaining turns.
void end_dealings(Game& game, TeamId attacker, TeamId defender);

/// The gold that the player receives from deals this turn. It may arrive a turn before it is paid,
/// but only if the payer can afford it.
std::int64_t collect_instalments(Game& game, PlayerId player);
/// Pays the player's deals from its treasury, oldest first, and defaults on those that it cannot.
void pay_instalments(Game& game, PlayerId player);
/// Ends the player's deals and agreements whose term is over.
void expire_deals(Game& game, PlayerId player);

/// Ends dead players' deals and exports of resources that the giver no longer has, and collects
/// debts.
void uphold_deals(Game& game);

}  // namespace hexmarch
