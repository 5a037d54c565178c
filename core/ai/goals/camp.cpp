#include "core/ai/goals.h"
#include "core/base/text.h"

namespace hexmarch::goal {
namespace {

/// A way to within `gap` of one of the nearest few camps.
std::optional<Route> way_to_a_camp(const Outlook& outlook, std::vector<Tile> camps, int gap,
                                   int turns) {
    const GoalWeights& weights = outlook.weights;
    std::ranges::stable_sort(camps, {}, [&](Tile camp) { return outlook.steps_to(camp); });
    std::optional<Route> best;
    for (const Tile camp : camps | std::views::take(weights.tries)) {
        if (best && std::ssize(best->path) <= outlook.steps_to(camp) - gap) break;
        const int limit = std::min(
            turns, weights.be_prisoner.turns_per_tile * outlook.steps_to(camp) + weights.detour);
        std::optional<Route> route = outlook.find_way(
            [&](const Walker& walker) { return walker.route_toward(camp, gap, limit); });
        if (route && (!best || route->path.size() < best->path.size())) best = std::move(route);
    }
    return best;
}

/// Of the land soldiers who guard nothing, the nearest to the camp; on a tie the oldest.
UnitId nearest_free_soldier(const Outlook& outlook, Tile camp) {
    std::pair best(std::numeric_limits<int>::max(), UnitId());
    for (const Unit& unit : outlook.view.units()) {
        const UnitType& type = outlook.rules[unit.type];
        if (type.civilian() || type.sails || outlook.known.has_camp(unit.at)) continue;
        best = std::min(best, {outlook.view.grid().distance(unit.at, camp), unit.id});
    }
    return best.second;
}

}  // namespace

Option be_prisoner(const Outlook& outlook) {
    if (!outlook.type.civilian()) return outlook.rule_out("not a prisoner");
    const PrisonerGoal& weights = outlook.weights.be_prisoner;
    const auto wait = [&](std::string why) {
        return scored(outlook.score_from(weights.score), std::move(why), outlook.unit.at,
                      {outlook.stay()});
    };
    if (outlook.known.has_camp(outlook.unit.at)) return wait(outlook.say("held in the camp"));
    const std::vector<Tile> camps = outlook.view.known_camps();
    if (camps.empty()) return wait(outlook.say("waits: there is no camp to go to"));

    std::vector<Tile> roomy = camps;
    std::erase_if(roomy, [&](Tile camp) {
        return outlook.steps_to(camp) > weights.radius || !outlook.walker.can_stop(camp);
    });
    std::optional<Route> route = way_to_a_camp(outlook, roomy, 0, weights.search_turns);
    if (!route) {
        route = way_to_a_camp(outlook, camps, 1, weights.search_turns);
        if (!route) return wait(outlook.say("waits: it knows no open way to a camp"));
        if (route->path.empty()) return wait(outlook.say("waits: the camp beside it is full"));
    }
    const Tile end = route->path.back();
    if (route->rest == outlook.unit.at)
        return wait(outlook.say("waits: the way to {} is blocked", end));
    return scored(outlook.score_from(weights.score),
                  outlook.say("is led to {}, {} away", end, counted(route->turns, "turn")), end,
                  {outlook.go(route->rest)});
}

Option guard_camp(const Outlook& outlook) {
    const GuardGoal& weights = outlook.weights.guard_camp;
    if (outlook.known.has_camp(outlook.unit.at)) {
        if (const auto shot = outlook.shot_in_place()) {
            return scored(
                outlook.score_from(weights.sole_guard),
                outlook.say("the camp's only guard; shoots at {} from inside", shot->target),
                shot->target, {*shot});
        }
        return scored(outlook.score_from(weights.sole_guard), outlook.say("the camp's only guard"),
                      outlook.unit.at, {outlook.stay()});
    }

    if (outlook.type.sails) return outlook.rule_out("a ship cannot guard a camp");
    std::vector<Tile> empty = outlook.view.known_camps(outlook.unit.at, weights.search_turns / 2);
    if (empty.empty()) return outlook.rule_out("there is no camp nearby");
    std::erase_if(empty, [&](Tile camp) { return outlook.known.military(camp) != nullptr; });
    if (empty.empty()) return outlook.rule_out("every camp has its guard");
    std::erase_if(
        empty, [&](Tile camp) { return nearest_free_soldier(outlook, camp) != outlook.unit.id; });
    if (empty.empty()) return outlook.rule_out("another unit is nearer to the empty camp");

    const std::optional<Route> route = way_to_a_camp(outlook, empty, 0, weights.search_turns);
    if (!route) return outlook.rule_out("no open way to the empty camp");
    const Tile camp = route->path.back();
    if (is_held_up(outlook.unit, *route)) {
        return scored(outlook.score_from(weights.empty_camp),
                      outlook.say("waits: the way to the empty camp at {} is blocked", camp), camp,
                      {outlook.stay()});
    }
    return scored(outlook.score_from(weights.empty_camp),
                  outlook.say("nearest to the empty camp at {}, {} away", camp,
                              counted(route->turns, "turn")),
                  camp, {outlook.go(route->rest)});
}

}  // namespace hexmarch::goal
