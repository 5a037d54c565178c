#include "core/ai/goals.h"
#include "core/ai/sites.h"
#include "core/base/text.h"

namespace hexmarch::goal {
namespace {

struct Prize {
    Tile at;
    int value = 0;
    int score = 0;
};

/// Works the score out in the blank `score`.
Score pillage_score(const PillageGoal& weights, int value, int steps, Score score = {}) {
    score.add(score.use(weights.base), "Base");
    score.add(score.use(weights.per_value) * value / (steps + 1), "Loot {} at distance {}", value,
              steps);
    score.cap_at(weights.most);
    return score;
}

/// What could be pillaged nearby, best first, using straight-line distance.
std::vector<Prize> prizes_near(const Outlook& outlook) {
    const Grid& grid = outlook.view.grid();
    std::vector<Prize> prizes;
    if (!outlook.view.is_pillager(outlook.unit)) return prizes;
    for (const Tile tile :
         works_within(outlook.view, outlook.unit.at, outlook.weights.pillage.radius)) {
        const Ground ground = outlook.known.ground(tile);
        const int value = pillage_value(outlook.view, ground);
        if (value == 0 || outlook.rules[ground.terrain].water != outlook.type.sails) continue;
        if (outlook.known.city_owner(tile) || !outlook.walker.can_stop(tile)) continue;
        prizes.push_back(
            {tile, value,
             pillage_score(outlook.weights.pillage, value, grid.distance(outlook.unit.at, tile))
                 .value()});
    }
    std::ranges::stable_sort(prizes, std::greater(), &Prize::score);
    return prizes;
}

std::optional<Option> go_for(const Outlook& outlook, const Prize& prize) {
    const PillageGoal& weights = outlook.weights.pillage;
    const auto route = outlook.walker.route_toward(prize.at, 0, weights.radius);
    if (!route) return {};
    const auto steps = static_cast<int>(route->path.size());
    Option option =
        scored(pillage_score(weights, prize.value, steps, outlook.blank_score()), {}, prize.at, {});
    const Tile stop = outlook.step_along(*route, option.score);
    if (!stop) return {};

    const ImprovementId works = outlook.known.ground(prize.at).working_improvement();
    option.why = outlook.say("{} at {}: worth {}, {} away", works ? works : outlook.rules.road,
                             prize.at, prize.value, counted(steps, "step"));
    if (stop != outlook.unit.at) option.orders.push_back(outlook.go(stop));
    if (stop == prize.at && outlook.arrives_fresh(prize.at)) {
        option.orders.emplace_back(order::Pillage{outlook.unit.id});
    }
    return option;
}

/// Whether there is a step from `tile` to anywhere but where the unit stands.
bool leads_on(const Outlook& outlook, Tile tile) {
    return std::ranges::any_of(all_sides, [&](Side side) {
        const Tile next = outlook.view.grid().neighbour(tile, side);
        return next && next != outlook.unit.at && outlook.walker.step(tile, side, next, 0);
    });
}

}  // namespace

Option capture_civilian(const Outlook& outlook) {
    const Unit& unit = outlook.unit;
    if (unit.role == Role::garrison && unit.at == unit.target && outlook.is_at_war())
        return outlook.rule_out("a garrison is not lured out in a war");
    const auto is_prey = [&](Tile tile) {
        const Unit* civilian = outlook.known.civilian(tile);
        return civilian && outlook.view.is_enemy(civilian->owner);
    };
    if (std::ranges::none_of(outlook.known.occupied_within(unit.at, outlook.horizon, unit.owner),
                             is_prey)) {
        return outlook.rule_out("no unguarded civilian in reach");
    }
    const Unit* prey = nullptr;
    for (const Stop& stop : outlook.stops()) {
        const Unit* civilian = stop.seizes ? outlook.known.civilian(stop.at) : nullptr;
        if (civilian && (!prey || outlook.threat(stop.at) < outlook.threat(prey->at)))
            prey = civilian;
    }
    if (!prey) return outlook.rule_out("no unguarded civilian in reach");
    return scored(outlook.score_from(outlook.weights.capture_civilian.score),
                  outlook.say("{} of {} is unguarded at {}", *prey, prey->owner, prey->at),
                  prey->at, {outlook.go(prey->at)});
}

Option pillage(const Outlook& outlook) {
    const std::vector<Prize> prizes = prizes_near(outlook);
    if (prizes.empty()) return outlook.rule_out("knows of nothing nearby that it could pillage");
    std::optional<Option> best;
    for (const Prize& prize : prizes | std::views::take(outlook.weights.tries)) {
        if (best && best->score >= prize.score) break;
        if (std::optional<Option> option = go_for(outlook, prize))
            keep_better(best, *std::move(option));
    }
    return best ? *std::move(best)
                : outlook.rule_out("no safe way forward to {}", prizes.front().at);
}

Option wander(const Outlook& outlook) {
    const WanderGoal& weights = outlook.weights.wander;
    const bool restless =
        outlook.is_due(2 * outlook.weights.rethink_turns, outlook.unit.id.index());
    const auto lie_in_wait = [&] {
        return scored(outlook.score_from(weights.score),
                      outlook.say("has been all round here, and lies in wait"), outlook.unit.at,
                      {outlook.stay()});
    };
    if (has_come_back(outlook.unit) && !restless) return lie_in_wait();

    const LocalInfluence loot(outlook.view, InfluenceLayer::loot, outlook.unit.at, outlook.horizon);
    const std::vector<Tile>& trail = outlook.unit.trail;
    Dice whim = outlook.view.dice("wander", outlook.unit.id.value);

    Tile best;
    std::pair<bool, std::int64_t> best_rank;
    for (const Stop& stop : outlook.stops() | std::views::drop(1)) {
        const Tile tile = stop.at;
        const bool back = !trail.empty() && tile == trail.front();
        if (stop.seizes || outlook.fear(tile) >= weights.score ||
            (back && !leads_on(outlook, tile)))
            continue;
        const std::int64_t appeal = std::int64_t{weights.loot} * loot[tile] -
                                    std::int64_t{weights.crowding} * outlook.help(tile) +
                                    weights.unexplored * unexplored_around(outlook.view, tile) -
                                    weights.revisit * std::ranges::count(trail, tile) +
                                    whim.between(0, weights.whim);
        // It turns straight back only out of a dead end.
        if (const std::pair rank(!back, appeal); !best || rank > best_rank) {
            best = tile;
            best_rank = rank;
        }
    }
    if (!best)
        return scored(outlook.score_from(weights.score),
                      outlook.say("nowhere in reach is both new and safe"), outlook.unit.at,
                      {outlook.stay()});
    if (std::ranges::count(trail | std::views::drop(1), best) > 0 && !restless)
        return lie_in_wait();
    return scored(outlook.score_from(weights.score),
                  outlook.say("to {}: loot {} against {} here, other raiders {}", best, loot[best],
                              loot[outlook.unit.at], outlook.help(best)),
                  best, {outlook.go(best)});
}

}  // namespace hexmarch::goal
