#include "core/ai/goals.h"

namespace hexmarch::goal {
namespace {

int steps_to(const Outlook& out, Tile tile) {
    return out.view.grid().distance(out.unit.at, tile);
}

/// The nearest of `tiles` within `radius`; none if there is none.
Tile nearest_of(const Outlook& out, const std::vector<Tile>& tiles, int radius) {
    const auto best =
        std::ranges::min_element(tiles, {}, [&](Tile tile) { return steps_to(out, tile); });
    return best != tiles.end() && steps_to(out, *best) <= radius ? *best : Tile();
}

Option approach(const Outlook& out, Tile goal, int distance, int score, std::string why) {
    std::optional<Option> option = out.march(
        goal, distance, std::max(2, score - out.weights.civil.per_step * steps_to(out, goal)));
    if (!option) return out.rule_out("no safe way nearer to {}", goal);
    option->why = std::move(why);
    return *std::move(option);
}

int soldiers_near(const Outlook& out, Tile centre, int radius) {
    return static_cast<int>(std::ranges::count_if(out.view.units(), [&](const Unit& unit) {
        return is_line_soldier(out.view.rules()[unit.type]) &&
               out.view.grid().distance(unit.at, centre) <= radius;
    }));
}

}  // namespace

Option garrison(const Outlook& out) {
    if (!is_line_soldier(out.type)) return out.rule_out("not fit for a garrison");
    const CivilGoals& weights = out.weights.civil;
    // A lone city in its first years has more need of a second pair of eyes.
    const bool spared = out.view.holdings().cities.size() == 1 && out.threat[out.unit.at] == 0 &&
                        out.view.turn() < out.ai.empire.first_war_turn / 3;
    if (spared) return out.rule_out("the capital is in no danger yet");
    if (const City* city = out.known.city(out.unit.at)) {
        return {{}, weights.garrison, out.say("holds {}", *city), out.unit.at, {out.stay()}};
    }
    std::vector<Tile> empty;
    for (const City& city : out.view.cities()) {
        const bool another_is_nearer =
            std::ranges::any_of(out.view.units(), [&](const Unit& other) {
                return is_line_soldier(out.view.rules()[other.type]) && !out.known.city(other.at) &&
                       std::pair(out.view.grid().distance(other.at, city.at), other.id) <
                           std::pair(steps_to(out, city.at), out.unit.id);
            });
        if (!out.known.military(city.at) && !another_is_nearer) empty.push_back(city.at);
    }
    const Tile city = nearest_of(out, empty, weights.war_radius);
    if (!city) return out.rule_out("no city waits for it");
    return approach(out, city, 0, weights.garrison,
                    out.say("{} has no garrison", *out.known.city(city)));
}

Option defend(const Outlook& out) {
    constexpr int doorstep = 4;
    if (!is_line_soldier(out.type)) return out.rule_out("not fit for the line");
    const CivilGoals& weights = out.weights.civil;
    std::vector<Tile> intruders;
    for (const City& city : out.view.cities()) {
        if (steps_to(out, city.at) > weights.site_radius) continue;
        for (const Tile tile : out.view.grid().within(city.at, doorstep)) {
            const Unit* other = out.known.military(tile);
            if (other && out.view.is_enemy(other->owner) && !out.view.rules()[other->type].sails &&
                !out.known.city(tile)) {
                intruders.push_back(tile);
            }
        }
    }
    const Tile tile = nearest_of(out, intruders, weights.site_radius);
    if (!tile) return out.rule_out("no enemy is near our cities");
    return approach(out, tile, std::max(1, out.type.range), weights.defend,
                    out.say("{} is near one of our cities", *out.known.military(tile)));
}

Option besiege(const Outlook& out) {
    constexpr int camp_distance = 4;
    if (!is_line_soldier(out.type)) return out.rule_out("not fit for a siege");
    const CivilGoals& weights = out.weights.civil;
    std::vector<Tile> targets;
    for (const KnownCity& city : out.view.known_cities()) {
        if (out.view.is_enemy(city.owner)) targets.push_back(city.at);
    }
    const Tile target = nearest_of(out, targets, 2 * weights.war_radius);
    if (!target) return out.rule_out("no enemy city is known nearby");

    const int band = soldiers_near(out, target, camp_distance + 1);
    const bool ready = band >= weights.siege_band;
    const Result<Strike> strike = out.view.best_strike(out.unit, out.stops, target);
    if (strike && !strike->forecast.may_die()) {
        const Forecast& odds = strike->forecast;
        const bool takes = !odds.ranged && odds.dealt.likely >= odds.defender_hp;
        const bool useful =
            odds.ranged ? odds.defender_hp > 1 : odds.attacker_hp - odds.taken.likely > 25;
        if (takes || (ready && useful)) {
            return {{},
                    takes ? out.weights.ceiling : weights.besiege + 200,
                    out.say("would deal {} of the city's {} health and take {}", odds.dealt.likely,
                            odds.defender_hp, odds.taken.likely),
                    target,
                    {order::Attack{out.unit.id, target, strike->from}}};
        }
    }
    const int distance = ready ? std::max(1, out.type.range) : camp_distance;
    const std::string why =
        out.say("{} of the {} soldiers needed are at {}", band, weights.siege_band, target);
    if (steps_to(out, target) <= distance && (!ready || out.type.range == 0)) {
        return {{}, weights.besiege / 2, why, target, {out.stay()}};
    }
    return approach(out, target, std::min(distance, steps_to(out, target) - 1), weights.besiege,
                    why);
}

Option clear_camps(const Outlook& out) {
    const CivilGoals& weights = out.weights.civil;
    for (const Stop& stop : out.stops) {
        if (!stop.seizes || !out.known.has_camp(stop.at)) continue;
        return {{},
                out.weights.ceiling,
                out.say("the camp at {} seems unguarded", stop.at),
                stop.at,
                {out.go(stop.at)}};
    }
    if (!is_line_soldier(out.type)) return out.rule_out("not fit to storm a camp");
    const Tile camp = nearest_of(out, out.view.known_camps(), weights.site_radius);
    if (!camp) return out.rule_out("no camp is known nearby");
    return approach(out, camp, 1, weights.clear_camps, out.say("there is a camp at {}", camp));
}

}  // namespace hexmarch::goal
