#include "core/ai/goals.h"

namespace hexmarch::goal {
namespace {

const City* post_of(const Outlook& outlook) {
    const City* assigned =
        outlook.nearest_city([&](const City& city) { return city.at == outlook.unit.target; });
    return assigned ? assigned : outlook.nearest_city([&](const City& city) {
        return outlook.walker.can_stop(city.at);
    });
}

bool can_engage(const Outlook& outlook, const Unit& enemy) {
    const bool afloat = outlook.is_water(enemy.at);
    return !outlook.known.city(enemy.at) &&
           (afloat == outlook.type.sails ||
            (outlook.type.ranged > 0 &&
             outlook.steps_to(enemy.at) <= outlook.weights.civil.doorstep));
}

}  // namespace

Option garrison(const Outlook& outlook) {
    const CivilGoals& weights = outlook.weights.civil;
    const City* city = post_of(outlook);
    if (!city) return outlook.rule_out("no city waits for it");
    const bool invaded = outlook.is_invaded(city->at);
    Score score = outlook.score_from(invaded ? outlook.weights.ceiling : weights.garrison);
    const std::string_view alarm = invaded ? ", which an army threatens" : "";
    if (city->at == outlook.unit.at) {
        if (const std::optional<order::Attack> shot = outlook.shot_in_place()) {
            if (const int& kill = outlook.weights.attack.safe_kill; score.total() < kill - 1)
                score.set(score.use(kill) - 1, "A shot counts nearly as a safe kill");
            return scored(score, outlook.say("shoots from {}", *city), shot->target, {*shot});
        }
        return scored(score, outlook.say("holds {}{}", *city, alarm), city->at, {outlook.stay()});
    }
    if (outlook.steps_to(city->at) == 1 && !outlook.walker.can_stop(city->at)) {
        return scored(outlook.score_from(weights.patrol),
                      outlook.say("waits for room in {}", *city), city->at, {outlook.stay()});
    }
    return outlook.approach(city->at, outlook.walker.can_stop(city->at) ? 0 : 1, score,
                            outlook.say("is posted to {}{}", *city, alarm));
}

Option defend(const Outlook& outlook) {
    const CivilGoals& weights = outlook.weights.civil;
    const Unit* intruder = nullptr;
    std::string excuse = outlook.say("no enemy is near {}", outlook.unit.role == Role::garrison
                                                                ? "the city that it holds"
                                                                : "our cities in these parts");
    for (const City& city : outlook.view.cities()) {
        const bool concern = outlook.unit.role == Role::garrison
                                 ? city.at == outlook.unit.target
                                 : outlook.steps_to(city.at) <= 2 * weights.radius;
        if (!concern) continue;
        for (const Unit* enemy : outlook.enemies_near(city.at, outlook.weights.civil.doorstep)) {
            const bool worth_it = outlook.steps_to(enemy->at) <= weights.radius ||
                                  !outlook.view.is_outlaw(enemy->owner);
            const std::string_view bar = !worth_it ? "is a raider too far from here"
                                         : !can_engage(outlook, *enemy)
                                             ? "stands where it cannot be fought"
                                         : outlook.known.has_camp(enemy->at) ? "keeps to its camp"
                                                                             : "";
            if (!bar.empty()) {
                excuse = outlook.say("{}, near {}, {}", *enemy, city, bar);
                continue;
            }
            if (!intruder || outlook.steps_to(enemy->at) < outlook.steps_to(intruder->at))
                intruder = enemy;
        }
    }
    if (!intruder) return {.why = std::move(excuse)};
    return outlook.approach(intruder->at, std::max(1, outlook.type.range),
                            outlook.score_from(weights.defend),
                            outlook.say("{} is near one of our cities", *intruder));
}

Option clear_camps(const Outlook& outlook) {
    const CivilGoals& weights = outlook.weights.civil;
    const auto is_hunter = [&](const Unit& unit) {
        return unit.role == Role::guard && is_line_soldier(outlook.type_of(unit));
    };
    // When the AI plays the whole seat, an operation storms the camps.
    const bool hunter = outlook.is_automating() && is_hunter(outlook.unit);
    if (outlook.type.sails) return outlook.rule_out("not fit to storm a camp");
    std::vector<Tile> camps =
        outlook.view.known_camps(outlook.unit.at, hunter ? weights.radius : outlook.horizon);
    if (camps.empty()) return outlook.rule_out("no camp is known nearby");
    std::ranges::stable_sort(camps, {}, [&](Tile camp) { return outlook.steps_to(camp); });

    const Tile camp = camps.front();
    if (outlook.steps_to(camp) <= outlook.horizon && outlook.can_reach(camp) &&
        (hunter || outlook.known.sees(camp))) {
        return scored(outlook.score_from(outlook.weights.capture_civilian.score),
                      outlook.say("the camp at {} seems unguarded", camp), camp,
                      {outlook.go(camp)});
    }
    if (!hunter) return outlook.rule_out("it has not been sent to storm a camp");
    const auto hunters = std::ranges::count_if(outlook.view.units(), [&](const Unit& unit) {
        return is_hunter(unit) && outlook.distance(unit.at, camp) <= weights.radius;
    });
    if (hunters < 2) return outlook.rule_out("cannot storm the camp at {} alone", camp);
    if (outlook.steps_to(camp) == 1) {
        return scored(outlook.wounded(outlook.score_from(weights.clear_camps)),
                      outlook.say("waits for a better chance at {}{}", camp, outlook.wounds()),
                      camp, {outlook.stay()});
    }
    const int gap = std::clamp(outlook.type.range, 1, outlook.steps_to(camp) - 1);
    return outlook.approach(camp, gap, outlook.score_from(weights.clear_camps),
                            outlook.say("there is a camp at {}", camp));
}

Option patrol(const Outlook& outlook) {
    const int beat = outlook.weights.civil.beat;
    const Score score = outlook.score_from(outlook.weights.civil.patrol);
    const City* city = outlook.nearest_city([](const City&) { return true; });
    if (!city) return outlook.rule_out("there is no city to watch over");
    if (const City& capital = outlook.view[outlook.view.holdings().capital];
        !outlook.type.sails && !outlook.is_automating() && !outlook.mission &&
        outlook.steps_to(capital.at) <=
            outlook.steps_to(city->at) + outlook.weights.civil.capital_pull)
        city = &capital;
    const int steps = outlook.steps_to(city->at);
    const bool ashore = outlook.type.sails || !outlook.is_water(outlook.unit.at);
    if (steps > beat || !ashore)
        return outlook.approach(city->at, std::min(beat, steps - 1), score,
                                outlook.say("returns to {}", *city));
    if (steps == 0 && outlook.has_garrison(*city)) {
        // The city's own tile is for its garrison.
        for (const Stop& stop : outlook.stops() | std::views::drop(1)) {
            if (!outlook.known.sees(stop.at) || outlook.is_water(stop.at) != outlook.type.sails)
                continue;
            return scored(score, outlook.say("makes room in {}", *city), stop.at,
                          {outlook.go(stop.at)});
        }
    }
    return scored(score, outlook.say("watches over {}", *city), city->at, {outlook.stay()});
}

}  // namespace hexmarch::goal
