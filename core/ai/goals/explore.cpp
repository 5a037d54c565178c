#include "core/ai/goals.h"
#include "core/ai/sites.h"
#include "core/model/land.h"

namespace hexmarch::goal {
namespace {

/// The stop of this turn from which it would see the most that is new.
std::optional<Option> look_around(const Outlook& outlook, const Score& score) {
    std::optional<Option> best;
    // Chance decides between equal stops, so that no direction is favoured.
    const std::uint64_t key = outlook.view.tie_key();
    std::pair<int, std::uint64_t> most;
    for (const Stop& stop : outlook.stops() | std::views::drop(1)) {
        const int frontier = frontier_at(outlook.view, stop.at);
        if (frontier == 0 || outlook.fear(stop.at) > 0) continue;
        const auto fresh = static_cast<int>(
            std::ranges::count_if(outlook.known.in_sight_of(stop.at, outlook.type.sight),
                                  [&](Tile tile) { return !outlook.known.has_explored(tile); }));
        const std::pair appeal(fresh * outlook.ai.influence.unexplored + frontier,
                               mix(key, stop.at.index()));
        if (fresh == 0 || appeal <= most) continue;
        most = appeal;
        best =
            scored(score, outlook.say("frontier {} at {}{}", frontier, stop.at, outlook.wounds()),
                   stop.at, {outlook.go(stop.at)});
    }
    return best;
}

/// Toward the unknown tile that it set out for, or else the nearest.
std::optional<Route> way_to_the_unknown(const Outlook& outlook) {
    const auto unknown = [&](Tile tile) { return !outlook.known.has_explored(tile); };
    std::optional<Route> route;
    if (outlook.unit.target && unknown(outlook.unit.target))
        route = outlook.way_to(outlook.unit.target, 0);
    if (route) return route;
    return outlook.find_way([&](const Walker& walker) {
        return walker.route_to_nearest(unknown, outlook.weights.march_turns);
    });
}

}  // namespace

Option explore(const Outlook& outlook) {
    // A person decides what a unit does next, and the AI puts it in the reserve.
    const order::Assign retire{outlook.unit.id, outlook.is_automating() ? Role::none : Role::guard};
    const Score score = outlook.wounded(outlook.score_from(outlook.weights.civil.explore));
    if (std::optional<Option> option = look_around(outlook, score)) return *std::move(option);

    const std::optional<Route> route = way_to_the_unknown(outlook);
    if (!route || route->path.empty()) {
        return scored(score.halved("No way on"),
                      outlook.say("knows all that it can reach, and gives up its role"),
                      outlook.unit.at, {retire});
    }
    const Tile goal = route->path.back();
    if (is_held_up(outlook.unit, *route)) {
        if (!outlook.is_due(outlook.weights.civil.patience, outlook.unit.id.index()))
            return scored(score.halved("No way on"),
                          outlook.say("waits: the way to {} is blocked", goal), goal,
                          {outlook.stay()});
        return scored(score.halved("No way on"),
                      outlook.say("the way to {} stays blocked, and it gives up its role", goal),
                      outlook.unit.at, {retire});
    }
    if (outlook.dares(*route, 1)) {
        return scored(
            score, outlook.say("the nearest unknown tile is {}{}", goal, outlook.wounds()), goal,
            {order::Assign{outlook.unit.id, Role::explorer, goal}, outlook.go(route->rest)});
    }
    if (has_come_back(outlook.unit) && !outlook.is_automating()) {
        return scored(score.halved("No way on"),
                      outlook.say("finds no safe way to {}, and gives up its role", goal),
                      outlook.unit.at, {retire});
    }
    // A camp never moves, so try another side of it instead of waiting.
    std::vector<Stop> safe = outlook.stops();
    std::erase_if(safe, [&](const Stop& stop) {
        return outlook.fear(stop.at) > 0 || stop.at == outlook.unit.at;
    });
    if (safe.empty()) return outlook.rule_out("every step from here is in danger");
    const Tile aside = outlook.view.dice("explore", outlook.unit.id.value).pick(safe).at;
    return scored(score.halved("No way on"),
                  outlook.say("the way to {} is not safe; looks for another", goal), aside,
                  {order::Assign{outlook.unit.id, Role::explorer}, outlook.go(aside)});
}

Option search_ruins(const Outlook& outlook) {
    const CivilGoals& weights = outlook.weights.civil;
    const bool explorer = outlook.unit.role == Role::explorer;
    if (!outlook.rules.ruins || outlook.view.kind().minor || outlook.type.sails)
        return outlook.rule_out("there are no ruins for it");
    // An explorer goes out of its way, and another soldier takes only what lies at hand.
    for (const Tile tile :
         outlook.view.grid().within(outlook.unit.at, explorer ? weights.radius : weights.beat)) {
        if (!outlook.known.has_explored(tile) ||
            !has_ruins(outlook.rules, outlook.known.ground(tile)) || !outlook.walker.can_stop(tile))
            continue;
        Option option = outlook.approach(tile, 0, outlook.score_from(weights.ruins),
                                         outlook.say("ruins lie at {}", tile));
        if (option.score > 0) return option;
    }
    return outlook.rule_out("it knows of no ruins nearby that it can reach");
}

}  // namespace hexmarch::goal
