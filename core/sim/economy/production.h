#pragma once

#include "core/base/breakdown.h"
#include "core/sim/plan.h"

namespace hexmarch {

int item_cost(const Ruleset& rules, Item item);
bool is_bought_with_faith(const Ruleset& rules, Item item);
/// Built or razed, anywhere.
bool is_wonder_taken(const Game& game, BuildingId wonder);
/// Whether the land around the city is what the building needs.
Result<> has_site_for(const Game& game, const City& city, BuildingId building);
/// Whether the city could work on the item now, or once the buildings `ahead` stand.
Result<> can_build(const Game& game, const City& city, Item item,
                   const Set<BuildingId>& ahead = {});
/// That, or it is in the queue already and waits there, or is about to give way to its successor.
Result<> can_queue(const Game& game, const City& city, Item item, const Set<BuildingId>& ahead);

/// What a turn with this much production puts into the item.
int build_rate(const Game& game, const City& city, Item item, int production,
               Breakdown* why = nullptr);
/// In gold, or in faith for a unit that has a faith cost.
int purchase_price(const Game& game, const City& city, Item item, Breakdown* why = nullptr);

/// Works on the item in hand. An obsolete unit first gives way to its successor, and what can no
/// longer be built is dropped; the player is told of both.
void advance_production(Game& game, CityId id, int production);
/// A phase of the turn: a queued unit waits while it lacks its resource, or settlers to spare.
void note_waiting_units(Game& game, PlayerId player);
/// Puts the building up and gives its gifts. Other teams that were building a wonder are paid.
void finish_building(Game& game, CityId id, BuildingId building);

Result<Plan> check(const Game& game, PlayerId player, const order::SetQueue& order);
Result<Plan> check(const Game& game, PlayerId player, const order::Buy& order);
void carry_out(Game& game, PlayerId player, const order::SetQueue& order, const Plan& plan);
void carry_out(Game& game, PlayerId player, const order::Buy& order, const Plan& plan);

}  // namespace hexmarch
