#pragma once

// Orders that a seat lays out while it waits, and that are given when its turn begins.

#include "core/model/game_state.h"
#include "core/model/order.h"

namespace hexmarch::hosting {

/// A city's queue or focus, or the research: plans that no other player can see.
bool can_be_prepared(const Order& order);

/// Adds the order in place of an earlier one about the same thing.
void add_prepared(std::vector<Order>& prepared, const Order& order);

/// Makes a seat's board look as if the order, which is legal there, had been given.
void show_prepared(GameState& board, PlayerId player, const Order& order);

}  // namespace hexmarch::hosting
