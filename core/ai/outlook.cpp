#include "core/ai/outlook.h"

#include "core/base/text.h"

namespace hexmarch {
namespace {

[[gnu::flatten]] int horizon_of(const Reasoner& reasoner, const Unit& unit) {
    const int moves = (reasoner.view.moves_left(unit) + move_scale - 1) / move_scale;
    const auto is_paved = [&](Tile tile) {
        return reasoner.known.has_explored(tile) &&
               reasoner.known.ground(tile).road == Road::intact;
    };
    const bool road =
        !reasoner.type_of(unit).sails && !reasoner.view.grid().within(unit.at, 1, is_paved).empty();
    return road
               ? moves * move_scale / std::clamp(reasoner.rules.movement.road_sixths, 1, move_scale)
               : moves;
}

}  // namespace

int turns_allowed(const AiWeights& ai, int distance) {
    return std::min(distance + ai.goals.detour, std::max(distance, ai.goals.march_turns));
}

Outlook::Outlook(const Reasoner& reasoner, const Unit& own)
    : Reasoner(reasoner),
      unit(own),
      type(type_of(own)),
      weights(ai.goals),
      walker(view.walker(own)),
      horizon(horizon_of(reasoner, own)),
      mission(mission_of(own)),
      threat_(view, InfluenceLayer::threat, own.at, horizon),
      allies_(view, InfluenceLayer::ally, own.at, horizon, own.id) {}

Outlook::Outlook(const Reasoner& reasoner, const Unit& own, const std::vector<Stop>& stops)
    : Outlook(reasoner, own) {
    stops_ = stops;
    fearless_ = true;
}

const std::vector<Stop>& Outlook::stops() const {
    if (stops_.empty()) stops_ = walker.reach();
    return stops_;
}

int Outlook::threat(Tile tile) const {
    return fearless_ ? 0 : threat_[tile];
}

int Outlook::help(Tile tile) const {
    return allies_[tile];
}

bool Outlook::is_covered(Tile tile) const {
    if (known.city(tile)) return true;
    const Unit* soldier = known.military(tile);
    if (!soldier || threat(tile) > power_of(rules, *soldier)) return false;
    // A settler moves before the soldiers do, and only its escort is sure to stay.
    return !type.can(Ability::found_city) || soldier->decided || soldier->role == Role::escort ||
           soldier->role == Role::none;
}

bool Outlook::is_haunted(Tile tile) const {
    return std::ranges::any_of(view.memory().sightings,
                               [&](const UnitSighting& seen) {
                                   const UnitType& kind = rules[seen.type];
                                   return view.turn() - seen.turn <= weights.wary_turns &&
                                          view.grid().are_within(seen.at, tile, kind.moves) &&
                                          view.is_enemy(seen.owner) &&
                                          kind.sails == is_water(tile) &&
                                          !known.has_camp(seen.at) && !known.city_owner(seen.at);
                               }) &&
           !is_covered(tile);
}

/// The danger to a civilian, which any enemy soldier that reaches it captures, whatever allies are
/// near.
int Outlook::exposure(Tile tile) const {
    const int per_step = weights.flee.per_spare_move;
    if (is_covered(tile)) return 0;
    int worst = 0;
    for (const Unit* enemy : enemies_near(tile, ai.influence.steps)) {
        if (type_of(*enemy).sails && !is_water(tile)) continue;
        const int slack = type_of(*enemy).moves - distance(enemy->at, tile);
        worst = std::max(worst, slack >= 0 ? weights.flee.capture + per_step * slack : per_step);
    }
    return worst;
}

int Outlook::danger(Tile tile) const {
    if (threat(tile) == 0) return 0;
    if (type.civilian()) return exposure(tile);
    const std::int64_t strength = power_of(rules, unit) + help(tile);
    return static_cast<int>(std::int64_t{threat(tile)} * 100 / std::max<std::int64_t>(1, strength));
}

Score Outlook::weigh_fear(Tile tile, Score score) const {
    const FleeGoal& flee = weights.flee;
    const bool sworn = mission || unit.role == Role::attacker || unit.role == Role::escort;
    const bool brave = sworn && unit.hp > weights.civil.retreat_health;
    score.add(danger(tile), "Danger, in percent");
    const std::int64_t calm = score.use(flee.calm_percent);
    score.add(-calm * (brave ? score.use(weights.civil.brave_percent) : 100) / 100,
              "The danger that it ignores");
    score.set(score.total() * score.use(flee.per_percent), "For each percent: × {}",
              flee.per_percent);
    score.at_least(0);
    score.cap_at(flee.most);
    return score;
}

bool Outlook::dares(const Route& route, int score) const {
    return route.rest != unit.at && fear(route.rest) < score;
}

Tile Outlook::step_along(const Route& route, int score) const {
    if (route.path.empty()) return unit.at;
    // A barbarian never turns straight back, as none of its goals is worth that.
    const bool pacing =
        !view.kind().realm && !mission && !unit.trail.empty() && route.rest == unit.trail.front();
    return dares(route, score) && !pacing ? route.rest : Tile();
}

std::optional<Route> Outlook::way_to(Tile goal, int gap) const {
    const auto has_room = [&](Tile tile) {
        if (!known.has_explored(tile)) return true;
        const Footing there = known.footing(tile);
        return !there.impassable && (!type.sails || there.water || there.city_owner) &&
               walker.can_stop(tile);
    };
    if (gap <= weights.civil.beat && std::ranges::none_of(view.grid().within(goal, gap), has_room))
        return {};
    // A scenario's order is worth any detour.
    const bool ordered = mission && (mission->directive || mission->objective);
    int turns = turns_allowed(ai, steps_to(goal));
    if (ordered && goal == mission->goal) turns += 2 * steps_to(goal) + weights.march_turns;
    // The army's route was laid around closed land and open sea.
    if (mission && mission->rally && (goal == mission->rally || goal == mission->goal))
        turns += weights.march_turns / 2;
    return find_way([&](const Walker& one) { return one.route_toward(goal, gap, turns); });
}

Option Outlook::march(Tile goal, int gap, const Score& score, std::string why) const {
    const std::optional<Route> route = way_to(goal, gap);
    if (!route) return rule_out("{}; but it knows no way to {}", why, goal);
    if (route->path.empty()) return rule_out("{}; but it is as near as it needs to be", why);
    if (is_held_up(unit, *route))
        return scored(score, say("{}; waits, as the way is blocked", why), goal, {stay()});
    const Tile stop = step_along(*route, score.value());
    if (!stop) return rule_out("{}; but the way is not safe at {}", why, route->rest);
    return scored(score, std::move(why), goal, {go(stop)});
}

Option Outlook::approach(Tile goal, int gap, Score score, const std::string& why) const {
    const int steps = steps_to(goal);
    const int half = score.value() / 2;
    score.add(-score.use(weights.civil.per_step) * steps, "Distance {}", steps);
    score.at_least(half);
    score = wounded(std::move(score));
    score.at_least(2);
    return march(goal, gap, score,
                 explains() ? say("{}, {} away{}", why, counted(steps, "tile"), wounds()) : "");
}

Score Outlook::wounded(Score score) const {
    score.scale(unit.hp, unit_health, "Health");
    return score;
}

std::string Outlook::wounds() const {
    return unit.hp < unit_health ? say("; worth less with only {} health", unit.hp) : "";
}

bool Outlook::arrives_fresh(Tile tile) const {
    if (tile == unit.at) return true;
    const auto stop = std::ranges::find(stops(), tile, &Stop::at);
    if (stop == stops().end() || stop->moves_left == 0) return false;
    // A route's cost is certain only if the route and all tiles beside it are in sight.
    const auto is_plain = [&](Tile on) {
        return std::ranges::all_of(view.grid().within(on, 1),
                                   [&](Tile near) { return known.sees(near); });
    };
    const std::optional<Route> route = walker.route_to(tile);
    return route && known.sees(tile) && is_plain(unit.at) &&
           std::ranges::all_of(route->path | std::views::take(route->path.size() - 1), is_plain);
}

Order Outlook::go(Tile stop) const {
    return stop == unit.at ? stay() : order::Move{unit.id, stop};
}

Order Outlook::stay() const {
    return order::Hold{unit.id, view.can_fortify(unit) ? Stance::fortified : Stance::ready};
}

std::optional<order::Attack> Outlook::shot_in_place() const {
    std::optional<order::Attack> best;
    if (type.ranged == 0) return best;
    const std::array here{Stop{unit.at, view.moves_left(unit)}};
    int most = 0;
    for (const Tile tile : known.occupied_within(unit.at, view.attack_range(unit))) {
        if (!view.shows_enemy(tile)) continue;
        const Allowed<Strike> strike = view.best_strike(unit, here, tile);
        if (!strike) continue;
        const int worth = strike->forecast.dealt.likely +
                          (strike->forecast.sure_kill() ? weights.civil.shot_kill : 0);
        if (worth <= most) continue;
        most = worth;
        best = {unit.id, tile, unit.at};
    }
    return best;
}

}  // namespace hexmarch
