#include "core/ai/appraisal.h"
#include "core/ai/empire.h"
#include "core/base/text.h"

namespace hexmarch::empire {
namespace {

/// What a tech gives and opens: its effects, buildings, soldiers and improvements.
int tech_worth(const Reasoner& mind, const Appraisal& appraisal, TechId tech) {
    constexpr int for_its_successors = 300;
    constexpr int per_improvement = 150;
    const Ruleset& rules = mind.view.rules();
    const CityAccount* seat =
        appraisal.ledger.cities.empty() ? nullptr : &appraisal.ledger.cities.front();
    int worth = for_its_successors + appraisal.of(rules[tech].effects);
    for (const Building& building : rules.buildings) {
        if (building.tech == tech)
            worth += appraisal.of(building.effects, seat) / (building.wonder ? 5 : 1);
    }
    for (const UnitType& unit : rules.units) {
        if (unit.tech == tech && !unit.sails)
            worth += mind.ai.empire.soldier * mind.personality.army / 300;
    }
    for (const ImprovementId id : rules.improvements.ids()) {
        if (rules[id].tech != tech) continue;
        worth += per_improvement;
        for (const City& city : mind.view.cities()) {
            for (const Tile tile : mind.view.grid().neighbours(city.at)) {
                const ResourceId resource =
                    tile ? mind.view.known().ground(tile).resource : ResourceId();
                const TechId hidden_by = resource ? rules[resource].revealed_by : TechId();
                if (resource && !hidden_by && rules[resource].improvement == id)
                    worth += per_improvement;
            }
        }
    }
    return worth;
}

Option stand_pat(const Reasoner& mind, int score) {
    return {"keep", score, mind.say("a change must be worth more than this")};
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
    Options options;
    for (const TechId tech : view.rules().techs.ids()) {
        if (!view.can_research(tech)) continue;
        const int turns = *view.turns_to_learn(tech, science);
        const int worth = tech_worth(mind, appraisal, tech);
        options.push_back({view.rules()[tech].key,
                           score_of(10 * std::int64_t{worth} / (turns + 2), 600),
                           mind.say("worth {}, in {}", worth, counted(turns, "turn")),
                           {},
                           {order::Research{tech}}});
    }
    return options;
}

Options free_tech(const Reasoner& mind) {
    Options options;
    for (const TechId id : mind.view.rules().techs.ids()) {
        if (mind.view.me().free_techs == 0 || !mind.view.can_research(id)) continue;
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
    for (const UnitTypeId id : mind.view.rules().units.ids()) {
        const UnitType& type = mind.view.rules()[id];
        if (mind.view.me().free_great_people == 0 || !type.great) continue;
        const int liking = type.can(Ability::discover_tech)      ? mind.personality.science
                           : type.can(Ability::hurry_production) ? mind.personality.wonders
                                                                 : 50;
        options.push_back({type.key,
                           score_of(liking, 100),
                           mind.say("liked at {}%", liking),
                           {},
                           {order::TakeGreatPerson{id}}});
    }
    return options;
}

Options policy(const Reasoner& mind) {
    constexpr int toward_a_finisher = 400;
    const PlayerView& view = mind.view;

    std::optional<Appraisal> appraisal;
    Options options;
    for (const PolicyId id : view.rules().policies.ids()) {
        if (!view.can_adopt(id)) continue;
        if (!appraisal) appraisal.emplace(mind);
        const Policy& kind = view.rules()[id];
        const int worth = appraisal->of(kind.effects);
        const int progress = kind.tree ? toward_a_finisher : 0;
        options.push_back(
            {kind.key,
             std::max(1, score_of(worth + progress, 600)),
             mind.say("its effects are worth {}, and finishing its tree {}", worth, progress),
             {},
             {order::AdoptPolicy{id}}});
    }
    return options;
}

Options civic(const Reasoner& mind) {
    constexpr int worth_a_great_act = 100;
    const PlayerView& view = mind.view;
    const Ruleset& rules = view.rules();
    if (view.turn() % mind.ai.empire.talk_turns != 0) return {};
    std::optional<Appraisal> appraisal;
    Options options;
    for (const CivicId id : rules.civics.ids()) {
        if (!view.check(order::AdoptCivic{id})) continue;
        if (!appraisal) appraisal.emplace(mind);
        int gain =
            appraisal->of(rules[id].effects) + (rules[id].membership ? 2 * worth_a_great_act : 0);
        for (const CivicId held : view.me().civics) {
            if (rules[held].category != rules[id].category) continue;
            gain -= appraisal->of(rules[held].effects) +
                    (rules[held].membership ? 2 * worth_a_great_act : 0);
        }
        if (gain <= worth_a_great_act) continue;
        options.push_back({rules[id].key,
                           score_of(gain, 300),
                           mind.say("would gain {}", gain),
                           {},
                           {order::AdoptCivic{id}}});
    }
    if (!options.empty()) options.push_back(stand_pat(mind, score_of(worth_a_great_act, 300)));
    return options;
}

Options religion(const Reasoner& mind) {
    if (!mind.view.me().religion.empty()) return {};
    Options options;
    for (const City& city : mind.view.cities()) {
        const order::AdoptReligion adopt{city.religion};
        if (!city.holy || !mind.view.check(adopt)) continue;
        options.push_back({city.religion,
                           score_of(city.size, 3),
                           mind.say("{} is its holy city", city),
                           city.at,
                           {adopt}});
    }
    return options;
}

}  // namespace hexmarch::empire
