#pragma once

// What a player could order now. A move is listed only as far as the unit gets this turn, a queue
// only with one item, and a proposal only with one term; longer ones are legal too.

#include "core/view/player_view.h"

namespace hexmarch {

/// Orders worth checking: every legal one of the kinds above is among them.
std::vector<Order> conceivable_orders(const PlayerView& view, const Unit& own);
std::vector<Order> conceivable_orders(const PlayerView& view, const City& own);
/// The orders that concern no unit or city.
std::vector<Order> conceivable_orders(const PlayerView& view);

/// Those of `orders` that would be accepted.
std::vector<Order> legal_among(const PlayerView& view, std::vector<Order> orders);

}  // namespace hexmarch
