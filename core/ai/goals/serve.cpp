#include "core/ai/goals.h"

namespace hexmarch::goal {
namespace {

/// A general joins the nearest soldier of the campaign, or else waits with a garrison.
Option follow_army(const Outlook& out, int score) {
    const Unit* best = nullptr;
    const auto rank = [&](const Unit& unit) {
        return std::tuple(unit.role != Role::attacker, !out.known.city(unit.at),
                          out.steps_to(unit.at));
    };
    for (const Unit& unit : out.view.units()) {
        if (!is_line_soldier(out.type_of(unit)) || !out.walker.can_stop(unit.at)) continue;
        if (!best || rank(unit) < rank(*best)) best = &unit;
    }
    if (!best) return out.rule_out("no soldier lacks a general");
    if (best->at == out.unit.at)
        return {{}, score, out.say("leads {}", *best), best->at, {out.stay()}};
    return out.approach(best->at, 0, score, out.say("joins {}", *best));
}

/// The own cities where a unit's ability is of use, nearest first.
std::vector<const City*> cities_in_need(const Outlook& out, bool converting) {
    std::vector<const City*> cities;
    for (const City& city : out.view.cities()) {
        const bool needy = !city.holy && city.religion != out.view.me().religion;
        if (converting ? needy : city.at != out.unit.at) cities.push_back(&city);
    }
    std::ranges::stable_sort(cities, {}, [&](const City* city) { return out.steps_to(city->at); });
    return cities;
}

/// An engineer's work would be wasted on anything small.
bool is_worth_hurrying(const Outlook& out, const City& city) {
    return item_in_hand(city) && 2 * out.view.cost_left(city, *item_in_hand(city)) >=
                                     out.rules.great_people.hurry_production;
}

Option hurry(const Outlook& out, int score) {
    const City* here = out.known.city(out.unit.at);
    if (here && is_worth_hurrying(out, *here)) {
        return {{},
                score,
                out.say("hurries {}", *item_in_hand(*here)),
                here->at,
                {order::UseAbility{out.unit.id}}};
    }
    for (const City* city : cities_in_need(out, false)) {
        if (is_worth_hurrying(out, *city))
            return out.approach(city->at, 0, score, out.say("is wanted in {}", *city));
    }
    return out.rule_out("nothing large is being built");
}

/// Abroad, a preacher can only guess which cities have yet to hear.
Option preach_abroad(const Outlook& out, int score, Option otherwise) {
    for (const KnownCity& city : out.view.known_cities()) {
        const bool near = out.steps_to(city.at) <= out.weights.civil.radius;
        if (!near || out.view.is_ally(city.owner) || out.view.is_enemy(city.owner) ||
            !out.view.has_met(city.owner) || !out.view.religion_of(city.owner).empty()) {
            continue;
        }
        otherwise = out.march(city.at, 1, score, out.say("{} has no state religion", city.owner));
        if (otherwise.score > 0) break;
    }
    return otherwise;
}

}  // namespace

Option serve(const Outlook& out) {
    constexpr int most_tried = 3;
    const int score = out.weights.civil.serve;
    if (out.type.can(Ability::lead)) return follow_army(out, score);
    if (out.type.can(Ability::hurry_production)) return hurry(out, score);
    if (const order::UseAbility use{out.unit.id}; out.view.check(use)) {
        return {{}, score, out.say("can do its work here"), out.unit.at, {use}};
    }
    const bool founder = out.type.can(Ability::found_religion) &&
                         std::ranges::none_of(out.view.cities(), &City::holy);
    const bool converting = !founder && (out.type.can(Ability::spread_religion) ||
                                         out.type.can(Ability::found_religion));
    if (converting && out.view.me().religion.empty())
        return out.rule_out("there is no state religion");
    const std::vector<const City*> cities = cities_in_need(out, converting);
    Option option = out.rule_out("no city has work for it");
    for (const City* city : cities | std::views::take(most_tried)) {
        option = out.march(city->at, converting ? 1 : 0, score, out.say("is wanted in {}", *city));
        if (option.score > 0) return option;
    }
    return converting ? preach_abroad(out, score, std::move(option)) : option;
}

}  // namespace hexmarch::goal
