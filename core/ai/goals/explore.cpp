#include "core/ai/goals.h"
#include "core/ai/sites.h"

namespace hexmarch::goal {
namespace {

/// The stop of this turn from which it would see the most that is new.
std::optional<Option> look_around(const Outlook& out, int score) {
    std::optional<Option> best;
    int most = 0;
    for (const Stop& stop : out.stops() | std::views::drop(1)) {
        const int frontier = frontier_at(out.view, stop.at);
        if (frontier == 0 || out.fear(stop.at) > 0) continue;
        const auto fresh = static_cast<int>(
            std::ranges::count_if(out.known.in_sight_of(stop.at, out.type.sight),
                                  [&](Tile tile) { return !out.known.has_explored(tile); }));
        const int appeal = fresh * out.ai.influence.unexplored + frontier;
        if (fresh == 0 || appeal <= most) continue;
        most = appeal;
        best = {{},
                score,
                out.say("frontier {} at {}{}", frontier, stop.at, out.wounds()),
                stop.at,
                {out.go(stop.at)}};
    }
    return best;
}

/// Toward the unknown tile that it set out for, or else the nearest.
std::optional<Route> way_to_the_unknown(const Outlook& out) {
    const auto unknown = [&](Tile tile) { return !out.known.has_explored(tile); };
    std::optional<Route> route;
    if (out.unit.target && unknown(out.unit.target)) route = out.way_to(out.unit.target, 0);
    if (route) return route;
    return out.find_way([&](const Walker& walker) {
        return walker.route_to_nearest(unknown, out.weights.march_turns);
    });
}

}  // namespace

Option explore(const Outlook& out) {
    constexpr int patience = 8;
    const int score = out.weights.civil.explore * out.unit.hp / unit_health;
    if (std::optional<Option> option = look_around(out, score)) return *std::move(option);

    const std::optional<Route> route = way_to_the_unknown(out);
    if (!route || route->path.empty()) {
        return {{},
                score / 2,
                out.say("knows all that it can reach, and gives up its role"),
                out.unit.at,
                {order::Assign{out.unit.id, Role::none}}};
    }
    const Tile goal = route->path.back();
    if (is_held_up(out.unit, *route)) {
        if (!out.is_due(patience, out.unit.id.index()))
            return {{},
                    score / 2,
                    out.say("waits: the way to {} is blocked", goal),
                    goal,
                    {out.stay()}};
        return {{},
                score / 2,
                out.say("the way to {} stays blocked, and it gives up its role", goal),
                out.unit.at,
                {order::Assign{out.unit.id, Role::none}}};
    }
    if (out.dares(*route, 1)) {
        return {{},
                score,
                out.say("the nearest unknown tile is {}{}", goal, out.wounds()),
                goal,
                {order::Assign{out.unit.id, Role::explorer, goal}, out.go(route->rest)}};
    }
    // A camp never moves, so it tries another side of it rather than wait.
    std::vector<Stop> safe = out.stops();
    std::erase_if(
        safe, [&](const Stop& stop) { return out.fear(stop.at) > 0 || stop.at == out.unit.at; });
    if (safe.empty()) return out.rule_out("every step from here is in danger");
    const Tile aside = out.view.dice("explore", out.unit.id.value).pick(safe).at;
    return {{},
            score / 2,
            out.say("the way to {} is not safe; looks for another", goal),
            aside,
            {order::Assign{out.unit.id, Role::explorer}, out.go(aside)}};
}

}  // namespace hexmarch::goal
