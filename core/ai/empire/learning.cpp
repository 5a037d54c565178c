#include "core/ai/aims.h"
#include "core/ai/appraisal.h"
#include "core/ai/empire.h"
#include "core/ai/operations/force.h"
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
Score tech_worth(const Reasoner& reasoner, const Appraisal& appraisal, const CityAccount* seat,
                 const std::vector<int>& resources, TechId tech) {
    const ResearchWeights& weights = reasoner.ai.research;
    const Ruleset& rules = reasoner.rules;
    const bool alarmed = std::ranges::any_of(reasoner.operations(), [](const Operation& operation) {
        return operation.kind == OperationKind::defend || operations::is_campaign(operation);
    });
    Score worth = reasoner.blank_score();
    worth.add(worth.use(weights.any_tech), "Any tech");
    worth.append(appraisal.of(rules[tech].effects));
    for (const BuildingId id : rules.buildings.ids()) {
        const Building& building = rules[id];
        if (building.tech != tech || !building.buildable || !reasoner.view.is_for_me(id)) continue;
        std::int64_t its = worth.use(appraisal.of(building.effects, seat));
        for (const auto& [kind, places] : building.specialists)
            its += std::int64_t{places} *
                   weighted(appraisal.points_of(kind), worth.use(reasoner.ai.empire.place_percent));
        if (alarmed && !building.wonder)
            its += weighted(city_strength_of(building),
                            worth.use(reasoner.ai.empire.walls) * worth.use(weights.alarm_percent));
        worth.add(building.wonder ? weighted(weighted(its, worth.use(reasoner.personality.wonders)),
                                             worth.use(weights.wonder_percent))
                                  : its,
                  "Opens {}", building.name);
    }
    for (const UnitTypeId id : rules.units.ids()) {
        const UnitType& unit = rules[id];
        if (unit.tech != tech || unit.sails || !reasoner.view.is_for_me(id)) continue;
        const std::int64_t soldier = weighted(worth.use(reasoner.ai.empire.soldier),
                                              alarmed ? worth.use(weights.alarm_percent) : 100);
        worth.add(soldier * worth.use(reasoner.personality.army) / (unit.ranged > 0 ? 150 : 300),
                  "Opens {}", unit.name);
    }
    for (const ImprovementId id : rules.improvements.ids()) {
        if (rules[id].tech == tech)
            worth.add(worth.use(weights.improvement) * (1 + resources[id.index()]), "Opens {}",
                      rules[id].name);
    }
    worth.bound();
    return worth;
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
    const int science = std::max(1, appraisal.income(Yield::science));
    std::optional<CityAccount> capital;
    if (view.holdings().capital) capital = appraisal.account_of(view[view.holdings().capital]);
    const CityAccount* seat = capital ? &*capital : nullptr;
    const Set<TechId> asked = aims_of(view).techs;
    const std::vector<int> resources = idle_resources(reasoner);
    Options options;
    for (const TechId tech : reasoner.rules.techs.ids()) {
        if (!view.can_research(tech)) continue;
        const int turns = view.turns_to_learn(tech, science).value_or(max_turn);
        Score onward = reasoner.blank_score();
        for (const TechId next : reasoner.rules.techs.ids()) {
            if (!reasoner.rules[next].needs.contains(tech)) continue;
            const int share = 100 * (reasoner.rules[next].needs - view.me().techs).size();
            Score lead = reasoner.blank_score();
            lead.add(lead.use(tech_worth(reasoner, appraisal, seat, resources, next)) *
                         lead.use(reasoner.ai.research.onward_percent) / share,
                     "Leads to {}", reasoner.rules[next].name);
            if (lead.total() > onward.total()) onward = std::move(lead);
        }
        Score score = tech_worth(reasoner, appraisal, seat, resources, tech);
        std::string why = reasoner.say("worth {}, and {} for what it leads to, in {}",
                                       score.total(), onward.total(), counted(turns, "turn"));
        score.append(onward);
        if (asked.contains(tech))
            score.add(std::int64_t{score.use(reasoner.ai.empire.objective)} * turns,
                      "An objective asks for it");
        score.scale(10, turns + 2, "The turns that it takes");
        score.rank(600);
        score.at_least(1);
        options.push_back(
            scored(reasoner.rules[tech].key, score, std::move(why), {}, {order::Research{tech}}));
    }
    return options;
}

Options free_tech(const Reasoner& reasoner) {
    Options options;
    if (reasoner.view.me().free_techs == 0) return options;
    // A free tech keeps, so it waits until a dear one is open. The last turns do not wait.
    const Set<TechId> asked = aims_of(reasoner.view).techs;
    const bool last_call = reasoner.view.turn() + 1 >= reasoner.rules.victory.turn_limit ||
                           reasoner.view.me().free_techs >=
                               std::ssize(reasoner.rules.techs) - reasoner.view.me().techs.size() ||
                           !reasoner.view.me().banned.techs.empty();
    const int dear = weighted(dearest_tech_left(reasoner), reasoner.ai.research.free_tech_percent);
    for (const TechId id : reasoner.view.rules().techs.ids()) {
        if (!reasoner.view.can_research(id)) continue;
        const Tech& tech = reasoner.view.rules()[id];
        if (tech.cost < dear && !last_call && !asked.contains(id)) continue;
        const auto left =
            static_cast<int>(tech.cost - value_at(reasoner.view.me().progress, id).count / 100);
        options.push_back({tech.key,
                           std::max(1, score_of(left, 300)),
                           reasoner.say("saves {} science", left),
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
        if (!type.great || !reasoner.view.is_for_me(id)) continue;
        Score score = reasoner.blank_score();
        const int liking =
            type.can(Ability::discover_tech)      ? score.use(reasoner.personality.science)
            : type.can(Ability::hurry_production) ? score.use(reasoner.personality.wonders)
                                                  : 50;
        score.add(liking, "Liking");
        score.rank(100);
        score.at_least(1);
        options.push_back(scored(type.key, score, reasoner.say("liked at {}%", liking), {},
                                 {order::TakeGreatPerson{id}}));
    }
    return options;
}

}  // namespace hexmarch::empire
