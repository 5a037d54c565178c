#include "core/ai/goals.h"

namespace hexmarch::goal {
namespace {

/// A general joins the nearest soldier of the campaign, or else waits with a garrison.
Option follow_army(const Outlook& outlook, const Score& score) {
    const Unit* best = nullptr;
    const auto rank = [&](const Unit& unit) {
        return std::tuple(unit.role != Role::attacker, !outlook.known.city(unit.at),
                          outlook.steps_to(unit.at));
    };
    for (const Unit& unit : outlook.view.units()) {
        if (!is_line_soldier(outlook.type_of(unit)) || !outlook.walker.can_stop(unit.at)) continue;
        if (!best || rank(unit) < rank(*best)) best = &unit;
    }
    if (!best) return outlook.rule_out("no soldier lacks a general");
    if (best->at == outlook.unit.at)
        return scored(score, outlook.say("leads {}", *best), best->at, {outlook.stay()});
    return outlook.approach(best->at, 0, score, outlook.say("joins {}", *best));
}

/// The own cities where a unit's ability is of use, nearest first.
std::vector<const City*> cities_in_need(const Outlook& outlook, bool converting) {
    std::vector<const City*> cities;
    for (const City& city : outlook.view.cities()) {
        const bool needy = !city.holy && city.religion != outlook.view.me().religion;
        if (converting ? needy : city.at != outlook.unit.at) cities.push_back(&city);
    }
    std::ranges::stable_sort(cities, {},
                             [&](const City* city) { return outlook.steps_to(city->at); });
    return cities;
}

/// An engineer's work would be wasted on anything small.
bool is_worth_hurrying(const Outlook& outlook, const City& city) {
    return item_in_hand(city) && 2 * outlook.view.cost_left(city, *item_in_hand(city)) >=
                                     outlook.rules.great_people.hurry_production;
}

Option hurry(const Outlook& outlook, const Score& score) {
    const City* here = outlook.known.city(outlook.unit.at);
    if (here && is_worth_hurrying(outlook, *here)) {
        return scored(score, outlook.say("hurries {}", *item_in_hand(*here)), here->at,
                      {order::UseAbility{outlook.unit.id}});
    }
    for (const City* city : cities_in_need(outlook, false)) {
        if (is_worth_hurrying(outlook, *city))
            return outlook.approach(city->at, 0, score, outlook.say("is wanted in {}", *city));
    }
    return outlook.rule_out("nothing large is being built");
}

/// A preacher cannot see which foreign cities are already converted, so it has to guess.
Option preach_abroad(const Outlook& outlook, const Score& score, Option otherwise) {
    for (const KnownCity& city : outlook.view.known_cities()) {
        const bool near = outlook.steps_to(city.at) <= outlook.weights.civil.radius;
        if (!near || outlook.view.is_ally(city.owner) || outlook.view.is_enemy(city.owner) ||
            !outlook.view.has_met(city.owner) || !outlook.view.religion_of(city.owner).empty()) {
            continue;
        }
        otherwise =
            outlook.march(city.at, 1, score, outlook.say("{} has no state religion", city.owner));
        if (otherwise.score > 0) break;
    }
    return otherwise;
}

}  // namespace

Option serve(const Outlook& outlook) {
    constexpr int most_tried = 3;
    const Score score = outlook.score_from(outlook.weights.civil.serve);
    if (outlook.type.can(Ability::lead)) return follow_army(outlook, score);
    if (outlook.type.can(Ability::hurry_production)) return hurry(outlook, score);
    if (const order::UseAbility use{outlook.unit.id}; outlook.view.check(use)) {
        return scored(score, outlook.say("can do its work here"), outlook.unit.at, {use});
    }
    const bool founder = outlook.type.can(Ability::found_religion) &&
                         std::ranges::none_of(outlook.view.cities(), &City::holy);
    const bool converting = !founder && (outlook.type.can(Ability::spread_religion) ||
                                         outlook.type.can(Ability::found_religion));
    if (converting && outlook.view.me().religion.empty())
        return outlook.rule_out("there is no state religion");
    const std::vector<const City*> cities = cities_in_need(outlook, converting);
    Option option = outlook.rule_out("no city has work for it");
    for (const City* city : cities | std::views::take(most_tried)) {
        option = outlook.march(city->at, converting ? 1 : 0, score,
                               outlook.say("is wanted in {}", *city));
        if (option.score > 0) return option;
    }
    return converting ? preach_abroad(outlook, score, std::move(option)) : option;
}

}  // namespace hexmarch::goal
