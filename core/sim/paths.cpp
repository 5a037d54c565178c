#include "core/sim/paths.h"

#include "core/hex/paths.h"
#include "core/model/land.h"
#include "core/sim/effects.h"
#include "core/sim/units.h"

namespace hexmarch {

bool may_enter_land(const Game& game, PlayerId player, UnitTypeId type, PlayerId landlord) {
    if (!landlord) return true;
    const TeamId guest = game.team_of(player);
    const TeamId host = game.team_of(landlord);
    if (guest == host || game.at_war(guest, host)) return true;
    const Relation* relation = game.state().relation(guest, host);
    if (!relation) return false;
    const bool harmless = game.rules()[type].civilian() || game.rules()[type].can(Ability::passage);
    return relation->vassal || relation->has(Treaty::open_borders) ||
           (harmless && relation->has(Treaty::right_of_passage));
}

Walker::Walker(const Game& game, const Knowledge& known, const Unit& unit)
    : game_(game),
      known_(known),
      unit_(unit),
      type_(game.type_of(unit)),
      allowance_(moves_per_turn(game, unit) * move_scale),
      now_(std::min(unit.moves_used, allowance_)),
      embarks_(has_effect(game, unit.owner, Stat::embark)),
      bridges_(has_effect(game, unit.owner, Stat::bridges)) {}

Walker::Place Walker::place(Tile tile) const {
    if (!known_.has_explored(tile)) return {};
    const Ground ground = known_.ground(tile);
    return {ground, true, is_water(game_.rules(), ground), known_.city_owner(tile)};
}

bool Walker::is_barred(const Place& here, const Place& there, Tile to) const {
    if (!there.known) return false;
    const Ruleset& rules = game_.rules();
    if (!can_stand(rules, unit_.type, there.ground, static_cast<bool>(there.city_owner)))
        return true;
    if (there.city_owner && there.city_owner != unit_.owner) return true;

    // A unit that a scenario put where it could not have gone may still find its way out.
    const bool adrift = here.known && rules[here.ground.terrain].deep;
    if (rules[there.ground.terrain].deep && !adrift) return true;
    if (there.water && !type_.sails && !embarks_ && !here.water) return true;
    if (there.ground.owner != game_.map().owner[unit_.at] &&
        !may_enter_land(game_, unit_.owner, unit_.type, there.ground.owner)) {
        return true;
    }

    const Unit* soldier = known_.military(to);
    if (soldier && game_.at_war(unit_.owner, soldier->owner)) return true;
    return type_.civilian() && seizes(to);
}

bool Walker::is_held_by_enemy(Tile tile) const {
    if (!tile) return false;
    if (const City* city = known_.city(tile)) return game_.at_war(unit_.owner, city->owner);
    const Unit* soldier = known_.military(tile);
    return soldier && game_.at_war(unit_.owner, soldier->owner) &&
           game_.type_of(*soldier).sails == type_.sails && !is_embarked(game_, *soldier);
}

int Walker::cost(const Place& here, const Place& there, Edge crossed) const {
    const Ruleset& rules = game_.rules();
    const auto& around = game_.grid().neighbours(crossed.tile);
    if (rules.movement.zones_of_control &&
        (is_held_by_enemy(around[index_of(turned(crossed.side, 1))]) ||
         is_held_by_enemy(around[index_of(turned(crossed.side, -1))]))) {
        return all_moves;
    }
    if (!there.known) return move_scale;

    const PlayerId landlord = there.ground.owner;
    const int toll = landlord && game_.at_war(unit_.owner, landlord) && !type_.sails && !there.water
                         ? std::max(0, with_effects(0, game_, Stat::enemy_move_cost, {landlord}))
                         : 0;
    if (type_.sails) return move_scale;
    if (here.known && here.water != there.water) return all_moves;
    if (there.water) return std::max(1, allowance_ / rules.movement.embarked_moves);

    const auto paved = [](const Place& at) {
        return at.ground.road == Road::intact || at.city_owner;
    };
    const bool river = known_.river(crossed) != Flow::none;
    if (paved(here) && paved(there) && (!river || bridges_)) {
        return rules.movement.road_sixths + toll * move_scale;
    }
    if (type_.can(Ability::ignore_terrain)) return (1 + toll) * move_scale;
    if (river) return all_moves;
    const FeatureId feature = there.ground.feature;
    const int going = std::max(rules.reliefs[there.ground.relief].move_cost,
                               feature ? rules[feature].cover.move_cost : 1);
    return ((there.city_owner ? 1 : going) + toll) * move_scale;
}

std::optional<int> Walker::step(Tile from, Side side, Tile to, int time) const {
    const Place here = place(from);
    const Place there = place(to);
    if (is_barred(here, there, to)) return {};
    // Any move left is enough for one more step, however dear.
    const int left = allowance_ - time % allowance_;
    const int arrival = time + std::min(left, cost(here, there, {from, side}));
    // Only this turn's end must be free: by a later one the others will have moved.
    if (arrival == allowance_ && !can_stop(to)) return {};
    return arrival;
}

bool Walker::seizes(Tile tile) const {
    if (unit_.owner != barbarians && known_.has_camp(tile)) return true;
    const Unit* civilian = known_.civilian(tile);
    return civilian && game_.at_war(unit_.owner, civilian->owner);
}

bool Walker::can_stop(Tile tile) const {
    if (tile == unit_.at) return true;
    const Unit* soldier = known_.military(tile);
    const Unit* civilian = known_.civilian(tile);
    if (type_.civilian()) return !civilian && (!soldier || soldier->owner == unit_.owner);
    return !soldier && (!civilian || civilian->owner == unit_.owner || seizes(tile));
}

std::vector<Stop> Walker::reach() const {
    std::vector<Stop> stops;
    PathSearch search(game_.grid(), unit_.at, now_);
    while (const Tile tile = search.next()) {
        const int time = search.cost(tile);
        const bool seizing = tile != unit_.at && seizes(tile);
        if (can_stop(tile)) stops.push_back({tile, allowance_ - time, seizing});
        if (has_moves_at(time) && !seizing)
            search.expand(tile, std::bind_front(&Walker::step, this));
    }
    return stops;
}

template <class Wanted, class Estimate>
std::optional<Route> Walker::search(Wanted wanted, Estimate estimate, int limit) const {
    PathSearch search(game_.grid(), unit_.at, now_);
    Tile tile;
    while ((tile = search.next()) && !wanted(tile)) {
        // What a unit seizes is never a by-product of going somewhere else.
        if (search.cost(tile) < limit && (tile == unit_.at || !seizes(tile))) {
            search.expand(tile, std::bind_front(&Walker::step, this), estimate);
        }
    }
    if (!tile) return {};
    Route route{search.path_to(tile), (search.cost(tile) + allowance_ - 1) / allowance_, unit_.at};
    for (const Tile on : route.path) {
        if (is_this_turn(search.cost(on)) && can_stop(on)) route.rest = on;
    }
    return route;
}

std::optional<Route> Walker::route_to(Tile goal) const {
    const int quickest = std::min(move_scale, game_.rules().movement.road_sixths);
    return search([goal](Tile tile) { return tile == goal; },
                  [&](Tile tile) { return quickest * game_.grid().distance(tile, goal); },
                  std::numeric_limits<int>::max());
}

std::optional<Route> Walker::route_toward(Tile goal, int distance, int turns) const {
    const auto gap = [&](Tile tile) { return game_.grid().distance(tile, goal) - distance; };
    return search([&](Tile tile) { return gap(tile) <= 0 && can_stop(tile); },
                  [&](Tile tile) { return move_scale * std::max(0, gap(tile)); },
                  turns * allowance_);
}

std::optional<Route> Walker::route_to_nearest(const std::function<bool(Tile)>& wanted,
                                              int turns) const {
    return search(
        std::cref(wanted), [](Tile) { return 0; }, turns * allowance_);
}

}  // namespace hexmarch
