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

int pillage_score(const PillageGoal& weights, int value, int steps) {
    return std::min(weights.most, weights.base + weights.per_value * value / (steps + 1));
}

/// What could be pillaged nearby, best first as the crow flies.
std::vector<Prize> prizes_near(const Outlook& out) {
    const Grid& grid = out.view.grid();
    std::vector<Prize> prizes;
    for (const Tile tile : grid.within(out.unit.at, out.weights.pillage.radius)) {
        if (!has_works(out.view, tile)) continue;
        const Ground ground = out.known.ground(tile);
        const int value = pillage_value(out.view, ground);
        if (value == 0 || out.rules[ground.terrain].water != out.type.sails) continue;
        if (out.known.city_owner(tile) || !out.walker.can_stop(tile)) continue;
        prizes.push_back(
            {tile, value,
             pillage_score(out.weights.pillage, value, grid.distance(out.unit.at, tile))});
    }
    std::ranges::stable_sort(prizes, std::greater(), &Prize::score);
    return prizes;
}

std::optional<Option> raid(const Outlook& out, const Prize& prize) {
    const PillageGoal& weights = out.weights.pillage;
    const auto route = out.walker.route_toward(prize.at, 0, weights.radius);
    if (!route) return {};
    const auto steps = static_cast<int>(route->path.size());
    Option option{.score = pillage_score(weights, prize.value, steps), .target = prize.at};
    const Tile stop = out.step_along(*route, option.score);
    if (!stop) return {};

    const ImprovementId works = out.known.ground(prize.at).working_improvement();
    option.why = out.say("{} at {}: worth {}, {} away", works ? works : out.rules.road, prize.at,
                         prize.value, counted(steps, "step"));
    if (stop != out.unit.at) option.orders.push_back(out.go(stop));
    if (stop == prize.at && out.arrives_fresh(prize.at)) {
        option.orders.emplace_back(order::Pillage{out.unit.id});
    }
    return option;
}

/// Whether there is a step from `tile` to anywhere but where the unit stands.
bool leads_on(const Outlook& out, Tile tile) {
    return std::ranges::any_of(all_sides, [&](Side side) {
        const Tile next = out.view.grid().neighbour(tile, side);
        return next && next != out.unit.at && out.walker.step(tile, side, next, 0);
    });
}

}  // namespace

Option capture_civilian(const Outlook& out) {
    const auto is_prey = [&](Tile tile) {
        const Unit* civilian = out.known.civilian(tile);
        return civilian && out.view.is_enemy(civilian->owner);
    };
    if (std::ranges::none_of(out.view.grid().within(out.unit.at, out.horizon), is_prey)) {
        return out.rule_out("no unguarded civilian in reach");
    }
    const Unit* prey = nullptr;
    for (const Stop& stop : out.stops()) {
        const Unit* civilian = stop.seizes ? out.known.civilian(stop.at) : nullptr;
        if (civilian && (!prey || out.threat(stop.at) < out.threat(prey->at))) prey = civilian;
    }
    if (!prey) return out.rule_out("no unguarded civilian in reach");
    return {{},
            out.weights.capture_civilian.score,
            out.say("{} of {} is unguarded at {}", *prey, prey->owner, prey->at),
            prey->at,
            {out.go(prey->at)}};
}

Option pillage(const Outlook& out) {
    constexpr int most_tried = 4;
    const std::vector<Prize> prizes = prizes_near(out);
    if (prizes.empty()) return out.rule_out("knows of nothing nearby that it could pillage");
    std::optional<Option> best;
    for (const Prize& prize : prizes | std::views::take(most_tried)) {
        if (best && best->score >= prize.score) break;
        if (std::optional<Option> option = raid(out, prize)) keep_better(best, *std::move(option));
    }
    return best ? *std::move(best) : out.rule_out("no safe way forward to {}", prizes.front().at);
}

Option wander(const Outlook& out) {
    const WanderGoal& weights = out.weights.wander;
    const LocalInfluence loot(out.view, InfluenceLayer::loot, out.unit.at, out.horizon);
    const std::vector<Tile>& trail = out.unit.trail;
    Dice whim = out.view.dice("wander", out.unit.id.value);

    Tile best;
    std::pair<bool, std::int64_t> best_rank;
    for (const Stop& stop : out.stops() | std::views::drop(1)) {
        const Tile tile = stop.at;
        const bool back = !trail.empty() && tile == trail.front();
        if (stop.seizes || out.fear(tile) >= weights.score || (back && !leads_on(out, tile)))
            continue;
        const std::int64_t appeal = std::int64_t{weights.loot} * loot[tile] -
                                    std::int64_t{weights.crowding} * out.help(tile) +
                                    weights.unexplored * unexplored_around(out.view, tile) -
                                    weights.revisit * std::ranges::count(trail, tile) +
                                    whim.between(0, weights.whim);
        // It turns straight back only out of a dead end.
        if (const std::pair rank(!back, appeal); !best || rank > best_rank) {
            best = tile;
            best_rank = rank;
        }
    }
    if (!best)
        return {{},
                weights.score,
                out.say("nowhere in reach is both new and safe"),
                out.unit.at,
                {out.stay()}};
    return {{},
            weights.score,
            out.say("to {}: loot {} against {} here, other raiders {}", best, loot[best],
                    loot[out.unit.at], out.help(best)),
            best,
            {out.go(best)}};
}

}  // namespace hexmarch::goal
