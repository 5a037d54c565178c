#pragma once

// Changes to the relations between teams, and their side effects.

#include "core/sim/plan.h"

namespace hexmarch {

TeamId master_of(const Game& game, TeamId team);
Set<TeamId> vassals_of(const Game& game, TeamId team);

Relation without_vassalage(Relation relation);

/// Applies a peaceful relation, reports what has ended, and sends home units that may no longer
/// stay.
void change_relation(Game& game, const Relation& after);

/// The team alone goes to war, unless it is at war already or has sworn peace. True if it did.
bool join_war(Game& game, TeamId team, TeamId enemy, WarTie why);
/// Makes peace between just these two, unless their war is permanent.
void end_war(Game& game, TeamId a, TeamId b);
/// After two teams have made peace: their troops go home, and their vassals make peace too.
void spread_peace(Game& game, TeamId a, TeamId b);
/// Whether a vassal and its would-be master could join each other's wars without breaking a peace
/// or a paid agreement.
bool can_share_wars(const Game& game, TeamId vassal, TeamId master);
/// Makes `vassal` subject to `master`. Each joins the other's wars.
void subjugate(Game& game, TeamId vassal, TeamId master, bool puppet);
/// Gives two teams the war or peace, treaties and embassies of `wanted`, overriding any earlier
/// commitments. `first` is the attacker in a war. Their masters and vassals follow.
void impose_relation(Game& game, TeamId first, const Relation& wanted);
/// Makes peace between the two if need be, ends any vassalage that stands in the way, and
/// subjugates.
void impose_vassalage(Game& game, TeamId vassal, TeamId master, bool puppet);

/// Draws each vassal into its master's wars. One goes free if that would break a peace of its own,
/// or if its master is dead.
void uphold_vassalage(Game& game);

Allowed<Plan> check(const Game& game, PlayerId player, const order::DeclareWar& order);
Allowed<Plan> check(const Game& game, PlayerId player, const order::Cancel& order);
void carry_out(Game& game, PlayerId player, const order::DeclareWar& order, const Plan& plan);
void carry_out(Game& game, PlayerId player, const order::Cancel& order, const Plan& plan);

}  // namespace hexmarch
