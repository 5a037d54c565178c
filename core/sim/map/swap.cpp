#include "core/sim/map/swap.h"

#include "core/sim/map/discoveries.h"
#include "core/sim/map/paths.h"
#include "core/sim/map/units.h"
#include "core/sim/story/annals.h"

namespace hexmarch {
namespace {

/// The sixths of a move that the step takes; nothing if the unit cannot make it this turn.
std::optional<int> cost_of_step(const Game& game, const Unit& unit, Tile to) {
    // A walker may end its turn on its own tile, which the other unit is about to leave.
    Unit arrived = unit;
    arrived.at = to;
    const Walker walker(game, Knowledge(game, unit.owner), arrived);
    const std::optional<int> arrival =
        walker.step(unit.at, game.grid().side_toward(unit.at, to), to, walker.now());
    if (!walker.has_moves_at(walker.now()) || !arrival || !walker.is_this_turn(*arrival)) return {};
    return *arrival - walker.now();
}

}  // namespace

Allowed<Plan> check(const Game& game, PlayerId, const order::Swap& order) {
    const Unit& one = game[order.unit];
    const Unit& other = game[order.with];
    const bool alike = game.type_of(one).civilian() == game.type_of(other).civilian();
    if (!game.rules().movement.swapping || !alike || game.grid().distance(one.at, other.at) != 1) {
        return refuse(RefusalCode::cannot_swap, {.unit = one.id});
    }
    for (const auto& [mover, to] : {std::pair(&one, other.at), {&other, one.at}}) {
        if (auto able = can_act(game, *mover); !able) return failure(able);
        if (!cost_of_step(game, *mover, to)) {
            return refuse(RefusalCode::no_path, {.unit = mover->id, .tile = to});
        }
    }
    return Plan{{other.at}, 1};
}

void carry_out(Game& game, PlayerId player, const order::Swap& order, const Plan&) {
    for (const auto& [id, to] :
         {std::pair(order.unit, game[order.with].at), {order.with, game[order.unit].at}}) {
        game.report({.kind = EventKind::moved,
                     .player = player,
                     .unit = id,
                     .from = game[id].at,
                     .at = to});
        exert(game, id, cost_of_step(game, game[id], to).value_or(all_moves));
    }
    game.swap_units(order.unit, order.with);
    for (const UnitId id : {order.unit, order.with}) {
        note_passage(game, id, game[id].at);
        explore_ruins(game, id);
    }
}

}  // namespace hexmarch
