#pragma once

// A player's stores and what it has to spend.

#include "core/base/breakdown.h"
#include "core/sim/game.h"

namespace hexmarch {

/// Adds to a store and clamps it between 0 and `max_store`.
inline void deposit(int& store, std::int64_t amount) {
    store = static_cast<int>(std::clamp<std::int64_t>(store + amount, 0, max_store));
}

/// `deposit(game, player, &Player::gold, 50)`
template <AnyId I, class Thing>
void deposit(Game& game, I id, int Thing::*store, std::int64_t amount) {
    game.change(id, [&](Thing& thing) { deposit(thing.*store, amount); });
}

Allowed<> can_pay(const Player& player, int gold);

/// The amount of a resource from the player's land and imports, minus its exports.
int resource_supply(const Game& game, PlayerId player, ResourceId resource);
/// `resource_supply` minus what the player has in use, or its store of a resource that is
/// stockpiled. Negative means a shortage.
int spare_resource(const Game& game, PlayerId player, ResourceId resource,
                   Breakdown* why = nullptr);
/// The first of these resources that the player cannot spare, if any.
ResourceId lacking_resource(const Game& game, PlayerId player,
                            const SmallMap<ResourceId, int>& uses);

void add_to_stock(Game& game, PlayerId player, ResourceId resource, std::int64_t amount);
/// A phase of the turn: stores the net supply of each resource that is stockpiled.
void fill_stockpiles(Game& game, PlayerId player);

}  // namespace hexmarch
