#include "core/ai/appraisal.h"
#include "core/ai/empire.h"
#include "core/base/text.h"

namespace hexmarch::empire {
namespace {

/// The resources in the empire's land that lie unimproved, by the improvement that each needs.
std::vector<int> idle_resources(const Reasoner& mind) {
    std::vector<int> worths(mind.rules.improvements.size());
    for (const City& city : mind.view.cities()) {
        for (const Tile tile : mind.view.grid().within(city.at, 2)) {
            const Ground ground =
                mind.known.has_explored(tile) ? mind.known.ground(tile) : Ground();
            if (!ground.resource || ground.improvement) continue;
            const Resource& resource = mind.rules[ground.resource];
            if (!resource.improvement || !mind.view.knows(resource.revealed_by)) continue;
            worths[resource.improvement.index()] += resource.kind == ResourceKind::luxury ? 3 : 1;
        }
    }
    return worths;
}

/// What a tech gives and opens: its effects, buildings, soldiers and improvements.
int tech_worth(const Reasoner& mind, const Appraisal& appraisal, const std::vector<int>& resources,
               TechId tech) {
    constexpr int for_its_successors = 200;
    constexpr int per_improvement = 150;
    constexpr int wonder_share = 5;
    const Ruleset& rules = mind.rules;
    const CityAccount* seat =
        appraisal.ledger.cities.empty() ? nullptr : &appraisal.ledger.cities.front();
    std::int64_t worth = for_its_successors + appraisal.of(rules[tech].effects);
    for (const Building& building : rules.buildings) {
        if (building.tech != tech) continue;
        const int its = appraisal.of(building.effects, seat);
        worth +=
            building.wonder ? weighted(its, mind.personality.wonders, 100 * wonder_share) : its;
    }
    for (const UnitType& unit : rules.units) {
        if (unit.tech == tech && !unit.sails)
            worth += mind.ai.empire.soldier * mind.personality.army / (unit.ranged > 0 ? 150 : 300);
    }
    for (const ImprovementId id : rules.improvements.ids()) {
        if (rules[id].tech == tech) worth += per_improvement * (1 + resources[id.index()]);
    }
    return bounded(worth);
}

}  // namespace

Options research(const Reasoner& mind) {
    const PlayerView& view = mind.view;
    const bool learned = view.me().techs.size() == std::ssize(view.rules().techs);
    if (view.me().researching || learned || view.holdings().cities.empty()) return {};
    return research_options(mind);
}

Options research_options(const Reasoner& mind) {
    const PlayerView& view = mind.view;
    const Appraisal appraisal(mind);
    const int science = std::max(1, view.income(appraisal.ledger, Yield::science));
    const std::vector<int> resources = idle_resources(mind);
    Options options;
    for (const TechId tech : mind.rules.techs.ids()) {
        if (!view.can_research(tech)) continue;
        const int turns = view.turns_to_learn(tech, science).value_or(max_turn);
        const int worth = tech_worth(mind, appraisal, resources, tech);
        int onward = 0;
        for (const TechId next : mind.rules.techs.ids()) {
            if (!mind.rules[next].needs.contains(tech)) continue;
            const int share = 2 * (mind.rules[next].needs - view.me().techs).size();
            onward = std::max(onward, tech_worth(mind, appraisal, resources, next) / share);
        }
        options.push_back(
            {mind.rules[tech].key,
             std::max(1, score_of(10 * std::int64_t{worth + onward} / (turns + 2), 600)),
             mind.say("worth {}, and {} for what it leads to, in {}", worth, onward,
                      counted(turns, "turn")),
             {},
             {order::Research{tech}}});
    }
    return options;
}

Options free_tech(const Reasoner& mind) {
    Options options;
    if (mind.view.me().free_techs == 0) return options;
    for (const TechId id : mind.view.rules().techs.ids()) {
        if (!mind.view.can_research(id)) continue;
        const Tech& tech = mind.view.rules()[id];
        options.push_back({tech.key,
                           score_of(tech.cost, 300),
                           mind.say("saves {} science", tech.cost),
                           {},
                           {order::TakeFreeTech{id}}});
    }
    return options;
}

Options great_person(const Reasoner& mind) {
    Options options;
    if (mind.view.me().free_great_people == 0) return options;
    for (const UnitTypeId id : mind.view.rules().units.ids()) {
        const UnitType& type = mind.view.rules()[id];
        if (!type.great) continue;
        const int liking = type.can(Ability::discover_tech)      ? mind.personality.science
                           : type.can(Ability::hurry_production) ? mind.personality.wonders
                                                                 : 50;
        options.push_back({type.key,
                           std::max(1, score_of(liking, 100)),
                           mind.say("liked at {}%", liking),
                           {},
                           {order::TakeGreatPerson{id}}});
    }
    return options;
}

}  // namespace hexmarch::empire
