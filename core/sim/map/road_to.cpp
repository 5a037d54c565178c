#include "core/sim/map/road_to.h"

#include "core/sim/knowledge.h"
#include "core/sim/map/movement.h"
#include "core/sim/map/units.h"
#include "core/sim/map/work.h"

namespace hexmarch {
namespace {

/// Paves the tile that the unit stands on, or walks on to one that it can pave. The order ends at
/// its goal, and where the way is blocked or turns out to lead over water.
void lay_road(Game& game, UnitId id, Tile goal) {
    const PlayerId player = game[id].owner;
    const order::Build pave{id, game.rules().road};
    for (;;) {
        if (const Allowed<Plan> plan = check(game, player, pave)) {
            carry_out(game, player, pave, *plan);
            break;
        }
        const Tile from = game[id].at;
        const Allowed<Plan> way = check(game, player, order::Move{id, goal});
        const auto is_wet = [&](Tile tile) { return Knowledge(game, player).footing(tile).water; };
        if (!way || is_wet(goal) || std::ranges::any_of(way->path, is_wet))
            return exert(game, id, 0);
        if (!can_act(game, game[id])) break;
        // It can pass another civilian but not stop on it, so it tries ever longer hops.
        for (std::size_t hop = 1; hop <= way->path.size() && game[id].at == from; ++hop) {
            walk(game, id, std::span(way->path).first(hop));
        }
        if (game[id].at != from) continue;
        if (game[id].moves_used == 0) return exert(game, id, 0);
        break;
    }
    game.set(id, &Unit::road_to, goal);
}

}  // namespace

void resume_roads(Game& game, PlayerId player) {
    for (const UnitId id : std::vector(game.holdings(player).units)) {
        const Unit& unit = game[id];
        if (!unit.road_to) continue;
        if (sees_enemy(game, unit)) {
            exert(game, id, 0);
        } else if (!unit.job) {
            lay_road(game, id, unit.road_to);
        }
    }
}

Allowed<Plan> check(const Game& game, PlayerId player, const order::RoadTo& order) {
    const Unit& unit = game[order.unit];
    const ImprovementId road = game.rules().road;
    if (!can_make(game.rules(), game.type_of(unit), road)) {
        return refuse(RefusalCode::cannot_improve, {.unit = unit.id, .what = road});
    }
    if (!knows(game[player], game.rules()[road].tech)) {
        return refuse(RefusalCode::needs_tech, {.what = road});
    }
    return check(game, player, order::Move{order.unit, order.to});
}

void carry_out(Game& game, PlayerId, const order::RoadTo& order, const Plan&) {
    exert(game, order.unit, 0);
    lay_road(game, order.unit, order.to);
}

}  // namespace hexmarch
