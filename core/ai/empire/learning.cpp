#include "core/ai/appraisal.h"
#include "core/ai/empire.h"
#include "core/base/text.h"

namespace hexmarch::empire {
namespace {

/// The resources in the empire's land that lie unimproved, by the improvement that each needs.
std::vector<int> idle_resources(const Reasoner& reasoner) {
    std::vector<int> worths(reasoner.rules.improvements.size());
    for (const City& city : reasoner.view.cities()) {
        for (const Tile tile : reasoner.view.grid().within(city.at, 2)) {
            const Ground ground =
                reasoner.known.has_explored(tile) ? reasoner.known.ground(tile) : Ground();
            if (!ground.resource || ground.improvement) continue;
            const Resource& resource = reasoner.rules[ground.resource];
            if (!resource.improvement || !reasoner.view.knows(resource.revealed_by)) continue;
            worths[resource.improvement.index()] += resource.kind == ResourceKind::luxury ? 3 : 1;
        }
    }
    return worths;
}

/// What a tech gives and opens: its effects, buildings, soldiers and improvements.
int tech_worth(const Reasoner& reasoner, const Appraisal& appraisal,
               const std::vector<int>& resources, TechId tech) {
    constexpr int for_its_successors = 200;
    constexpr int per_improvement = 150;
    constexpr int wonder_share = 5;
    const Ruleset& rules = reasoner.rules;
    const CityAccount* seat =
        appraisal.ledger.cities.empty() ? nullptr : &appraisal.ledger.cities.front();
    std::int64_t worth = for_its_successors + appraisal.of(rules[tech].effects);
    for (const Building& building : rules.buildings) {
        if (building.tech != tech) continue;
        const int its = appraisal.of(building.effects, seat);
        worth +=
            building.wonder ? weighted(its, reasoner.personality.wonders, 100 * wonder_share) : its;
    }
    for (const UnitType& unit : rules.units) {
        if (unit.tech == tech && !unit.sails)
            worth += reasoner.ai.empire.soldier * reasoner.personality.army /
                     (unit.ranged > 0 ? 150 : 300);
    }
    for (const ImprovementId id : rules.improvements.ids()) {
        if (rules[id].tech == tech) worth += per_improvement * (1 + resources[id.index()]);
    }
    return bounded(worth);
}

}  // namespace

Options research(const Reasoner& reasoner) {
    const PlayerView& view = reasoner.view;
    const bool learned = view.me().techs.size() == std::ssize(view.rules().techs);
    if (view.me().researching || learned || view.holdings().cities.empty()) return {};
    return research_options(reasoner);
}

Options research_options(const Reasoner& reasoner) {
    const PlayerView& view = reasoner.view;
    const Appraisal appraisal(reasoner);
    const int science = std::max(1, view.income(appraisal.ledger, Yield::science));
    const std::vector<int> resources = idle_resources(reasoner);
    Options options;
    for (const TechId tech : reasoner.rules.techs.ids()) {
        if (!view.can_research(tech)) continue;
        const int turns = view.turns_to_learn(tech, science).value_or(max_turn);
        const int worth = tech_worth(reasoner, appraisal, resources, tech);
        int onward = 0;
        for (const TechId next : reasoner.rules.techs.ids()) {
            if (!reasoner.rules[next].needs.contains(tech)) continue;
            const int share = 2 * (reasoner.rules[next].needs - view.me().techs).size();
            onward = std::max(onward, tech_worth(reasoner, appraisal, resources, next) / share);
        }
        options.push_back(
            {reasoner.rules[tech].key,
             std::max(1, score_of(10 * std::int64_t{worth + onward} / (turns + 2), 600)),
             reasoner.say("worth {}, and {} for what it leads to, in {}", worth, onward,
                          counted(turns, "turn")),
             {},
             {order::Research{tech}}});
    }
    return options;
}

Options free_tech(const Reasoner& reasoner) {
    Options options;
    if (reasoner.view.me().free_techs == 0) return options;
    for (const TechId id : reasoner.view.rules().techs.ids()) {
        if (!reasoner.view.can_research(id)) continue;
        const Tech& tech = reasoner.view.rules()[id];
        options.push_back({tech.key,
                           score_of(tech.cost, 300),
                           reasoner.say("saves {} science", tech.cost),
                           {},
                           {order::TakeFreeTech{id}}});
    }
    return options;
}

Options great_person(const Reasoner& reasoner) {
    Options options;
    if (reasoner.view.me().free_great_people == 0) return options;
    for (const UnitTypeId id : reasoner.view.rules().units.ids()) {
        const UnitType& type = reasoner.view.rules()[id];
        if (!type.great) continue;
        const int liking = type.can(Ability::discover_tech)      ? reasoner.personality.science
                           : type.can(Ability::hurry_production) ? reasoner.personality.wonders
                                                                 : 50;
        options.push_back({type.key,
                           std::max(1, score_of(liking, 100)),
                           reasoner.say("liked at {}%", liking),
                           {},
                           {order::TakeGreatPerson{id}}});
    }
    return options;
}

}  // namespace hexmarch::empire
