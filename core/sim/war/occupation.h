#pragma once

// A city after its conquest: its resistance, and its life as a puppet.

#include "core/model/order.h"
#include "core/sim/game.h"
#include "core/sim/plan.h"

namespace hexmarch {

inline bool is_resisting(const Game& game, const City& city) {
    return game.turn() < city.resists_until;
}

/// The city that has just been taken begins to resist, and its new owner is asked about its fate.
void occupy_city(Game& game, CityId id);
/// Does nothing if the player no longer has a city there.
void decide_fate(Game& game, PlayerId player, Tile city, CityFate fate);

/// A phase of the turn: each puppet with nothing in hand begins the cheapest building.
void govern_puppets(Game& game, PlayerId player);

Allowed<Plan> check(const Game& game, PlayerId player, const order::Annex& order);
void carry_out(Game& game, PlayerId player, const order::Annex& order, const Plan& plan);

}  // namespace hexmarch
