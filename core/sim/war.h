#pragma once

// Changes to how teams stand, and all that each drags with it.

#include "core/sim/plan.h"

namespace hexmarch {

TeamId master_of(const Game& game, TeamId team);
Set<TeamId> vassals_of(const Game& game, TeamId team);

/// After two teams have made peace: their troops go home, and their vassals make peace too.
void spread_peace(Game& game, TeamId a, TeamId b);
/// The vassal takes on its master's wars and gives up its own.
void subjugate(Game& game, TeamId vassal, TeamId master, bool puppet);
/// Gives two teams the war or peace, treaties and embassies of `wanted`, whatever they had sworn.
void impose_relation(Game& game, const Relation& wanted);

Result<Plan> check(const Game& game, PlayerId player, const order::DeclareWar& order);
Result<Plan> check(const Game& game, PlayerId player, const order::Cancel& order);
void carry_out(Game& game, PlayerId player, const order::DeclareWar& order, const Plan& plan);
void carry_out(Game& game, PlayerId player, const order::Cancel& order, const Plan& plan);

}  // namespace hexmarch
