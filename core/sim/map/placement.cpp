#include "core/sim/map/placement.h"

#include <boost/unordered/unordered_flat_set.hpp>

#include "core/base/sorting.h"
#include "core/model/land.h"
#include "core/sim/economy/rewards.h"
#include "core/sim/effects.h"
#include "core/sim/map/paths.h"
#include "core/sim/map/units.h"

namespace hexmarch {
namespace {

/// A unit counts as trapped in an area of fewer tiles than this that closed borders cut off from
/// home.
constexpr std::size_t room_to_roam = 12;

/// Whether a unit of this type may be put on such ground, were it empty and open.
bool has_footing(const Game& game, const UnitType& type, Tile tile) {
    const Ruleset& rules = game.rules();
    const Ground ground = game.map().ground(tile);
    if (is_impassable(rules, ground) || rules[ground.terrain].deep) return false;
    const bool port = game.at(tile).city && is_coastal(game.state(), tile);
    return type.sails ? port || is_water(rules, ground) : is_land(rules, ground);
}

/// A flood fill from one tile, which expands only as far as each query needs.
class Flood {
public:
    Flood(const Grid& grid, Tile start) : grid_(grid), order_{start}, found_{start} {}

    /// Expands over the steps that `can_step(from, to)` allows until `enough()`. False if it runs
    /// out of tiles first.
    template <class Step, class Enough>
    bool spread(Step can_step, Enough enough) {
        while (!enough()) {
            if (next_ == order_.size()) return false;
            const Tile from = order_[next_++];
            for (const Tile to : grid_.neighbours(from)) {
                if (!to || contains(to) || !can_step(from, to)) continue;
                found_.insert(to);
                order_.push_back(to);
            }
        }
        return true;
    }
    bool contains(Tile tile) const { return found_.contains(tile); }
    const std::vector<Tile>& tiles() const { return order_; }

private:
    const Grid& grid_;
    std::vector<Tile> order_;
    boost::unordered_flat_set<Tile> found_;
    std::size_t next_ = 0;
};

/// Decides which tiles suit one placement.
class PlaceFinder {
public:
    PlaceFinder(const Game& game, const Placement& wanted)
        : game_(game),
          wanted_(wanted),
          type_(game.rules()[wanted.type]),
          embarks_(with_effects(0, game, Stat::embark,
                                {.player = wanted.player, .item = {wanted.type}}) > 0),
          anchored_(wanted.withdraws || has_footing(game, type_, wanted.from)),
          around_(game.grid(), wanted.from) {}

    bool suits(Tile tile) {
        const PlayerId landlord = game_.map().owner[tile];
        if (landlord && game_.team_of(landlord) == wanted_.avoid) return false;
        if (!has_room(game_, wanted_.player, wanted_.type, tile)) return false;
        // A unit that cannot stand on `from`, such as a camp's ship, need not be connected to it.
        // It only needs room to move, and a ship must not be on a lake.
        if (!anchored_) return !(type_.sails && is_lake(tile)) && can_roam(tile, 2);
        const auto crossable = [&](Tile from, Tile to) { return can_cross(from, to); };
        if (!around_.spread(crossable, [&] { return around_.contains(tile); })) return false;
        // A unit with no city to go to accepts a smaller area.
        const bool homeless = wanted_.withdraws && game_.holdings(wanted_.player).cities.empty();
        return can_roam(tile, homeless ? 2 : room_to_roam);
    }

private:
    bool is_lake(Tile tile) const { return game_.rules()[game_.map().terrain[tile]].fresh_water; }

    /// Considers only the ground, since other units move away in time.
    bool can_cross(Tile from, Tile to) const {
        const Ruleset& rules = game_.rules();
        const Ground there = game_.map().ground(to);
        if (is_impassable(rules, there)) return false;
        if (rules[there.terrain].deep && !rules[game_.map().terrain[from]].deep) return false;
        if (is_water(rules, there)) return type_.sails || embarks_ || is_water(game_.state(), from);
        if (!type_.sails) return true;
        return game_.at(to).city && is_open(to) &&
               !game_.at_war(wanted_.player, game_.occupier(to));
    }

    bool is_open(Tile tile) const {
        return may_enter_land(game_, wanted_.player, wanted_.type, game_.map().owner[tile]);
    }

    /// Whether open ground connects `start` to the unit's origin, to its own land, or to `tiles`
    /// tiles.
    bool can_roam(Tile start, std::size_t tiles) const {
        const auto is_home = [&](Tile tile) {
            return anchored_ && (tile == wanted_.from || game_.map().owner[tile] == wanted_.player);
        };
        Flood open(game_.grid(), start);
        return open.spread([&](Tile from, Tile to) { return can_cross(from, to) && is_open(to); },
                           [&] {
                               return open.tiles().size() >= tiles ||
                                      std::ranges::any_of(open.tiles(), is_home);
                           });
    }

    const Game& game_;
    const Placement& wanted_;
    const UnitType& type_;
    bool embarks_;
    bool anchored_;  ///< The unit could stand on `from`, so its tile must be connected to that one.
    Flood around_;
};

/// How exposed a new unit would be to the enemy soldiers that its team sees.
class Exposure {
public:
    Exposure(const Game& game, const Placement& wanted)
        : game_(game), civilian_(game.rules()[wanted.type].civilian()) {
        constexpr int lookout = 6;
        const Knowledge known(game, wanted.player);
        for (const Tile tile : known.occupied_within(wanted.from, wanted.radius + lookout)) {
            const Unit* seen = known.military(tile);
            if (!seen || !game.at_war(wanted.player, seen->owner)) continue;
            Unit rested = *seen;
            rested.moves_used = 0;
            enemies_.push_back(
                {tile, game.type_of(rested).range, Walker(game, known, rested).reach()});
        }
    }

    /// The number of enemies that could attack or capture it there, then the nearness of the
    /// nearest. Lower is safer.
    std::pair<int, int> on(Tile tile) const {
        constexpr int far = 5;
        const Occupants& here = game_.at(tile);
        if (here.city) return {-1, 0};
        if (civilian_ && here.military && !enemies_.empty()) return {0, -1};
        int threats = 0;
        int nearness = 0;
        for (const Enemy& enemy : enemies_) {
            const auto strikes = [&](const Stop& stop) {
                const int range = civilian_ || stop.moves_left == 0 ? 0 : enemy.range;
                return game_.grid().distance(stop.at, tile) <= range;
            };
            threats += std::ranges::any_of(enemy.stops, strikes) ? 1 : 0;
            nearness = std::max(nearness, far - game_.grid().distance(enemy.at, tile));
        }
        return {threats, nearness};
    }

private:
    struct Enemy {
        Tile at;
        int range = 0;
        std::vector<Stop> stops;
    };
    const Game& game_;
    bool civilian_;
    std::vector<Enemy> enemies_;
};

Tile place_at_home(const Game& game, const Unit& unit) {
    std::vector<CityId> cities = game.holdings(unit.owner).cities;
    std::ranges::stable_sort(cities, {},
                             [&](CityId id) { return game.grid().distance(unit.at, game[id].at); });
    for (const CityId id : cities) {
        if (!has_footing(game, game.type_of(unit), game[id].at)) continue;
        const Placement by_city{unit.owner, unit.type, game[id].at, muster_radius};
        if (const Tile tile = place_for(game, by_city)) return tile;
    }
    return {};
}

}  // namespace

bool has_room(const Game& game, PlayerId player, UnitTypeId id, Tile tile) {
    const UnitType& type = game.rules()[id];
    const Occupants& here = game.at(tile);
    return has_footing(game, type, tile) && !(type.civilian() ? here.civilian : here.military) &&
           (!here.owner || here.owner == player) &&
           (!here.camp || !game.kind_of(player).clears_camps) &&
           may_enter_land(game, player, id, game.map().owner[tile]);
}

Tile place_for(const Game& game, const Placement& wanted) {
    PlaceFinder finder(game, wanted);
    const auto suits = [&](Tile tile) { return finder.suits(tile); };
    // The rings widen in steps, as there is nearly always a place close by.
    for (int ring = std::min(wanted.radius, 2);; ring = std::min(wanted.radius, ring * 4)) {
        TileList tiles = game.grid().within(wanted.from, ring);
        if (wanted.safest && !suits(wanted.from)) {
            const Exposure exposure(game, wanted);
            sort_by_costly_key(tiles, [&](Tile tile) { return exposure.on(tile); });
        }
        if (const auto it = std::ranges::find_if(tiles, suits); it != tiles.end()) return *it;
        if (ring == wanted.radius) return {};
    }
}

void displace(Game& game, UnitId id, TeamId avoid) {
    const Unit& unit = game[id];
    Tile to = place_for(game, {.player = unit.owner,
                               .type = unit.type,
                               .from = unit.at,
                               .withdraws = true,
                               .avoid = avoid});
    if (!to) to = place_at_home(game, unit);
    if (to) {
        game.report({.kind = EventKind::moved,
                     .detail = EventDetail::withdrew,
                     .player = unit.owner,
                     .unit = id,
                     .from = unit.at,
                     .at = to});
        exert(game, id, 0);
        game.move_unit(id, to);
        return;
    }
    const bool waits = !game.holdings(unit.owner).cities.empty();
    if (waits) owe_units(game, unit.owner, {.type = unit.type, .name = unit.name});
    game.report({.kind = EventKind::unit_lost,
                 .detail = waits ? EventDetail::waits_for_room : EventDetail::stranded,
                 .player = unit.owner,
                 .unit = id,
                 .at = unit.at});
    game.remove_unit(id);
}

void expel_trespassers(Game& game) {
    std::vector<UnitId> trespassers;
    for (const UnitId id : game.caches().guests) {
        const Unit& unit = game[id];
        if (!may_enter_land(game, unit.owner, unit.type, game.map().owner[unit.at]))
            trespassers.push_back(id);
    }
    for (const UnitId id : trespassers) displace(game, id);
}

void hand_over_unit(Game& game, UnitId id, PlayerId to) {
    const Unit old = game[id];
    if (old.owner == to) return;
    game.report({.kind = EventKind::handed_over,
                 .player = old.owner,
                 .other = to,
                 .unit = id,
                 .at = old.at});
    const PlayerId first = old.lost_by         ? old.lost_by
                           : old.captured_from ? old.captured_from
                                               : old.owner;
    game.change(id, [&](Unit& unit) {
        unit = {.id = id,
                .type = old.type,
                .owner = to,
                .at = old.at,
                .hp = old.hp,
                .experience = old.experience,
                .promotions = old.promotions,
                .level = old.level,
                .extra_charges = old.extra_charges,
                .moves_used = old.moves_used,
                .attacked = old.attacked,
                .draws = old.draws,
                .lost_by = game.team_of(first) == game.team_of(to) ? PlayerId() : first,
                .attacks = old.attacks,
                .name = old.name};
    });
}

void make_way(Game& game, UnitId id) {
    const Unit* unit = game.state().units.find(id);
    if (!unit) return;
    const Occupants here = game.at(unit->at);
    const UnitId other = here.military == id ? here.civilian : here.military;
    const PlayerId host = here.city ? game[here.city].owner
                          : here.camp && game.kind_of(unit->owner).clears_camps ? barbarians
                          : other                                               ? game[other].owner
                                                                                : unit->owner;
    if (host != unit->owner) displace(game, id);
}

}  // namespace hexmarch
