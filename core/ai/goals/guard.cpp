#include "core/ai/goals.h"

namespace hexmarch::goal {
namespace {

constexpr int doorstep = 3;

const City* post_of(const Outlook& out) {
    const City* assigned =
        out.nearest_city([&](const City& city) { return city.at == out.unit.target; });
    return assigned
               ? assigned
               : out.nearest_city([&](const City& city) { return out.walker.can_stop(city.at); });
}

/// An army, unlike raiders, could take the city.
bool is_invaded(const Outlook& out, const City& city) {
    return std::ranges::any_of(out.enemies_near(city.at, doorstep),
                               [](const Unit* enemy) { return enemy->owner != barbarians; });
}

bool can_engage(const Outlook& out, const Unit& enemy) {
    const bool afloat = out.is_water(enemy.at);
    return !out.known.city(enemy.at) &&
           (afloat == out.type.sails ||
            (out.type.ranged > 0 && out.steps_to(enemy.at) <= doorstep));
}

}  // namespace

Option garrison(const Outlook& out) {
    const CivilGoals& weights = out.weights.civil;
    const City* city = post_of(out);
    if (!city) return out.rule_out("no city waits for it");
    const bool invaded = is_invaded(out, *city);
    const int score = invaded ? out.weights.ceiling : weights.garrison;
    const std::string_view alarm = invaded ? ", which an army threatens" : "";
    if (city->at == out.unit.at) {
        if (const std::optional<order::Attack> shot = out.shot_in_place()) {
            return {{},
                    std::max(score, out.weights.attack.safe_kill - 1),
                    out.say("shoots from {}", *city),
                    shot->target,
                    {*shot}};
        }
        return {{}, score, out.say("holds {}{}", *city, alarm), city->at, {out.stay()}};
    }
    if (out.steps_to(city->at) == 1 && !out.walker.can_stop(city->at)) {
        return {{}, weights.patrol, out.say("waits for room in {}", *city), city->at, {out.stay()}};
    }
    return out.approach(city->at, out.walker.can_stop(city->at) ? 0 : 1, score,
                        out.say("is posted to {}{}", *city, alarm));
}

Option defend(const Outlook& out) {
    const CivilGoals& weights = out.weights.civil;
    const Unit* intruder = nullptr;
    std::string excuse = out.say("no enemy is near {}", out.unit.role == Role::garrison
                                                            ? "the city that it holds"
                                                            : "our cities in these parts");
    for (const City& city : out.view.cities()) {
        const bool concern = out.unit.role == Role::garrison
                                 ? city.at == out.unit.target
                                 : out.steps_to(city.at) <= 2 * weights.radius;
        if (!concern) continue;
        for (const Unit* enemy : out.enemies_near(city.at, doorstep)) {
            const bool worth_it =
                out.steps_to(enemy->at) <= weights.radius || enemy->owner != barbarians;
            const std::string_view bar = !worth_it ? "is a raider too far from here"
                                         : !can_engage(out, *enemy)
                                             ? "stands where it cannot be fought"
                                         : out.known.has_camp(enemy->at) ? "keeps to its camp"
                                                                         : "";
            if (!bar.empty()) {
                excuse = out.say("{}, near {}, {}", *enemy, city, bar);
                continue;
            }
            if (!intruder || out.steps_to(enemy->at) < out.steps_to(intruder->at)) intruder = enemy;
        }
    }
    if (!intruder) return {.why = std::move(excuse)};
    return out.approach(intruder->at, std::max(1, out.type.range), weights.defend,
                        out.say("{} is near one of our cities", *intruder));
}

Option clear_camps(const Outlook& out) {
    const CivilGoals& weights = out.weights.civil;
    const auto is_hunter = [&](const Unit& unit) {
        return unit.role == Role::guard && is_line_soldier(out.type_of(unit));
    };
    const bool hunter = is_hunter(out.unit);
    if (out.type.sails) return out.rule_out("not fit to storm a camp");
    std::vector<Tile> camps =
        out.view.known_camps(out.unit.at, hunter ? weights.radius : out.horizon);
    if (camps.empty()) return out.rule_out("no camp is known nearby");
    std::ranges::stable_sort(camps, {}, [&](Tile camp) { return out.steps_to(camp); });

    const Tile camp = camps.front();
    if (out.steps_to(camp) <= out.horizon && out.can_reach(camp) &&
        (hunter || out.known.sees(camp))) {
        return {{},
                out.weights.capture_civilian.score,
                out.say("the camp at {} seems unguarded", camp),
                camp,
                {out.go(camp)}};
    }
    if (!hunter) return out.rule_out("storming a camp is for line soldiers of the reserve");
    const auto hunters = std::ranges::count_if(out.view.units(), [&](const Unit& unit) {
        return is_hunter(unit) && out.distance(unit.at, camp) <= weights.radius;
    });
    if (hunters < 2) return out.rule_out("cannot storm the camp at {} alone", camp);
    if (out.steps_to(camp) == 1) {
        return {{},
                weights.clear_camps * out.unit.hp / unit_health,
                out.say("waits for a better chance at {}{}", camp, out.wounds()),
                camp,
                {out.stay()}};
    }
    const int gap = std::clamp(out.type.range, 1, out.steps_to(camp) - 1);
    return out.approach(camp, gap, weights.clear_camps, out.say("there is a camp at {}", camp));
}

Option patrol(const Outlook& out) {
    constexpr int beat = 2;
    const int score = out.weights.civil.patrol;
    const City* city = out.nearest_city([](const City&) { return true; });
    if (!city) return out.rule_out("there is no city to watch over");
    const int steps = out.steps_to(city->at);
    const bool ashore = out.type.sails || !out.is_water(out.unit.at);
    if (steps > beat || !ashore)
        return out.approach(city->at, std::min(beat, steps - 1), score,
                            out.say("returns to {}", *city));
    if (steps == 0) {
        // The city's own tile is for its garrison.
        for (const Stop& stop : out.stops() | std::views::drop(1)) {
            if (!out.known.sees(stop.at) || out.is_water(stop.at) != out.type.sails) continue;
            return {{}, score, out.say("makes room in {}", *city), stop.at, {out.go(stop.at)}};
        }
    }
    return {{}, score, out.say("watches over {}", *city), city->at, {out.stay()}};
}

}  // namespace hexmarch::goal
