#include "core/experiments/combat/tactic.h"

#include "core/session/step.h"
#include "core/sim/map/units.h"
#include "core/sim/orders.h"
#include "core/sim/war/attack.h"

namespace hexmarch::experiments {
namespace {

int gap_to_army(const Game& game, Tile tile, std::span<const UnitId> army) {
    int gap = Grid::max_side;
    for (const UnitId id : army) gap = std::min(gap, game.grid().distance(tile, game[id].at));
    return gap;
}

/// The longest distance from which it can strike on this ground, which is alike everywhere.
int striking_distance(const Game& game, const Unit& unit) {
    int distance = 1;
    const int range = std::min(attack_range(game, unit), sight_range(game, unit));
    for (const Tile tile : Knowledge::total(game).in_sight_of(unit.at, range))
        distance = std::max(distance, game.grid().distance(unit.at, tile));
    return distance;
}

std::optional<Order> blow_at_weakest(const Game& game, const Unit& unit,
                                     std::span<const Stop> stops, std::span<const UnitId> foes) {
    std::optional<Order> blow;
    std::pair<int, int> best;
    for (const UnitId foe : foes) {
        const Allowed<Strike> strike = best_strike(game, unit, stops, game[foe].at);
        if (!strike) continue;
        const Forecast& odds = strike->forecast;
        if (odds.taken.likely >= odds.attacker_hp && odds.dealt.likely < odds.defender_hp) continue;
        const std::pair rank(odds.defender_hp, odds.taken.likely - odds.dealt.likely);
        if (blow && rank >= best) continue;
        best = rank;
        blow = order::Attack{unit.id, game[foe].at, strike->from};
    }
    return blow;
}

Order soldier_order(const Game& game, const Unit& unit, std::span<const UnitId> foes) {
    const int distance = striking_distance(game, unit);
    const auto gap = [&](const Stop& stop) { return gap_to_army(game, stop.at, foes); };
    std::vector<Stop> stops = Walker(game, Knowledge(game, unit.owner), unit).reach();
    std::erase_if(stops, [&](const Stop& stop) {
        return stop.at != unit.at && (stop.seizes || (distance > 1 && gap(stop) <= 1));
    });
    // A shooter fires from the first stop that will do, so one in melee steps back if it can.
    if (distance > 1) {
        std::ranges::stable_partition(stops, [&](const Stop& stop) { return gap(stop) > 1; });
    }
    if (std::optional<Order> blow = blow_at_weakest(game, unit, stops, foes))
        return *std::move(blow);

    const Stop nearest = std::ranges::min(stops, {}, [&](const Stop& stop) {
        return std::pair(std::abs(gap(stop) - distance), -stop.moves_left);
    });
    if (nearest.at != unit.at) return order::Move{unit.id, nearest.at};
    return order::Hold{unit.id, can_fortify(game, unit) ? Stance::fortified : Stance::ready};
}

}  // namespace

std::vector<UnitId> soldiers_of(const Game& game, PlayerId player) {
    std::vector<UnitId> soldiers = game.holdings(player).units;
    std::erase_if(soldiers, [&](UnitId id) { return game.type_of(game[id]).civilian(); });
    return soldiers;
}

void command_army(Game& game, PlayerId enemy) {
    // A walk may halt at, or bring into sight, an enemy that can then be struck.
    constexpr int most_orders = 4;
    const PlayerId player = game.state().header.active;
    std::vector<UnitId> foes = soldiers_of(game, enemy);
    std::vector<UnitId> army = soldiers_of(game, player);
    std::ranges::stable_sort(army, {},
                             [&](UnitId id) { return gap_to_army(game, game[id].at, foes); });
    for (const UnitId id : army) {
        for (int given = 0; given < most_orders && !foes.empty(); ++given) {
            const Unit* unit = game.state().units.find(id);
            if (!unit || unit->attacked || moves_left(game, *unit) == 0) break;
            const Order order = soldier_order(game, *unit, foes);
            sure(give_order(game, player, order));
            if (std::holds_alternative<order::Hold>(order)) break;
            std::erase_if(foes, [&](UnitId foe) { return !game.state().units.find(foe); });
        }
    }
}

}  // namespace hexmarch::experiments
