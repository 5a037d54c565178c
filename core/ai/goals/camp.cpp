#include "core/ai/goals.h"
#include "core/base/text.h"

namespace hexmarch::goal {
namespace {

/// A way to within `gap` of one of the nearest few camps.
std::optional<Route> way_to_a_camp(const Outlook& out, std::vector<Tile> camps, int gap,
                                   int turns) {
    constexpr int most_tried = 3;
    constexpr int turns_per_tile = 2;
    constexpr int detour = 4;
    std::ranges::stable_sort(camps, {}, [&](Tile camp) { return out.steps_to(camp); });
    std::optional<Route> best;
    for (const Tile camp : camps | std::views::take(most_tried)) {
        if (best && std::ssize(best->path) <= out.steps_to(camp) - gap) break;
        const int limit = std::min(turns, turns_per_tile * out.steps_to(camp) + detour);
        std::optional<Route> route = out.find_way(
            [&](const Walker& walker) { return walker.route_toward(camp, gap, limit); });
        if (route && (!best || route->path.size() < best->path.size())) best = std::move(route);
    }
    return best;
}

/// Of the land soldiers who guard nothing, the nearest to the camp; on a tie the oldest.
UnitId nearest_free_soldier(const Outlook& out, Tile camp) {
    std::pair best(std::numeric_limits<int>::max(), UnitId());
    for (const Unit& unit : out.view.units()) {
        const UnitType& type = out.rules[unit.type];
        if (type.civilian() || type.sails || out.known.has_camp(unit.at)) continue;
        best = std::min(best, {out.view.grid().distance(unit.at, camp), unit.id});
    }
    return best.second;
}

}  // namespace

Option be_prisoner(const Outlook& out) {
    if (!out.type.civilian()) return out.rule_out("not a prisoner");
    const PrisonerGoal& weights = out.weights.be_prisoner;
    const auto wait = [&](std::string why) {
        return Option{{}, weights.score, std::move(why), out.unit.at, {out.stay()}};
    };
    if (out.known.has_camp(out.unit.at)) return wait(out.say("held in the camp"));
    const std::vector<Tile> camps = out.view.known_camps();
    if (camps.empty()) return wait(out.say("waits: there is no camp to go to"));

    std::vector<Tile> roomy = camps;
    std::erase_if(roomy, [&](Tile camp) {
        return out.steps_to(camp) > weights.radius || !out.walker.can_stop(camp);
    });
    std::optional<Route> route = way_to_a_camp(out, roomy, 0, weights.search_turns);
    if (!route) {
        route = way_to_a_camp(out, camps, 1, weights.search_turns);
        if (!route) return wait(out.say("waits: it knows no open way to a camp"));
        if (route->path.empty()) return wait(out.say("waits: the camp beside it is full"));
    }
    const Tile end = route->path.back();
    if (route->rest == out.unit.at) return wait(out.say("waits: the way to {} is blocked", end));
    return {{},
            weights.score,
            out.say("is led to {}, {} away", end, counted(route->turns, "turn")),
            end,
            {out.go(route->rest)}};
}

Option guard_camp(const Outlook& out) {
    const GuardGoal& weights = out.weights.guard_camp;
    if (out.known.has_camp(out.unit.at)) {
        if (const auto shot = out.shot_in_place()) {
            return {{},
                    weights.sole_guard,
                    out.say("the camp's only guard; shoots at {} from inside", shot->target),
                    shot->target,
                    {*shot}};
        }
        return {
            {}, weights.sole_guard, out.say("the camp's only guard"), out.unit.at, {out.stay()}};
    }

    if (out.type.sails) return out.rule_out("a ship cannot guard a camp");
    std::vector<Tile> empty = out.view.known_camps(out.unit.at, weights.search_turns / 2);
    if (empty.empty()) return out.rule_out("there is no camp nearby");
    std::erase_if(empty, [&](Tile camp) { return out.known.military(camp) != nullptr; });
    if (empty.empty()) return out.rule_out("every camp has its guard");
    std::erase_if(empty, [&](Tile camp) { return nearest_free_soldier(out, camp) != out.unit.id; });
    if (empty.empty()) return out.rule_out("another unit is nearer to the empty camp");

    const std::optional<Route> route = way_to_a_camp(out, empty, 0, weights.search_turns);
    if (!route) return out.rule_out("no open way to the empty camp");
    const Tile camp = route->path.back();
    if (is_held_up(out.unit, *route)) {
        return {{},
                weights.empty_camp,
                out.say("waits: the way to the empty camp at {} is blocked", camp),
                camp,
                {out.stay()}};
    }
    return {
        {},
        weights.empty_camp,
        out.say("nearest to the empty camp at {}, {} away", camp, counted(route->turns, "turn")),
        camp,
        {out.go(route->rest)}};
}

}  // namespace hexmarch::goal
