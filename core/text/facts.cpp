#include "core/text/facts.h"

#include "core/base/text.h"
#include "core/text/requirement_words.h"

namespace hexmarch {
namespace {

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

/// A plain "Can cross the ocean" is not worth saying beside a "Cannot", which says when it holds.
bool is_qualified_by_a_ban(const Effect& effect, const Effects& effects) {
    const bool crossing = effect.stat == Stat::ocean || effect.stat == Stat::embark;
    if (!crossing || effect.amount <= 0 || effect.where != Conditions()) return false;
    return std::ranges::any_of(effects, [&](const Effect& ban) {
        return ban.stat == effect.stat && ban.scope == effect.scope && ban.op == effect.op &&
               ban.amount + effect.amount <= 0;
    });
}

}  // namespace

Facts facts_of(const Ruleset& rules, const Effects& effects) {
    Facts facts;
    for (const Effect& effect : effects) {
        if (!is_qualified_by_a_ban(effect, effects)) facts.push_back(effect_words(rules, effect));
    }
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
    if (!type.promotions.empty()) facts.push_back("Has " + names_of(rules, type.promotions));
    if (!type.builds.empty()) facts.push_back("Builds " + names_of(rules, type.builds));
    if (!type.creates.empty())
        facts.push_back("Can be spent to create " + names_of(rules, type.creates, " or "));
    return facts;
}

Facts facts_of(const Ruleset& rules, BuildingId building) {
    const Building& kind = rules[building];
    Facts facts = facts_of(rules, kind.effects);
    for (const auto& [specialist, count] : kind.specialists) {
        facts.push_back("Employs " + counted(count, rules[specialist].name));
    }
    if (kind.fragile) facts.emplace_back("Is destroyed when its city is taken");
    if (kind.wins) facts.push_back(fmt::format("Wins the {} victory", key_of(*kind.wins)));
    return facts;
}

Facts facts_of(const Ruleset& rules, ImprovementId improvement) {
    const Improvement& kind = rules[improvement];
    Facts facts;
    if (kind.road)
        facts.emplace_back("Speeds travel, and pays gold where it joins a city to the capital");
    if (kind.ruins) facts.emplace_back("The first explorer to enter chooses a reward");
    if (kind.clearing) facts.emplace_back("Clears what grows on the tile, and builds nothing");
    if (kind.yields != Yields()) facts.push_back(yield_words(kind.yields));
    if (kind.defense != 0)
        facts.push_back(fmt::format("{:+}% strength for its defender", kind.defense));
    append(facts, facts_of(rules, kind.effects));
    if (kind.claims > 0)
        facts.push_back(
            fmt::format("Claims the free land within {}", counted(kind.claims, "tile")));
    if (kind.harm > 0)
        facts.push_back(
            fmt::format("Enemies who end a turn on or beside it lose {} health", kind.harm));
    if (kind.sturdy) facts.emplace_back("Cannot be pillaged");
    if (kind.loot) facts.push_back(fmt::format("Pillaging it gives {} gold", *kind.loot));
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

Facts facts_of(const Ruleset& rules, TechId tech, CivilizationId civilization) {
    Unlocks unlocks = unlocks_of(rules, tech);
    const auto foreign = [&](auto id) { return version_for(rules, civilization, id) != id; };
    std::erase_if(unlocks.units, foreign);
    std::erase_if(unlocks.buildings, foreign);
    std::erase_if(unlocks.improvements, foreign);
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

bool is_never_met(const Availability& available) {
    return std::ranges::count(available.none, Requirement(requirement::Turn{0})) > 0;
}

Facts with_losses(Facts facts, const Losses& lost) {
    for (const std::string& loss : lost) facts.push_back("Lost on import: " + loss);
    return facts;
}

Unlocks unlocks_of(const Ruleset& rules, TechId tech) {
    const auto needs = [tech](const auto& thing) { return thing.tech == tech; };
    return {
        ids_where(rules.units,
                  [&](const UnitType& each) {
                      return needs(each) && !each.barbarian &&
                             (each.cost > 0 || each.faith_cost > 0 || each.great);
                  }),
        ids_where(rules.buildings,
                  [&](const Building& each) {
                      return needs(each) && (each.buildable || each.automatic);
                  }),
        ids_where(rules.improvements, needs),
        ids_where(rules.resources, [&](const Resource& each) { return each.revealed_by == tech; }),
        ids_where(rules.civics, needs),
        ids_where(rules.features, [&](const Feature& each) { return each.cleared_with == tech; })};
}

}  // namespace hexmarch
