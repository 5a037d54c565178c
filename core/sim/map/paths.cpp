#include "core/sim/map/paths.h"

#include "core/hex/paths.h"
#include "core/sim/effects.h"
#include "core/sim/map/units.h"

namespace hexmarch {
namespace {

bool has_costs_of_its_own(const Game& game, const Unit& unit) {
    const auto changes = [&](PromotionId id) {
        return game.rules()[id].stats.contains(Stat::move_cost);
    };
    return game.type_of(unit).stats.contains(Stat::move_cost) ||
           std::ranges::any_of(unit.promotions, changes) ||
           game.holdings(unit.owner).effects.has_for_empire(Stat::move_cost);
}

}  // namespace

bool may_enter_land(const Game& game, PlayerId player, UnitTypeId type, PlayerId landlord) {
    if (!landlord) return true;
    const TeamId guest = game.team_of(player);
    const TeamId host = game.team_of(landlord);
    if (guest == host || game.at_war(guest, host)) return true;
    const Ties& ties = game.caches().ties[guest.index()];
    if (ties.open_land.contains(host)) return true;
    return ties.passage.contains(host) &&
           (game.rules()[type].civilian() || game.rules()[type].can(Ability::passage));
}

Walker::Walker(const Game& game, const Knowledge& known, const Unit& unit)
    : game_(game),
      known_(known),
      unit_(unit),
      type_(game.type_of(unit)),
      enemies_(game.caches().enemies[game.team_of(unit.owner).index()]),
      allowance_(moves_per_turn(game, unit) * move_scale),
      now_(std::min(unit.moves_used, allowance_)),
      road_sixths_(
          std::max(1, game.rules().movement.road_sixths + effect_on_empire(Stat::road_cost))),
      embarks_(bonus_of(game, unit, Stat::embark) > 0),
      crosses_ocean_(bonus_of(game, unit, Stat::ocean) > 0),
      bridges_(effect_on_empire(Stat::bridges) > 0),
      ignores_terrain_(has_ability(game, unit, Ability::ignore_terrain)),
      heeds_zones_(game.rules().movement.zones_of_control &&
                   !has_ability(game, unit, Ability::ignore_zones)),
      clears_camps_(game.kind_of(unit.owner).clears_camps),
      has_own_costs_(game.rules().stats_in_use.contains(Stat::move_cost) &&
                     has_costs_of_its_own(game, unit)),
      slowed_by_rough_(has_ability(game, unit, Ability::slowed_by_rough)) {}

int Walker::effect_on_empire(Stat stat) const {
    return with_effects(0, game_, stat, {unit_.owner});
}

bool Walker::is_enemy(PlayerId other) const {
    return other && enemies_.contains(game_.team_of(other));
}

Walker::Origin Walker::origin(Tile tile, int time) const {
    Origin from{tile, known_.footing(tile), time, allowance_ - time % allowance_};
    if (!heeds_zones_) return from;
    for (const Side side : all_sides) {
        const Tile near = game_.grid().neighbour(tile, side);
        if (near && is_enemy(game_.occupier(near)) && known_.sees(near) && is_held_by_enemy(near)) {
            from.hindered |= 1U << index_of(turned(side, 1)) | 1U << index_of(turned(side, -1));
        }
    }
    return from;
}

bool Walker::passes_city_of(PlayerId host) const {
    switch (passage_) {
        case Passage::own: return host == unit_.owner;
        case Passage::team: return game_.team_of(host) == game_.team_of(unit_.owner);
        case Passage::friends: break;
    }
    return !is_enemy(host);
}

Walker Walker::passing(Passage passage) const {
    Walker other = *this;
    other.passage_ = passage;
    return other;
}

bool Walker::is_barred(const Footing& here, const Footing& there, Tile to) const {
    if (!there.known) return false;
    if (there.impassable || (type_.sails && !there.water && !there.city_owner)) return true;
    if (there.city_owner && !passes_city_of(there.city_owner)) return true;
    // A unit that a scenario put where it could not have gone may still find its way out.
    if (there.deep && !here.deep && !crosses_ocean_) return true;
    if (there.water && !type_.sails && !embarks_ && !here.water) return true;
    if (there.owner && there.owner != unit_.owner &&
        !may_enter_land(game_, unit_.owner, unit_.type, there.owner)) {
        return true;
    }
    if (is_enemy(game_.occupier(to)) && known_.military(to)) return true;
    return type_.civilian() && seizes(to);
}

/// Call this only for a tile on which an enemy is seen.
bool Walker::is_held_by_enemy(Tile tile) const {
    if (known_.city(tile)) return true;
    const Unit* soldier = known_.military(tile);
    return soldier && game_.type_of(*soldier).sails == type_.sails && !is_embarked(game_, *soldier);
}

int Walker::cost(const Origin& from, Side side, const Footing& there) const {
    if ((from.hindered >> index_of(side) & 1) != 0) return all_moves;
    if (!there.known) return move_scale;
    if (type_.sails) return off_road_cost(from, side, 1);
    if (from.footing.known && from.footing.water != there.water) {
        const int landing = there.water ? 0 : bonus_of(game_, unit_, Stat::landing_cost);
        return landing > 0 ? std::min(all_moves, landing * move_scale) : all_moves;
    }
    if (there.water) {
        const int moves =
            game_.rules().movement.embarked_moves + bonus_of(game_, unit_, Stat::embarked_moves);
        return std::max(1, allowance_ / std::max(1, moves));
    }

    const int toll = is_enemy(there.owner)
                         ? std::max(0, with_effects(0, game_, Stat::enemy_move_cost, {there.owner}))
                         : 0;
    const bool river = game_.map().river({from.at, side}) != Flow::none;
    if (from.footing.paved && there.paved && (!river || bridges_)) {
        return road_sixths_ + toll * move_scale;
    }
    if (ignores_terrain_) return (1 + toll) * move_scale;
    if (river || (slowed_by_rough_ && there.going > 1)) return all_moves;
    return off_road_cost(from, side, there.going) + toll * move_scale;
}

int Walker::off_road_cost(const Origin& from, Side side, int moves) const {
    if (!has_own_costs_) return moves * move_scale;
    Situation situation = Situation::of(unit_);
    situation.tile = game_.grid().neighbour(from.at, side);
    Tally tally(nullptr, "");
    tally.add(moves * move_scale, "");
    add_effects(tally, game_, Stat::move_cost, situation, move_scale);
    return std::clamp(tally.finish(), move_scale / 2, all_moves);
}

std::optional<int> Walker::step(const Origin& from, Side side, Tile to) const {
    const Footing there = known_.footing(to);
    if (is_barred(from.footing, there, to)) return {};
    // Any movement left is enough for one more step, whatever it costs.
    const int price = cost(from, side, there);
    const int arrival = from.time + std::min(from.left, price);
    // Only the tile where this turn ends must be free; by later turns other units will have moved.
    if (arrival != allowance_ || can_stop(to)) return arrival;
    // With all its moves in hand, a unit gains nothing by waiting.
    if (from.time == 0 || !can_stop(from.at)) return {};
    return allowance_ + std::min(allowance_, price);
}

std::optional<int> Walker::step(Tile from, Side side, Tile to, int time) const {
    return passing(Passage::friends).step(origin(from, time), side, to);
}

bool Walker::seizes(Tile tile) const {
    if (clears_camps_ && known_.has_camp(tile)) return true;
    return is_enemy(known_.occupier(tile)) && known_.civilian(tile);
}

bool Walker::is_foreign_city(Tile tile) const {
    const PlayerId host = known_.city_owner(tile);
    return host && host != unit_.owner;
}

bool Walker::can_stop(Tile tile) const {
    if (is_foreign_city(tile)) return false;
    return !known_.occupier(tile) || tile == unit_.at || can_join(tile);
}

bool Walker::can_join(Tile occupied) const {
    const Unit* soldier = known_.military(occupied);
    const Unit* civilian = known_.civilian(occupied);
    if (type_.civilian()) return !civilian && (!soldier || soldier->owner == unit_.owner);
    return !soldier && (!civilian || civilian->owner == unit_.owner || seizes(occupied));
}

// The searches are flattened, since their many small helpers cost more to call than to run.
[[gnu::flatten]] std::vector<Stop> Walker::reach() const {
    std::vector<Stop> stops;
    stops.reserve(tiles_within(3));
    PathSearch search(game_.grid(), unit_.at, now_);
    while (const Tile tile = search.next()) {
        const int time = search.cost(tile);
        const bool seizing = tile != unit_.at && seizes(tile);
        if (can_stop(tile)) stops.push_back({tile, allowance_ - time, seizing});
        if (!has_moves_at(time) || seizing) continue;
        const Origin from = origin(tile, time);
        search.expand(tile, [&](Tile, Side side, Tile to, int) {
            const std::optional<int> arrival = step(from, side, to);
            return arrival && is_this_turn(*arrival) ? arrival : std::nullopt;
        });
    }
    return stops;
}

template <class Wanted, class Estimate>
[[gnu::flatten]] std::optional<Route> Walker::search(Wanted wanted, Estimate estimate, int limit,
                                                     int haste) const {
    PathSearch search(game_.grid(), unit_.at, now_);
    Tile tile;
    while ((tile = search.next()) && (!wanted(tile) || is_foreign_city(tile))) {
        const int time = search.cost(tile);
        if (time + std::max(1, estimate(tile) - move_scale) > limit) continue;
        // Never route through a tile where the unit would capture a civilian or clear a camp.
        if (tile != unit_.at && seizes(tile)) continue;
        const Origin from = origin(tile, time);
        search.expand(
            tile, [&](Tile, Side side, Tile to, int) { return step(from, side, to); },
            [&](Tile to) { return estimate(to) * haste / 2; });
    }
    if (!tile) return {};
    Route route{search.path_to(tile), (search.cost(tile) + allowance_ - 1) / allowance_, unit_.at};
    for (const Tile on : route.path) {
        if (is_this_turn(search.cost(on)) && can_stop(on)) route.rest = on;
    }
    const auto is_foreign = [&](Tile on) { return is_foreign_city(on); };
    if (std::ranges::none_of(route.path, is_foreign)) return route;
    // A unit cannot stop in another player's city, so pass through one only if that saves a turn.
    std::optional<Route> detour = passing(Passage::own).search(wanted, estimate, limit, haste);
    return detour && detour->turns <= route.turns ? detour : route;
}

std::optional<Route> Walker::route_to(Tile goal) const {
    const int quickest = std::min(has_own_costs_ ? move_scale / 2 : move_scale, road_sixths_);
    const auto find = [&](const Walker& walker) {
        return walker.search(
            [goal](Tile tile) { return tile == goal; },
            [&](Tile tile) { return quickest * game_.grid().distance(tile, goal); },
            std::numeric_limits<int>::max() / 2);
    };
    for (const Passage passage : {Passage::team, Passage::friends}) {
        Walker walker = passing(passage);
        if (std::optional<Route> route = find(walker)) return route;
        if (!has_moves_at(now_)) continue;
        // If other units block the way, plan from next turn, when they will have moved.
        walker.now_ = allowance_;
        if (std::optional<Route> route = find(walker)) return route;
    }
    return {};
}

std::optional<Route> Walker::route_toward(Tile goal, int distance, int turns) const {
    const auto gap = [&](Tile tile) { return game_.grid().distance(tile, goal) - distance; };
    return search([&](Tile tile) { return gap(tile) <= 0 && can_stop(tile); },
                  [&](Tile tile) { return move_scale * std::max(0, gap(tile)); },
                  turns * allowance_, 3);
}

std::optional<Route> Walker::route_to_nearest(const std::function<bool(Tile)>& wanted,
                                              int turns) const {
    return search(
        std::cref(wanted), [](Tile) { return 0; }, turns * allowance_);
}

}  // namespace hexmarch
