#include "core/sim/map/paths.h"

#include <bit>

#include "core/hex/paths.h"
#include "core/sim/effects.h"
#include "core/sim/map/units.h"

namespace hexmarch {
namespace {

/// A footing as one word, without what only changes the cost of a step.
std::uint64_t kind_of_ground(const Footing& footing) {
    constexpr auto costs = std::bit_cast<std::uint64_t>(Footing{.paved = true, .going = 255}) ^
                           std::bit_cast<std::uint64_t>(Footing{.going = 0});
    return std::bit_cast<std::uint64_t>(footing) | costs;
}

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
      occupants_(game.caches().occupants.data()),
      footings_(game.caches().footings.data()),
      allowance_(moves_per_turn(game, unit) * move_scale),
      now_(std::min(unit.moves_used, allowance_)),
      road_sixths_(
          std::max(1, game.rules().movement.road_sixths + effect_on_empire(Stat::road_cost))),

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

bool Walker::embarks() const {
    return embarks_ ? *embarks_ : embarks_.emplace(bonus_of(game_, unit_, Stat::embark) > 0);
}

bool Walker::crosses_ocean() const {
    return crosses_ocean_ ? *crosses_ocean_
                          : crosses_ocean_.emplace(bonus_of(game_, unit_, Stat::ocean) > 0);
}

bool Walker::has_bridges() const {
    return bridges_ ? *bridges_ : bridges_.emplace(effect_on_empire(Stat::bridges) > 0);
}

bool Walker::is_enemy(PlayerId other) const {
    return other && enemies_.contains(game_.team_of(other));
}

bool Walker::may_enter(PlayerId landlord) const {
    return !landlord || landlord == unit_.owner ||
           may_enter_land(game_, unit_.owner, unit_.type, landlord);
}

int Walker::toll_in(PlayerId landlord) const {
    return is_enemy(landlord)
               ? std::max(0, with_effects(0, game_, Stat::enemy_move_cost, {landlord}))
               : 0;
}

int Walker::cost_afloat() const {
    const int moves =
        game_.rules().movement.embarked_moves + bonus_of(game_, unit_, Stat::embarked_moves);
    return std::max(1, allowance_ / std::max(1, moves));
}

Walker::Origin Walker::origin(Tile tile, int time) const {
    Origin from{tile, known_.footing(tile), time, allowance_ - time % allowance_};
    const Footing& here = from.footing;
    if (here.known && (here.water || !type_.sails) && may_enter(here.owner)) {
        from.plain = kind_of_ground(
            {.known = true, .water = here.water, .deep = here.deep, .owner = here.owner});
    }
    from.toll = toll_in(here.owner);
    if (here.water && !type_.sails) from.afloat = cost_afloat();
    if (!heeds_zones_) return from;
    for (const Side side : all_sides) {
        const Tile near = game_.grid().neighbour(tile, side);
        if (near && is_enemy(occupants_[near.index()].owner) && known_.sees(near) &&
            is_held_by_enemy(near)) {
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

int Walker::earliest_arrival(const Origin& from) const {
    const int cheapest = has_own_costs_ || !from.footing.known ? 1
                         : from.afloat > 0                     ? from.afloat
                         : from.footing.paved                  ? road_sixths_
                                                               : move_scale;
    return from.time + std::min({from.left, cheapest, move_scale});
}

/// Whether nothing stands there, in truth or in memory.
bool Walker::is_vacant(Tile tile) const {
    const Occupants& there = occupants_[tile.index()];
    return !there.owner && !there.camp && known_.fog(tile) != Fog::outdated;
}

/// Whether the step leads to more of the same open ground, with nothing on it. Most do, and such a
/// step is never barred and can end a move.
bool Walker::is_plain(const Origin& from, Tile to) const {
    return kind_of_ground(footings_[to.index()]) == from.plain && known_.has_explored(to) &&
           is_vacant(to);
}

bool Walker::is_barred(const Footing& here, const Footing& there, Tile to) const {
    if (!there.known) return false;
    if (there.impassable || (type_.sails && !there.water && !there.city_owner)) return true;
    if (there.city_owner && !passes_city_of(there.city_owner)) return true;
    // A unit that a scenario put where it could not have gone may still find its way out.
    if (there.deep && !here.deep && !crosses_ocean()) return true;
    if (there.water && !type_.sails && !here.water && !embarks()) return true;
    if (!may_enter(there.owner)) return true;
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
    if (there.water) return from.footing.water ? from.afloat : cost_afloat();

    const int toll = there.owner == from.footing.owner ? from.toll : toll_in(there.owner);
    const bool river = game_.map().river({from.at, side}) != Flow::none;
    if (from.footing.paved && there.paved && (!river || has_bridges())) {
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

int Walker::arrival(const Origin& from, Side side, Tile to) const {
    if (!is_plain(from, to)) return wary_arrival(from, side, to);
    return from.time + std::min(from.left, cost(from, side, footings_[to.index()]));
}

[[gnu::noinline, gnu::flatten]] int Walker::wary_arrival(const Origin& from, Side side,
                                                         Tile to) const {
    const Footing there = known_.footing(to);
    if (is_barred(from.footing, there, to)) return PathSearch::no_way;
    // Any movement left is enough for one more step, whatever it costs.
    const int price = cost(from, side, there);
    const int time = from.time + std::min(from.left, price);
    // Only the tile where this turn ends must be free; by later turns other units will have moved.
    if (time != allowance_ || can_stop(to)) return time;
    // With all its moves in hand, a unit gains nothing by waiting.
    if (from.time == 0 || !can_stop(from.at)) return PathSearch::no_way;
    return allowance_ + std::min(allowance_, price);
}

std::optional<int> Walker::step(Tile from, Side side, Tile to, int time) const {
    const int then = passing(Passage::friends).arrival(origin(from, time), side, to);
    return then == PathSearch::no_way ? std::nullopt : std::optional(then);
}

bool Walker::seizes(Tile tile) const {
    if (is_vacant(tile)) return false;
    if (clears_camps_ && known_.has_camp(tile)) return true;
    return is_enemy(known_.occupier(tile)) && known_.civilian(tile);
}

bool Walker::is_foreign_city(Tile tile) const {
    const PlayerId host = known_.city_owner(tile);
    return host && host != unit_.owner;
}

bool Walker::can_stop(Tile tile) const {
    if (is_vacant(tile)) return true;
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
        const auto this_turn = [&](Side side, Tile to) {
            const int then = arrival(from, side, to);
            return is_this_turn(then) ? then : PathSearch::no_way;
        };
        search.expand_from(tile, earliest_arrival(from), this_turn, [](Tile) { return 0; });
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
        search.expand_from(
            tile, earliest_arrival(from),
            [&](Side side, Tile to) { return arrival(from, side, to); },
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
