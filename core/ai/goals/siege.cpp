#include "core/ai/goals.h"

namespace hexmarch::goal {
namespace {

/// The goal of the unit's campaign. An attacker that a person has automated takes its target, or
/// else the nearest enemy city.
Tile quarry_of(const Outlook& outlook) {
    if (outlook.mission) return outlook.mission->goal;
    const PlayerId owner =
        outlook.unit.target ? outlook.known.city_owner(outlook.unit.target) : PlayerId();
    if (owner && !outlook.view.is_ally(owner)) return outlook.unit.target;
    Tile nearest;
    for (const KnownCity& city : outlook.view.known_cities()) {
        if (outlook.view.is_enemy(city.owner) &&
            (!nearest || outlook.steps_to(city.at) < outlook.steps_to(nearest)))
            nearest = city.at;
    }
    return nearest;
}

bool is_engaged(const Outlook& outlook, Tile goal) {
    const PlayerId owner = outlook.known.city_owner(goal);
    return (!outlook.mission || outlook.mission->stage == OperationStage::engage) &&
           (!owner || outlook.view.is_enemy(owner));
}

/// The blow of a soldier for whom no tactical search is made.
std::optional<Option> assault(const Outlook& outlook, Tile city) {
    if (outlook.is_fearless() || outlook.steps_to(city) > outlook.horizon + outlook.type.range)
        return {};
    const Allowed<Strike> strike = outlook.view.best_strike(outlook.unit, outlook.stops(), city);
    if (!strike || strike->forecast.may_die()) return {};
    const Forecast& odds = strike->forecast;
    const bool takes = !odds.ranged && odds.dealt.likely >= odds.defender_hp;
    const bool sturdy = odds.attacker_hp - odds.taken.likely > outlook.weights.civil.retreat_health;
    if (!takes && !(odds.ranged ? odds.defender_hp > 1 : sturdy)) return {};

    Score score =
        outlook.score_from(takes ? outlook.weights.ceiling : outlook.weights.civil.besiege);
    if (!takes) score.add(score.use(outlook.weights.civil.assault), "An assault");
    return scored(
        score,
        outlook.say("would deal {} of the city's {} health and take {}{}", odds.dealt.likely,
                    odds.defender_hp, odds.taken.likely, takes ? ", and so capture it" : ""),
        city, {order::Attack{outlook.unit.id, city, strike->from}});
}

/// The nearest tile from which it could strike at the city, on dry land if it can.
Option take_position(const Outlook& outlook, Tile city, const Score& score) {
    const int range = std::max(1, outlook.view.attack_range(outlook.unit));
    const auto is_post = [&](Tile tile) {
        return outlook.distance(tile, city) <= range && tile != city &&
               outlook.walker.can_stop(tile) && outlook.is_water(tile) == outlook.type.sails &&
               (!outlook.known.has_explored(tile) ||
                outlook.view.can_hit(outlook.unit, tile, city));
    };
    if (is_post(outlook.unit.at))
        return scored(score, outlook.say("stands ready to strike at {}", city), city,
                      {outlook.stay()});

    const std::optional<Route> route =
        outlook.walker.route_to_nearest(is_post, outlook.weights.detour);
    if (route && outlook.dares(*route, score.value()))
        return scored(score, outlook.say("closes in on {}", city), city, {outlook.go(route->rest)});
    if (outlook.steps_to(city) > range + 1)
        return outlook.march(city, range + 1, score, outlook.say("comes up to {}", city));
    return scored(score.halved("Only waiting"), outlook.say("waits for a place before {}", city),
                  city, {outlook.stay()});
}

Option wait_for_the_others(const Outlook& outlook, const Score& score, Tile place) {
    if (outlook.is_water(outlook.unit.at) && !outlook.type.sails) {
        for (const Stop& stop : outlook.stops()) {
            if (!outlook.known.sees(stop.at) || outlook.is_water(stop.at) ||
                outlook.distance(stop.at, place) > outlook.distance(outlook.unit.at, place))
                continue;
            return scored(score.halved("Only waiting"), outlook.say("waits for the others ashore"),
                          stop.at, {outlook.go(stop.at)});
        }
    }
    return scored(score.halved("Only waiting"), outlook.say("waits for the others near {}", place),
                  place, {outlook.stay()});
}

}  // namespace

Option besiege(const Outlook& outlook) {
    const Tile goal = quarry_of(outlook);
    if (!goal) return outlook.rule_out("no enemy city is known");
    if (!is_engaged(outlook, goal)) return outlook.rule_out("the attack has not begun");
    if (std::optional<Option> option = assault(outlook, goal)) return *std::move(option);

    const Score score = outlook.score_from(outlook.weights.civil.besiege);
    const int muster = outlook.ai.war.muster;
    // Those who follow keep to the army's way, and not to the shortest through the enemy's land.
    if (const Tile rally = outlook.mission ? outlook.mission->rally : Tile();
        rally && outlook.steps_to(goal) > 2 * muster && outlook.steps_to(rally) > muster)
        return outlook.approach(rally, muster - 1, score,
                                outlook.say("follows the army to {}", rally));
    if (outlook.steps_to(goal) > muster + 1)
        return outlook.approach(goal, muster, score, outlook.say("marches on {}", goal));
    if (!outlook.known.city_owner(goal) && outlook.walker.can_stop(goal) &&
        !outlook.known.military(goal))
        return outlook.approach(goal, 0, score, outlook.say("occupies {}", goal));
    return take_position(outlook, goal, outlook.wounded(score));
}

Option gather(const Outlook& outlook) {
    const Tile goal = quarry_of(outlook);
    if (!goal) return outlook.rule_out("no enemy city is known");
    if (is_engaged(outlook, goal)) return outlook.rule_out("the attack has begun");

    const Score score = outlook.score_from(outlook.weights.civil.gather);
    Tile place = outlook.mission ? outlook.mission->rally : goal;
    int gap = outlook.weights.civil.beat;
    if (!place) {
        // An army that is still being raised waits at its own city nearest to the goal.
        for (const City& city : outlook.view.cities()) {
            if (!place || outlook.distance(city.at, goal) < outlook.distance(place, goal))
                place = city.at;
        }
        if (!place) return outlook.rule_out("it has no city to wait at");
        if (outlook.known.city(outlook.unit.at) &&
            outlook.has_garrison(*outlook.known.city(outlook.unit.at)))
            return patrol(outlook);
    } else if (const int left = outlook.distance(place, goal);
               left <= outlook.ai.war.muster &&
               outlook.steps_to(goal) <= 2 * outlook.ai.war.muster) {
        place = goal;
        gap = outlook.ai.war.muster;
    } else if (outlook.steps_to(goal) < left &&
               outlook.steps_to(place) <= 2 * outlook.ai.operations.spread) {
        return wait_for_the_others(outlook, score, place);
    }

    if (outlook.steps_to(place) <= gap) return wait_for_the_others(outlook, score, place);
    Option option = outlook.approach(place, gap, score, outlook.say("gathers at {}", place));
    return option.score > 0 || outlook.steps_to(place) > gap + 1
               ? option
               : wait_for_the_others(outlook, score, place);
}

}  // namespace hexmarch::goal
