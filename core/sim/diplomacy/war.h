#pragma once

// Changes to how teams stand, and all that each drags with it.

#include "core/sim/plan.h"

namespace hexmarch {

TeamId master_of(const Game& game, TeamId team);
Set<TeamId> vassals_of(const Game& game, TeamId team);

Relation without_vassalage(Relation relation);

/// Puts a relation at peace in force, tells what has ended, and sends the unwelcome home.
void change_relation(Game& game, const Relation& after);

/// After two teams have made peace: their troops go home, and their vassals make peace too.
void spread_peace(Game& game, TeamId a, TeamId b);
/// Whether a vassal and its would-be master could take on each other's wars and break no oath.
bool can_share_wars(const Game& game, TeamId vassal, TeamId master);
/// Each of the two takes on the other's wars.
void subjugate(Game& game, TeamId vassal, TeamId master, bool puppet);
/// Gives two teams the war or peace, treaties and embassies of `wanted`, whatever they had sworn.
/// `first` is the attacker in a war. Their masters and vassals follow.
void impose_relation(Game& game, TeamId first, const Relation& wanted);

/// Draws each vassal into its master's wars. One goes free if that would break a peace of its own,
/// or if its master is dead.
void uphold_vassalage(Game& game);

Result<Plan> check(const Game& game, PlayerId player, const order::DeclareWar& order);
Result<Plan> check(const Game& game, PlayerId player, const order::Cancel& order);
void carry_out(Game& game, PlayerId player, const order::DeclareWar& order, const Plan& plan);
void carry_out(Game& game, PlayerId player, const order::Cancel& order, const Plan& plan);

}  // namespace hexmarch
