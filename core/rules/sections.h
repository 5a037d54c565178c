#pragma once

#include "core/rules/ruleset.h"

namespace hexmarch {

/// Calls `visit(section, roster)` for each table of the ruleset.
template <class AnyRuleset, class Visit>
void for_each_table(AnyRuleset& rules, Visit visit) {
    visit("terrains", rules.terrains);
    visit("features", rules.features);
    visit("natural_wonders", rules.features);
    visit("resources", rules.resources);
    visit("improvements", rules.improvements);
    visit("eras", rules.eras);
    visit("techs", rules.techs);
    visit("unit_groups", rules.unit_groups);
    visit("units", rules.units);
    visit("promotions", rules.promotions);
    visit("buildings", rules.buildings);
    visit("wonders", rules.buildings);
    visit("specialists", rules.specialists);
    visit("policies", rules.policies);
    visit("civics", rules.civics);
    visit("traits", rules.traits);
    visit("ruler_traits", rules.ruler_traits);
    visit("civilizations", rules.civilizations);
    visit("personalities", rules.personalities);
    visit("difficulties", rules.difficulties);
    visit("player_kinds", rules.player_kinds);
    visit("city_states", rules.city_states);
    visit("ruin_rewards", rules.ruin_rewards);
    visit("beliefs", rules.beliefs);
    visit("dilemmas", rules.dilemmas);
}

/// The table that lists an entry, where two tables share one roster.
template <class Entry>
bool is_listed_in(std::string_view table, const Entry& entry) {
    if constexpr (std::same_as<Entry, Building>) return entry.wonder == (table == "wonders");
    if constexpr (std::same_as<Entry, Feature>) return entry.wonder == (table == "natural_wonders");
    return true;
}

/// An entry's own icon or emblem, if its table has such things.
template <class Entry>
Icon icon_of(const Entry& entry) {
    if constexpr (requires { entry.icon; }) return entry.icon;
    if constexpr (requires { entry.emblem; }) return entry.emblem;
    return {};
}

/// The names of the tables, in the order of `for_each_table`.
const std::vector<std::string_view>& table_names();

}  // namespace hexmarch
