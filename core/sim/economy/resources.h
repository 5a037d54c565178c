#pragma once

// A player's stores and what it has to spend.

#include "core/base/breakdown.h"
#include "core/sim/game.h"

namespace hexmarch {

/// Adds to a store, which stays between nothing and the most that a file may state.
inline void deposit(int& store, std::int64_t amount) {
    store = static_cast<int>(std::clamp<std::int64_t>(store + amount, 0, max_store));
}

Result<> can_pay(const Player& player, int gold);

/// What the player's land and deals bring in, less what its deals take.
int resource_supply(const Game& game, PlayerId player, ResourceId resource);
/// That, less what its units take. Below 0 it is short.
int spare_resource(const Game& game, PlayerId player, ResourceId resource,
                   Breakdown* why = nullptr);

}  // namespace hexmarch
