#pragma once

// How a person's orders go together with the units that the AI runs for that person.

#include "core/session/step.h"

namespace hexmarch {

/// The order, with what it implies: a direct order takes a unit's role away, and a new role ends
/// what the unit was doing.
std::vector<Order> orders_by_hand(const Game& game, const Order& order);

/// Only workers and explorers are run for a person.
inline bool is_kept_by_people(Role role) {
    return role == Role::none || role == Role::worker || role == Role::explorer;
}

/// The orders of the player whose turn it is, as a step that leaves the AI's place in its list of
/// questions as it is.
Decided step_of(const Game& game, std::vector<Order> orders);

}  // namespace hexmarch
