#include "core/view/breakdowns.h"

#include <set>

#include "core/model/naming.h"
#include "core/sim/diplomacy/influence.h"
#include "core/sim/economy/cities.h"
#include "core/sim/economy/citizens.h"
#include "core/sim/economy/production.h"
#include "core/sim/economy/research.h"
#include "core/sim/economy/resources.h"
#include "core/sim/map/borders.h"
#include "core/sim/map/units.h"
#include "core/sim/map/work.h"
#include "core/sim/orders.h"
#include "core/sim/society/beliefs.h"
#include "core/sim/society/census.h"
#include "core/sim/society/court.h"
#include "core/sim/society/discontent.h"
#include "core/sim/society/great_people.h"
#include "core/sim/society/happiness.h"
#include "core/sim/society/pressure.h"
#include "core/sim/society/society.h"
#include "core/sim/story/victory.h"
#include "core/sim/war/combat.h"
#include "core/view/atlas.h"

namespace hexmarch {
namespace {

/// Drops the figure just added if there is nothing in it.
void keep_if_any(Figures& figures) {
    if (figures.back().rows.empty()) figures.pop_back();
}

const City* city_owning(const Game& game, Tile tile) {
    for (const City& city : game.state().cities) {
        if (belongs_to(game, tile, city)) return &city;
    }
    return nullptr;
}

/// What the player's pantheon would cost, and how its influence with each city-state drifts.
void add_standing(Figures& figures, const Game& game, PlayerId player) {
    if (!game.is_major(player)) return;
    if (has_beliefs(game.rules()) && beliefs_due(game, player).contains(BeliefKind::pantheon))
        pantheon_cost(game, &figures.emplace_back());
    for (const CityStateTie& tie : game[player].abroad.city_states) {
        influence_drift(game, player, tie, &figures.emplace_back());
        figures.back().label =
            fmt::format("Influence with {} each turn", name_of(game.state(), tie.with));
    }
}

}  // namespace

Figures figures_of(const Game& game, Tile tile) {
    Figures figures;
    const City* city = city_owning(game, tile);
    for (const Yield yield : enum_values<Yield>) {
        tile_yield(game, city, tile, yield, &figures.emplace_back());
        if (yield > Yield::gold) keep_if_any(figures);
    }
    return figures;
}

Figures figures_of(const Game& game, UnitId id) {
    const Unit& unit = game[id];
    const UnitType& type = game.type_of(unit);
    Figures figures;
    if (!type.civilian()) standing_strength(game, unit, &figures.emplace_back());
    if (type.range > 0) attack_range(game, unit, &figures.emplace_back());
    moves_per_turn(game, unit, &figures.emplace_back());
    sight_range(game, unit, &figures.emplace_back());
    healing_rate(game, unit, &figures.emplace_back());
    if (!game.kind_of(unit.owner).realm) return figures;
    if (type.can(Ability::improve)) work_rate(game, unit, &figures.emplace_back());
    if (upgrade_of(game, unit.owner, unit.type)) upgrade_cost(game, unit, &figures.emplace_back());
    return figures;
}

Figures figures_of(const Game& game, CityId id) {
    const City& city = game[id];
    const Citizens citizens = assign_citizens(game, city);
    Figures figures;
    for (const Yield yield : enum_values<Yield>) {
        city_yield(game, city, citizens, yield, &figures.emplace_back());
    }
    const int surplus =
        food_surplus(game, city, citizens, happiness(game, city.owner), &figures.emplace_back());
    food_to_grow(game, city, &figures.emplace_back());
    city_strength(game, city, &figures.emplace_back());
    border_cost(game, city, &figures.emplace_back());
    tile_price(game, city, &figures.emplace_back());
    if (has_people(game)) {
        health_outlook(game, city, surplus, &figures.emplace_back());
        spare_youths(game, city, &figures.emplace_back());
        unrest(game, city, &figures.emplace_back());
        std::ranges::move(demography(game, id).parts, std::back_inserter(figures));
    }
    if (game.rules().unrest.enabled && game.is_major(city.owner))
        discontent_rate(game, city, &figures.emplace_back());
    if (const std::optional<Item> item = item_in_hand(city)) {
        const int production = city_yield(game, city, citizens, Yield::production);
        build_rate(game, city, *item, production, &figures.emplace_back());
        purchase_price(game, city, *item, &figures.emplace_back());
    }
    return figures;
}

Figures whole_figures_of(const Game& game, CityId id) {
    Figures figures = figures_of(game, id);
    if (game.rules().religion.most_pressure == 0 || !has_people(game)) return figures;
    std::set<std::string> religions;
    for (const City& city : game.state().cities) religions.insert(city.religion);
    religions.erase("");
    for (const std::string& religion : religions) {
        religious_pressure(game, game[id], religion, &figures.emplace_back());
        keep_if_any(figures);
    }
    return figures;
}

Figures figures_of(const Game& game, PlayerId player) {
    if (!game.kind_of(player).realm) return {};
    const Ruleset& rules = game.rules();
    const Ledger ledger = draw_up_ledger(game, player);
    Figures figures;
    for (const Yield yield : {Yield::gold, Yield::science, Yield::culture, Yield::faith}) {
        income(game, ledger, yield, &figures.emplace_back());
    }
    if (const TechId tech = game[player].researching) {
        figures.push_back(research_figure(game, player, tech));
    }
    happiness(game, player, &figures.emplace_back());
    policy_cost(game, player, &figures.emplace_back());
    golden_age_length(game, player, &figures.emplace_back());
    score(game, player, &figures.emplace_back());
    if (has_people(game)) {
        acts_left(game, player, &figures.emplace_back());
        for (const Occupation group : enum_values<Occupation>)
            approval(game, player, group, &figures.emplace_back());
    }
    add_standing(figures, game, player);
    for (const UnitTypeId id : rules.units.ids()) {
        if (!rules[id].great) continue;
        great_person_rate(game, ledger, id, &figures.emplace_back());
        keep_if_any(figures);
    }
    for (const ResourceId id : rules.resources.ids()) {
        if (rules[id].kind == ResourceKind::bonus) continue;
        spare_resource(game, player, id, &figures.emplace_back());
        keep_if_any(figures);
    }
    return figures;
}

Breakdown research_figure(const Game& game, PlayerId player, TechId tech) {
    Breakdown figure;
    const int science = income(game, draw_up_ledger(game, player), Yield::science);
    research_gain(game, player, tech, science, &figure);
    return figure;
}

Allowed<FightFigures> figures_of_attack(const Game& game, UnitId id, Tile target) {
    const Unit& unit = game[id];
    const Allowed<Plan> plan = plan_order(game, unit.owner, order::Attack{id, target});
    if (!plan) return failure(plan);
    const Tile from = plan->path.empty() ? unit.at : plan->path.back();
    FightBreakdown why;
    const Forecast odds =
        forecast_fight(game, Knowledge(game, unit.owner), {&unit, nullptr, from, target}, &why);
    return FightFigures{from, odds, std::move(why.attack), std::move(why.defense)};
}

}  // namespace hexmarch
