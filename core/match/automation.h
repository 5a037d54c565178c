#pragma once

// When a unit that the AI runs for a person stops, and asks that person for orders.

#include "core/match/seat_news.h"

namespace hexmarch {

/// Whether the AI found nothing for the unit to do.
bool finds_no_work(const Decided& decided);

/// The seat's automated units that its fresh news tells of a blow against, with the damage to each.
SmallMap<UnitId, int> attacked_while_automated(const Game& game, const SeatNews& news);

/// The orders that leave a unit without a role and without anything to do.
std::vector<Order> orders_to_release(UnitId unit);

}  // namespace hexmarch
