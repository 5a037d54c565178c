#pragma once

#include "core/base/breakdown.h"
#include "core/sim/plan.h"

namespace hexmarch {

/// As the rules list it, and as it is in one city.
int item_cost(const Ruleset& rules, Item item);
int item_cost(const Game& game, const City& city, Item item, Breakdown* why = nullptr);
bool is_bought_with_faith(const Ruleset& rules, Item item);
/// Whether the wonder has been built anywhere, even if it was later razed.
bool is_wonder_taken(const Game& game, BuildingId wonder);
/// Whether the land around the city is what the building needs.
Allowed<> has_site_for(const Game& game, const City& city, BuildingId building);
/// Whether the city could work on the item now, or once the buildings `ahead` stand.
Allowed<> can_build(const Game& game, const City& city, Item item,
                    const Set<BuildingId>& ahead = {});
/// Like `can_build`, but also accepts an item that is already waiting in the queue or is about to
/// be replaced by its successor.
Allowed<> can_queue(const Game& game, const City& city, Item item, const Set<BuildingId>& ahead);

/// The progress that one turn with this much production adds to the item.
int build_rate(const Game& game, const City& city, Item item, int production,
               Breakdown* why = nullptr);
/// The price in gold, or in faith for a unit that has a faith cost.
int purchase_price(const Game& game, const City& city, Item item, Breakdown* why = nullptr);

/// Works on the city's current item. An obsolete unit is first replaced by its successor, and
/// anything that can no longer be built is dropped; the player is told of both.
void advance_production(Game& game, CityId id, int production);
/// A phase of the turn: marks queued units as waiting while their resource is lacking, or, for
/// settlers, while the city is too small or the empire too unhappy.
void note_waiting_units(Game& game, PlayerId player);
/// A phase of the turn: gives each city the automatic buildings that it could build, and those that
/// an effect says it has.
void raise_free_buildings(Game& game, PlayerId player);

enum class Obtained : bool { at_cost, free };
/// Adds the building and grants its one-time effects. Other teams building the same wonder are
/// compensated.
void finish_building(Game& game, CityId id, BuildingId building, Obtained how = Obtained::at_cost);

Allowed<Plan> check(const Game& game, PlayerId player, const order::SetQueue& order);
Allowed<Plan> check(const Game& game, PlayerId player, const order::Buy& order);
void carry_out(Game& game, PlayerId player, const order::SetQueue& order, const Plan& plan);
void carry_out(Game& game, PlayerId player, const order::Buy& order, const Plan& plan);

}  // namespace hexmarch
