#include "core/rules/pace.h"

namespace hexmarch {
namespace {

CostTables cost_tables(const Ruleset& rules, int percent) {
    constexpr int steps = 100;
    const int policies = static_cast<int>(rules.policies.size()) + 1;
    return {.growth = {rules.cities.growth, max_city_size, percent},
            .borders = {rules.cities.borders, steps, percent},
            .policies = {rules.society.policy_cost, policies, percent},
            .golden_ages = {rules.golden_age.threshold, steps, percent},
            .great_people = {rules.great_people.threshold, steps, percent},
            .generals = {rules.great_people.general_threshold, steps, percent},
            .prophets = {rules.great_people.prophet_threshold, steps, percent}};
}

}  // namespace

void set_pace(Ruleset& rules) {
    const int percent = rules.pace.percent();
    // What takes any time at all still takes some.
    const auto scale = [percent](auto&... amounts) {
        ((amounts = amounts == 0 ? 0 : std::max(1, (amounts * percent + 50) / 100)), ...);
    };
    for (Tech& tech : rules.techs) scale(tech.cost);
    for (UnitType& type : rules.units) scale(type.cost, type.faith_cost);
    for (Building& building : rules.buildings) scale(building.cost);
    for (Improvement& works : rules.improvements) scale(works.turns);
    for (Feature& feature : rules.features) scale(feature.clear_turns, feature.clear_production);
    for (Dilemma& dilemma : rules.dilemmas) {
        for (DilemmaOption& option : dilemma.options) scale(option.turns);
    }
    scale(rules.victory.turn_limit, rules.golden_age.turns, rules.society.civic_turns);
    scale(rules.diplomacy.deal_turns, rules.diplomacy.peace_turns);
    scale(rules.great_people.hurry_production, rules.great_people.trade_gold);
    scale(rules.religion.pantheon_faith, rules.religion.pantheon_step);
    scale(rules.court.first_dilemma, rules.court.dilemma_every, rules.court.repeat_after);
    scale(rules.influence.quest_every, rules.influence.quest_turns, rules.influence.gold_per_point);
    rules.influence.drift = rules.influence.drift * 100 / percent;
    rules.costs = cost_tables(rules, percent);
}

}  // namespace hexmarch
