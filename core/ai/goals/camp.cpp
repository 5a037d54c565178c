#include "core/ai/goals.h"
#include "core/base/text.h"

namespace hexmarch::goal {
namespace {

/// The best shot that a guard has without leaving its tile.
std::optional<order::Attack> shot_from_inside(const Outlook& out) {
    std::optional<order::Attack> best;
    int most = 0;
    if (out.type.ranged == 0) return best;
    for (const Tile tile : out.view.grid().within(out.unit.at, out.view.attack_range(out.unit))) {
        if (!out.known.military(tile) && !out.known.city(tile)) continue;
        const Result<Strike> strike = out.view.best_strike(out.unit, {out.stops.data(), 1}, tile);
        if (!strike) continue;
        const int worth = strike->forecast.dealt.likely + (strike->forecast.sure_kill() ? 100 : 0);
        if (worth <= most) continue;
        most = worth;
        best = {out.unit.id, tile, out.unit.at};
    }
    return best;
}

/// Of the land soldiers who guard nothing, the nearest to the camp; on a tie the oldest.
UnitId nearest_free_soldier(const Outlook& out, Tile camp) {
    std::pair best(std::numeric_limits<int>::max(), UnitId());
    for (const Unit& unit : out.view.units()) {
        const UnitType& type = out.view.rules()[unit.type];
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
    if (out.view.known_camps().empty()) return wait(out.say("waits: there is no camp to go to"));

    const auto is_camp = [&](Tile tile) { return out.known.has_camp(tile); };
    const auto has_room = [&](Tile tile) { return is_camp(tile) && out.walker.can_stop(tile); };
    std::optional<Route> route = out.walker.route_to_nearest(has_room, weights.search_turns);
    if (!route) {
        const auto beside_camp = [&](Tile tile) {
            return out.walker.can_stop(tile) &&
                   std::ranges::any_of(out.view.grid().neighbours(tile),
                                       [&](Tile near) { return near && is_camp(near); });
        };
        route = out.walker.route_to_nearest(beside_camp, weights.search_turns);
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
        if (const auto shot = shot_from_inside(out)) {
            return {{},
                    weights.sole_guard,
                    out.say("the camp's only guard; shoots at {} from inside", shot->target),
                    shot->target,
                    {*shot}};
        }
        return {
            {}, weights.sole_guard, out.say("the camp's only guard"), out.unit.at, {out.stay()}};
    }

    std::vector<Tile> empty = out.view.known_camps();
    if (empty.empty()) return out.rule_out("there is no camp");
    std::erase_if(empty, [&](Tile camp) { return out.known.military(camp) != nullptr; });
    if (empty.empty()) return out.rule_out("every camp has its guard");
    std::erase_if(empty, [&](Tile camp) { return nearest_free_soldier(out, camp) != out.unit.id; });
    if (empty.empty()) return out.rule_out("another unit is nearer to the empty camp");

    const auto route = out.walker.route_to_nearest(
        [&](Tile tile) { return std::ranges::find(empty, tile) != empty.end(); },
        weights.search_turns);
    if (!route || route->rest == out.unit.at) return out.rule_out("no open way to the empty camp");
    const Tile camp = route->path.back();
    return {
        {},
        weights.empty_camp,
        out.say("nearest to the empty camp at {}, {} away", camp, counted(route->turns, "turn")),
        camp,
        {out.go(route->rest)}};
}

}  // namespace hexmarch::goal
