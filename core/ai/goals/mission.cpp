// The goals of a unit in an operation other than a campaign.

#include "core/ai/goals.h"
#include "core/ai/influence.h"

namespace hexmarch::goal {
namespace {

/// Stays, and shoots from there unless a tactical search will see to that.
Option stand(const Outlook& outlook, const Score& score, std::string why) {
    const std::optional<order::Attack> shot =
        outlook.is_fearless() || outlook.unit.attacked ? std::nullopt : outlook.shot_in_place();
    return scored(score, std::move(why), shot ? shot->target : outlook.unit.at,
                  {shot ? *shot : outlook.stay()});
}

/// Goes to within `gap` of a place and stands there. It stands further out if the place is full.
Option stand_near(const Outlook& outlook, Tile place, int gap, const Score& score,
                  const std::string& why) {
    if (gap == 0 && !outlook.walker.can_stop(place)) gap = 1;
    for (const int tried : {gap, gap + 1}) {
        if (outlook.steps_to(place) <= tried) return stand(outlook, score, why);
        if (Option option = outlook.march(place, tried, score, why);
            option.score > 0 || tried > gap)
            return option;
    }
    return {};
}

/// The enemy soldier near a place that it could soonest come to grips with.
const Unit* nearest_intruder(const Outlook& outlook, Tile place, int radius) {
    const Unit* nearest = nullptr;
    for (const Unit* enemy : outlook.enemies_near(place, radius)) {
        if (outlook.known.city(enemy->at) || outlook.is_water(enemy->at) != outlook.type.sails)
            continue;
        if (!nearest || outlook.steps_to(enemy->at) < outlook.steps_to(nearest->at))
            nearest = enemy;
    }
    return nearest;
}

std::optional<Option> plunder(const Outlook& outlook, const Score& score) {
    const Operation& mission = *outlook.mission;
    const Tile loot = nearest_loot(outlook.view, mission.goal, mission.radius, outlook.unit.at,
                                   outlook.type.sails);
    if (!loot || !outlook.view.is_pillager(outlook.unit)) return {};
    if (loot == outlook.unit.at)
        return scored(score, outlook.say("wrecks what it stands on"), loot,
                      {order::Pillage{outlook.unit.id}});
    Option option = outlook.approach(loot, 0, score, outlook.say("there is loot at {}", loot));
    if (option.score <= 0) return {};
    if (option.orders.back() == outlook.go(loot) && outlook.arrives_fresh(loot))
        option.orders.emplace_back(order::Pillage{outlook.unit.id});
    return option;
}

/// Where the nearest enemy warship was lately seen, unless that tile is now in sight.
Tile enemy_fleet(const Outlook& outlook) {
    Tile nearest;
    for (const UnitSighting& seen : outlook.view.memory().sightings) {
        if (!outlook.rules[seen.type].sails || outlook.view.is_outlaw(seen.owner) ||
            !outlook.view.is_enemy(seen.owner) || outlook.known.sees(seen.at) ||
            outlook.known.city_owner(seen.at) ||
            seen.turn + outlook.ai.operations.fresh_turns < outlook.view.turn() ||
            outlook.steps_to(seen.at) > outlook.weights.civil.radius)
            continue;
        if (!nearest || outlook.steps_to(seen.at) < outlook.steps_to(nearest)) nearest = seen.at;
    }
    return nearest;
}

}  // namespace

Option hold_the_line(const Outlook& outlook) {
    const Operation& mission = *outlook.mission;
    const Score score = outlook.score_from(outlook.weights.civil.defend);
    const int range = std::max(1, outlook.type.range);
    if (const Unit* intruder = nearest_intruder(outlook, mission.goal, mission.radius)) {
        if (outlook.steps_to(intruder->at) <= range)
            return stand(outlook, outlook.wounded(score), outlook.say("faces {}", *intruder));
        Option option = outlook.approach(intruder->at, range, score,
                                         outlook.say("{} is near {}", *intruder, mission.goal));
        if (option.score > 0) return option;
    }
    const Tile place = mission.rally ? mission.rally : mission.goal;
    const int gap = mission.directive                           ? std::min(mission.radius, 1)
                    : mission.rally && outlook.type.ranged == 0 ? 0
                                                                : 1;
    return stand_near(outlook, place, gap, outlook.wounded(score),
                      outlook.say("guards {}{}", place, outlook.wounds()));
}

Option storm_camp(const Outlook& outlook) {
    const Tile camp = outlook.mission->goal;
    const Score score = outlook.score_from(outlook.weights.civil.clear_camps);
    const std::string why = outlook.say("is sent against the camp at {}", camp);
    if (!outlook.known.military(camp) && outlook.walker.can_stop(camp) &&
        (outlook.known.sees(camp) || outlook.steps_to(camp) <= outlook.type.sight))
        return outlook.march(camp, 0, score, why);
    const bool strikes = outlook.steps_to(camp) <= std::max(1, outlook.type.range) &&
                         outlook.view.can_hit(outlook.unit, outlook.unit.at, camp);
    if (strikes) return stand(outlook, outlook.wounded(score), why);
    return outlook.approach(
        camp, std::clamp(outlook.type.range, 1, std::max(1, outlook.steps_to(camp) - 1)), score,
        why);
}

Option raid(const Outlook& outlook) {
    const Score score = outlook.score_from(outlook.weights.civil.raid);
    if (std::optional<Option> option = plunder(outlook, score)) return *std::move(option);
    const Operation& mission = *outlook.mission;
    return stand_near(outlook, mission.goal, mission.radius, outlook.wounded(score),
                      outlook.say("looks for loot near {}", mission.goal));
}

Option blockade(const Outlook& outlook) {
    const Score score = outlook.score_from(outlook.weights.civil.blockade);
    const Operation& mission = *outlook.mission;
    const Unit* prey =
        nearest_intruder(outlook, outlook.unit.at, outlook.ai.operations.watch_radius);
    if (const Tile quarry = prey ? prey->at : enemy_fleet(outlook)) {
        Option option =
            stand_near(outlook, quarry, std::max(1, outlook.type.range), outlook.wounded(score),
                       outlook.say("hunts the enemy at {}", quarry));
        if (option.score > 0) return option;
    }
    if (std::optional<Option> option = plunder(outlook, score)) return *std::move(option);
    return stand_near(outlook, mission.goal, mission.radius, outlook.wounded(score),
                      outlook.say("lies off {}", mission.goal));
}

Option obey(const Outlook& outlook) {
    const Operation& mission = *outlook.mission;
    const Score score = outlook.score_from(outlook.weights.civil.obey);
    if (mission.kind == OperationKind::hold)
        return stand(outlook, score, outlook.say("is told to hold"));
    return stand_near(outlook, mission.goal, 0, score,
                      outlook.say("is told to go to {}", mission.goal));
}

}  // namespace hexmarch::goal
