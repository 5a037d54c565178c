#include "core/text/facts.h"

#include "core/base/text.h"

namespace hexmarch {
namespace {

std::string names_of(const Ruleset& rules, const auto& ids, std::string_view between = ", ") {
    std::vector<std::string> names;
    names.reserve(static_cast<std::size_t>(ids.size()));
    for (const auto id : ids) names.push_back(rules[id].name);
    return fmt::format("{}", fmt::join(names, between));
}

std::string stat_words(Stat stat) {
    if (stat >= Stat::tile_food && stat <= Stat::tile_faith) {
        return spaced(key_of(stat).substr(std::string_view("tile_").size()));
    }
    switch (stat) {
        case Stat::food_kept: return "of the food is kept after growing";
        case Stat::build_speed: return "production";
        case Stat::tile_cost: return "cost of new tiles";
        case Stat::city_attack: return "strength of the city's shot";
        case Stat::new_unit_experience: return "experience for new units";
        case Stat::new_unit_charges: return "use of the ability";
        case Stat::citizen_unhappiness: return "unhappiness from citizens";
        case Stat::calling: return "share of the young";
        case Stat::great_person_points: return "great person points";
        case Stat::policy_cost_per_city: return "policy cost from each further city";
        case Stat::connection_gold: return "gold from roads to the capital";
        case Stat::great_person_gold: return "gold for each great person spent";
        case Stat::diffusion_in: return "diffusion that you receive";
        case Stat::diffusion_out: return "diffusion that others get from you";
        case Stat::enemy_move_cost: return "move cost for enemies in your land";
        case Stat::acts_of_state: return "great acts of state";
        case Stat::kill_culture: return "of a killed unit's strength as culture";
        case Stat::kill_gold: return "of a killed unit's strength as gold";
        default: return spaced(key_of(stat));
    }
}

std::string circumstance_words(Circumstance circumstance) {
    switch (circumstance) {
        case Circumstance::water: return "at sea";
        case Circumstance::fresh_water: return "by fresh water";
        case Circumstance::river: return "by a river";
        case Circumstance::featureless: return "if bare";
        case Circumstance::garrisoned: return "if garrisoned";
        case Circumstance::connected: return "if joined to the capital by road";
        case Circumstance::holy: return "if holy";
        case Circumstance::state_religion: return "with the state religion";
        case Circumstance::for_building: return "toward buildings";
        case Circumstance::for_wonder: return "toward wonders";
        case Circumstance::for_unit: return "toward units";
        case Circumstance::attacking: return "when attacking";
        case Circumstance::defending: return "when defending";
        case Circumstance::against_city: return "against cities";
        case Circumstance::against_mounted: return "against mounted units";
        case Circumstance::against_wounded: return "against the wounded";
        case Circumstance::rough_ground: return "on rough ground";
        case Circumstance::open_ground: return "on open ground";
        case Circumstance::beside_friend: return "beside a friendly soldier";
        case Circumstance::at_home: return "in your land";
        default: return spaced(key_of(circumstance));
    }
}

/// The whole sentence for a gift or a switch; empty for any other effect.
std::string gift_words(const Ruleset& rules, const Effect& effect) {
    const Conditions& where = effect.where;
    const auto free = [&](std::string_view one, std::string_view many = {}) {
        return effect.amount == 1 ? fmt::format("A free {}", one)
                                  : "Gives " + counted(effect.amount, one, many);
    };
    switch (effect.stat) {
        case Stat::embark: return "Land units can cross shallow water";
        case Stat::bridges: return "Roads bridge rivers";
        case Stat::reveal_camps: return "New camps are shown on explored land";
        case Stat::new_unit_promotion: return "New units start with " + rules[where.promotion].name;
        case Stat::free_units: return free(rules[where.unit].name);
        case Stat::free_building: return free(rules[where.building].name);
        case Stat::free_techs: return free("tech");
        case Stat::free_policies: return free("policy", "policies");
        case Stat::free_great_people:
            return free("great person", "great people") + " of your choice";
        case Stat::free_golden_age: return "A golden age";
        case Stat::copy_army: return "A copy of each kind of land soldier that you own";
        default: return {};
    }
}

std::string amount_words(const Effect& effect) {
    if (effect.op == EffectOp::multiply) return "×" + decimal_text(effect.amount, 2);
    const bool share = effect.stat == Stat::food_kept || effect.stat == Stat::kill_culture ||
                       effect.stat == Stat::kill_gold;
    if (share && effect.op == EffectOp::add) return fmt::format("{}%", effect.amount);
    return fmt::format("{}{}{}", effect.amount < 0 ? "−" : "+", std::abs(effect.amount),
                       effect.op == EffectOp::percent ? "%" : "");
}

void add_conditions(std::vector<std::string>& parts, const Ruleset& rules, const Effect& effect) {
    const Conditions& where = effect.where;
    std::vector<std::string> land;
    if (where.terrain) land.push_back(rules[where.terrain].name);
    if (where.feature) land.push_back(rules[where.feature].name);
    if (where.improvement) land.push_back(rules[where.improvement].name);
    if (!where.resources.empty()) land.push_back(names_of(rules, where.resources, " or "));
    if (!land.empty()) {
        parts.push_back(fmt::format("from each {}", fmt::join(land, " with ")));
    } else if (effect.stat >= Stat::tile_food && effect.stat <= Stat::tile_faith) {
        parts.emplace_back("from each tile");
    }

    const bool toward =
        effect.stat == Stat::build_speed || effect.stat == Stat::great_person_points;
    const std::string lead = toward ? "toward " : "for ";
    if (where.unit) parts.push_back(lead + "a " + rules[where.unit].name);
    if (where.building) parts.push_back(lead + rules[where.building].name);
    if (!where.classes.empty()) {
        std::vector<std::string_view> classes;
        for (const UnitClass each : where.classes) classes.push_back(key_of(each));
        parts.push_back(fmt::format("{}{} units", lead, fmt::join(classes, ", ")));
    }
    if (where.occupation) {
        parts.push_back(fmt::format("{} {}", effect.stat == Stat::calling ? "become" : "from the",
                                    key_of(*where.occupation)));
    }
    if (where.per_citizens == 1) parts.emplace_back("for each citizen");
    if (where.per_citizens > 1)
        parts.push_back(fmt::format("for every {} citizens", where.per_citizens));
}

std::string ability_words(const Ruleset& rules, Ability ability) {
    switch (ability) {
        case Ability::found_city: return "Founds a city";
        case Ability::improve: return "Improves tiles";
        case Ability::spread_religion: return "Spreads the state religion";
        case Ability::lead:
            return fmt::format("+{}% strength for soldiers within {} tiles",
                               rules.combat.general_bonus, rules.combat.general_range);
        case Ability::discover_tech: return "Discovers a tech";
        case Ability::hurry_production:
            return fmt::format("Gives a city {} production", rules.great_people.hurry_production);
        case Ability::trade_mission:
            return fmt::format("Trades in a city for {} gold", rules.great_people.trade_gold);
        case Ability::found_religion: return "Founds or spreads a religion";
        case Ability::ignore_terrain: return "Is not slowed by terrain";
        case Ability::no_cover: return "Takes no cover";
        case Ability::move_after_attack: return "Can move after attacking";
        case Ability::passage: return "Needs only right of passage";
    }
    return {};
}

template <class Table, class Test>
auto ids_where(const Table& table, Test test) {
    std::vector<typename Table::id_type> ids;
    for (const auto id : table.ids()) {
        if (test(table[id])) ids.push_back(id);
    }
    return ids;
}

void append(Facts& facts, Facts more) {
    std::ranges::move(more, std::back_inserter(facts));
}

std::string list_yields(const Yields& yields, fmt::format_string<int, std::string_view> each) {
    std::vector<std::string> parts;
    for (const Yield yield : enum_values<Yield>) {
        if (yields[yield] != 0)
            parts.push_back(fmt::format(each, int{yields[yield]}, key_of(yield)));
    }
    return fmt::format("{}", fmt::join(parts, ", "));
}

}  // namespace

std::string effect_words(const Ruleset& rules, const Effect& effect) {
    if (std::string gift = gift_words(rules, effect); !gift.empty()) return gift;
    std::vector<std::string> parts{amount_words(effect), stat_words(effect.stat)};
    add_conditions(parts, rules, effect);
    const auto add_circumstances = [&](bool of_city) {
        for (const Circumstance each : effect.where.is) {
            const bool city =
                each >= Circumstance::garrisoned && each <= Circumstance::state_religion;
            if (city == of_city) parts.push_back(circumstance_words(each));
        }
    };
    add_circumstances(false);
    if (effect.scope == Scope::capital) parts.emplace_back("in the capital");
    if (effect.scope == Scope::cities) parts.emplace_back("in every city");
    add_circumstances(true);
    return fmt::format("{}", fmt::join(parts, " "));
}

Facts facts_of(const Ruleset& rules, const Effects& effects) {
    Facts facts;
    for (const Effect& effect : effects) facts.push_back(effect_words(rules, effect));
    return facts;
}

std::string yield_words(const Yields& yields) {
    return list_yields(yields, "{:+} {}");
}

std::string total_yield_words(const Yields& yields) {
    return list_yields(yields, "{} {}");
}

Facts facts_of(const Ruleset& rules, UnitTypeId unit) {
    const UnitType& type = rules[unit];
    std::string line = counted(type.moves, "move");
    if (type.ranged > 0)
        line = fmt::format("shoots {} at range {}, {}", type.ranged, type.range, line);
    if (!type.civilian()) line = fmt::format("Strength {}, {}", type.strength, line);
    Facts facts{line};
    for (const Ability ability : type.abilities) facts.push_back(ability_words(rules, ability));
    append(facts, facts_of(rules, type.effects));
    return facts;
}

Facts facts_of(const Ruleset& rules, BuildingId building) {
    const Building& kind = rules[building];
    Facts facts = facts_of(rules, kind.effects);
    for (const auto& [specialist, count] : kind.specialists) {
        facts.push_back("Employs " + counted(count, rules[specialist].name));
    }
    if (kind.wins) facts.push_back(fmt::format("Wins the {} victory", key_of(*kind.wins)));
    return facts;
}

Facts facts_of(const Ruleset& rules, ImprovementId improvement) {
    const Improvement& kind = rules[improvement];
    Facts facts;
    if (kind.road)
        facts.emplace_back("Speeds travel, and pays gold where it joins a city to the capital");
    if (kind.yields != Yields()) facts.push_back(yield_words(kind.yields));
    if (kind.defense != 0)
        facts.push_back(fmt::format("{:+}% strength for its defender", kind.defense));
    const auto brought = ids_where(
        rules.resources, [&](const Resource& each) { return each.improvement == improvement; });
    if (!brought.empty()) facts.push_back("Brings in " + names_of(rules, brought));
    return facts;
}

Facts facts_of(const Ruleset& rules, CivicId civic) {
    Facts facts = facts_of(rules, rules[civic].effects);
    if (rules[civic].membership) {
        facts.push_back(fmt::format("+{} diffusion points with treaty partners who share it",
                                    rules.diffusion.points.membership));
    }
    return facts;
}

Facts facts_of(const Ruleset& rules, TechId tech) {
    const Unlocks unlocks = unlocks_of(rules, tech);
    Facts facts;
    const auto add = [&](std::string_view lead, const auto& ids) {
        if (!ids.empty()) facts.push_back(fmt::format("{} {}", lead, names_of(rules, ids)));
    };
    add("Units:", unlocks.units);
    add("Buildings:", unlocks.buildings);
    add("Improvements:", unlocks.improvements);
    add("Civics:", unlocks.civics);
    add("Reveals", unlocks.resources);
    add("Clears", unlocks.clearings);
    append(facts, facts_of(rules, rules[tech].effects));
    return facts;
}

Unlocks unlocks_of(const Ruleset& rules, TechId tech) {
    const auto needs = [tech](const auto& thing) { return thing.tech == tech; };
    return {
        ids_where(rules.units, needs),
        ids_where(rules.buildings, needs),
        ids_where(rules.improvements, needs),
        ids_where(rules.resources, [&](const Resource& each) { return each.revealed_by == tech; }),
        ids_where(rules.civics, needs),
        ids_where(rules.features, [&](const Feature& each) { return each.cleared_with == tech; })};
}

}  // namespace hexmarch
