#include "core/sim/map/movement.h"

#include "core/sim/effects.h"
#include "core/sim/map/camps.h"
#include "core/sim/map/discoveries.h"
#include "core/sim/map/paths.h"
#include "core/sim/map/placement.h"
#include "core/sim/map/units.h"
#include "core/sim/recollection.h"
#include "core/sim/story/annals.h"

namespace hexmarch {
namespace {

constexpr std::size_t trail_length = 3;

/// Who gets a civilian that `captor` takes: its first owner if the captor is that one's ally.
PlayerId rightful_owner(const Game& game, const Unit& civilian, PlayerId captor) {
    const PlayerId first = civilian.captured_from;
    if (!first || !game.is_alive(first) || game.kind_of(captor).ransoms) return captor;
    if (game.team_of(first) == game.team_of(captor)) return first;
    const Relation* relation = game.state().relation(game.team_of(first), game.team_of(captor));
    return relation && (relation->vassal || relation->has(Treaty::defensive_pact)) ? first : captor;
}

void capture_civilian(Game& game, UnitId id, PlayerId captor) {
    Unit civilian = game[id];
    const PlayerId loser = civilian.owner;
    const PlayerId owner = rightful_owner(game, civilian, captor);
    game.report({.kind = EventKind::civilian_captured,
                 .player = captor,
                 .other = loser,
                 .unit = id,
                 .at = civilian.at});
    note_deed(game, game.team_of(loser), captor, Deed::seized_civilian);
    if (!civilian.lost_by)
        civilian.lost_by = civilian.captured_from ? civilian.captured_from : loser;
    if (game.team_of(civilian.lost_by) == game.team_of(owner)) civilian.lost_by = {};
    civilian.owner = owner;
    civilian.captured_from = game.kind_of(owner).ransoms ? loser : PlayerId();
    civilian.trail.clear();
    // Clear the role for a human owner, or the unit would move off on its own.
    if (game[owner].control == Control::human) {
        civilian.role = Role::none;
        civilian.target = {};
    }
    game.change(id, [&](Unit& unit) { unit = std::move(civilian); });
    exert(game, id, all_moves);
}

/// The enemy soldiers that the unit's team sees, within the unit's sight of `centre`.
std::ptrdiff_t enemies_in_sight(const Game& game, const Unit& unit, Tile centre) {
    const Knowledge known(game, unit.owner);
    return std::ranges::count_if(known.occupied_within(centre, sight_range(game, unit), unit.owner),
                                 [&](Tile tile) {
                                     const Unit* other = known.military(tile);
                                     return other && game.at_war(unit.owner, other->owner);
                                 });
}

/// A journey lasts more than one turn, and ends where a new enemy comes into sight.
enum class Errand : std::uint8_t { short_walk, journey };
enum class WalkEnd : std::uint8_t { arrived, fell_short, halted };

WalkEnd follow(Game& game, UnitId id, std::span<const Tile> path, Errand errand) {
    const Tile start = game[id].at;
    const PlayerId player = game[id].owner;
    WalkEnd end = path.empty() ? WalkEnd::arrived : WalkEnd::fell_short;
    // A unit can pass through others but not share their tiles, so it moves in hops between tiles
    // where it can stop.
    Tile passing = start;
    TileList crossed;
    int time = 0;
    for (const Tile to : path) {
        const Walker walker(game, Knowledge::total(game), game[id]);
        if (passing == start) time = walker.now();
        if (end == WalkEnd::halted || !walker.has_moves_at(time)) break;
        const std::optional<int> arrival =
            walker.step(passing, game.grid().side_toward(passing, to), to, time);
        const bool last = to == path.back();
        if (!arrival || !walker.is_this_turn(*arrival) || (!last && walker.seizes(to))) break;
        passing = to;
        time = *arrival;
        if (!walker.can_stop(to)) {
            crossed.push_back(to);
            continue;
        }
        for (const Tile tile : std::exchange(crossed, {})) note_passage(game, id, tile);

        const bool wary = errand == Errand::journey && !last;
        const std::ptrdiff_t enemies = wary ? enemies_in_sight(game, game[id], to) : 0;
        game.report({.kind = EventKind::moved,
                     .player = player,
                     .unit = id,
                     .from = game[id].at,
                     .at = to});
        exert(game, id, time - game[id].moves_used);
        advance(game, id, to);
        if (last) end = WalkEnd::arrived;
        if (wary && enemies_in_sight(game, game[id], to) > enemies) end = WalkEnd::halted;
    }
    game.change(id, [&](Unit& unit) {
        if (unit.at == start) return;
        unit.trail.insert(unit.trail.begin(), start);
        if (unit.trail.size() > trail_length) unit.trail.resize(trail_length);
    });
    return end;
}

}  // namespace

void advance(Game& game, UnitId id, Tile to) {
    const PlayerId player = game[id].owner;
    const Occupants there = game.at(to);
    const bool captures = there.civilian && game[there.civilian].owner != player;
    note_passage(game, id, game[id].at);
    game.move_unit(id, to);
    note_passage(game, id, to);
    if (there.camp && game.kind_of(player).clears_camps) clear_camp(game, there.camp, player);
    explore_ruins(game, id);
    if (!captures) return;
    if (has_ability(game, game[there.civilian], Ability::uncapturable)) {
        const PlayerId loser = game[there.civilian].owner;
        game.report({.kind = EventKind::unit_lost,
                     .player = loser,
                     .other = player,
                     .unit = there.civilian,
                     .at = to});
        note_deed(game, game.team_of(loser), player, Deed::seized_civilian);
        return game.remove_unit(there.civilian);
    }
    capture_civilian(game, there.civilian, player);
    if (game[there.civilian].owner != player) displace(game, there.civilian);
}

bool sees_enemy(const Game& game, const Unit& unit) {
    return enemies_in_sight(game, unit, unit.at) > 0;
}

bool walk(Game& game, UnitId id, std::span<const Tile> path) {
    return follow(game, id, path, Errand::short_walk) == WalkEnd::arrived;
}

void wake_units(Game& game, PlayerId player) {
    for (const UnitId id : game.holdings(player).units) {
        const Unit& unit = game[id];
        const bool whole = unit.stance == Stance::healing && unit.hp == unit_health;
        const bool watchful = unit.stance == Stance::alert || unit.stance == Stance::healing;
        if (whole || (watchful && sees_enemy(game, unit)))
            game.set(id, &Unit::stance, Stance::ready);
    }
}

void resume_journeys(Game& game, PlayerId player) {
    for (const UnitId id : std::vector(game.holdings(player).units)) {
        const order::Move onward{id, game[id].destination};
        if (!onward.to) continue;
        game.set(id, &Unit::destination, {});
        const Tile start = game[id].at;
        // It halts for new orders when it finds an enemy in sight, or cannot get on.
        if (enemies_in_sight(game, game[id], start) > 0) continue;
        if (const Allowed<Plan> plan = check(game, player, onward)) {
            carry_out(game, player, onward, *plan);
        }
        if (game[id].at == start) game.set(id, &Unit::destination, {});
    }
}

Allowed<Plan> check(const Game& game, PlayerId player, const order::Move& order) {
    const Unit& unit = game[order.unit];
    if (order.to == unit.at) return refuse(RefusalCode::already_there, {.unit = unit.id});
    const Knowledge known(game, player);
    const Walker walker(game, known, unit);
    if (const Unit* there = known.military(order.to); there && game.at_war(player, there->owner)) {
        return refuse(RefusalCode::held_by_enemy, {.unit = there->id, .tile = order.to});
    }
    if (const PlayerId host = known.city_owner(order.to); host && host != player) {
        return refuse(RefusalCode::foreign_city, {.unit = unit.id, .player = host});
    }
    if (!walker.can_stop(order.to)) return refuse(RefusalCode::tile_occupied, {.tile = order.to});
    std::optional<Route> route = walker.route_to(order.to);
    if (!route) return refuse(RefusalCode::no_path, {.unit = unit.id, .tile = order.to});
    return Plan{std::move(route->path), route->turns};
}

void carry_out(Game& game, PlayerId, const order::Move& order, const Plan& plan) {
    exert(game, order.unit, 0);
    const Errand errand = plan.turns > 1 ? Errand::journey : Errand::short_walk;
    const WalkEnd end = follow(game, order.unit, plan.path, errand);
    if (errand == Errand::journey && end == WalkEnd::fell_short) {
        game.set(order.unit, &Unit::destination, order.to);
    }
}

}  // namespace hexmarch
