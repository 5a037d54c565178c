#pragma once

#include "core/base/breakdown.h"
#include "core/sim/plan.h"

namespace hexmarch {

int moves_per_turn(const Game& game, const Unit& unit, Breakdown* why = nullptr);
int sight_range(const Game& game, const Unit& unit, Breakdown* why = nullptr);
/// 0 for a unit that cannot shoot.
int attack_range(const Game& game, const Unit& unit, Breakdown* why = nullptr);
/// What it regains in a turn of rest where it stands.
int healing_rate(const Game& game, const Unit& unit, Breakdown* why = nullptr);
/// What a unit of this type becomes for this player, if anything.
UnitTypeId upgrade_of(const Game& game, PlayerId player, UnitTypeId type);
/// Whether the player has as many of the type as it may.
bool is_at_limit(const Game& game, PlayerId player, UnitTypeId type);
/// The cost of upgrading the unit, which must have an `upgrade_of`.
int upgrade_cost(const Game& game, const Unit& unit, Breakdown* why = nullptr);
/// The total experience that its next promotion needs.
int experience_needed(const Game& game, const Unit& unit);

/// In sixths of a move.
int moves_left(const Game& game, const Unit& unit);
bool is_embarked(const Game& game, const Unit& unit);
bool can_fortify(const Game& game, const Unit& unit);
Allowed<> can_act(const Game& game, const Unit& unit);

/// Records that the unit has acted: it wakes and loses its fortification, destination and job.
void exert(Game& game, UnitId id, int sixths);

/// Whether a unit of this type can do that work.
bool suits(const UnitType& type, Role role);

void heal_unit(Game& game, UnitId id, int amount);

// Phases of a turn.
void ready_units(Game& game, PlayerId player);
void grant_promotions(Game& game, PlayerId player);
void rest_units(Game& game, PlayerId player);
/// An enemy's improvement can wound the units beside it, but never kills one.
void harm_intruders(Game& game, PlayerId player);

Allowed<Plan> check(const Game& game, PlayerId player, const order::Hold& order);
Allowed<Plan> check(const Game& game, PlayerId player, const order::Assign& order);
Allowed<Plan> check(const Game& game, PlayerId player, const order::Upgrade& order);
Allowed<Plan> check(const Game& game, PlayerId player, const order::Promote& order);
Allowed<Plan> check(const Game& game, PlayerId player, const order::Disband& order);
void carry_out(Game& game, PlayerId player, const order::Hold& order, const Plan& plan);
void carry_out(Game& game, PlayerId player, const order::Assign& order, const Plan& plan);
void carry_out(Game& game, PlayerId player, const order::Upgrade& order, const Plan& plan);
void carry_out(Game& game, PlayerId player, const order::Promote& order, const Plan& plan);
void carry_out(Game& game, PlayerId player, const order::Disband& order, const Plan& plan);

}  // namespace hexmarch
