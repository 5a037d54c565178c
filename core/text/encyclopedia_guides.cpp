#include "core/text/encyclopedia_guides.h"

#include <map>
#include <sstream>

#include "core/base/embedded.h"
#include "core/base/json.h"
#include "core/rules/load.h"
#include "core/text/encyclopedia_entry.h"
#include "core/text/encyclopedia_world.h"

namespace hexmarch::help {
namespace {

using Mechanics = std::map<std::string, bool>;
/// Markdown, by the path that stands for it in a page.
using Blanks = std::map<std::string, std::string>;

template <class I, class T, class Test>
Set<I> entries_where(const Roster<I, T>& table, Test test) {
    Set<I> found;
    for (const I id : table.ids()) found.set(id, std::invoke(test, table[id]));
    return found;
}

template <class I, class T>
Set<I> entries_giving(const Roster<I, T>& table, Stat stat) {
    return entries_where(table, [stat](const T& entry) {
        return std::ranges::count(entry.effects, stat, &Effect::stat) > 0;
    });
}

Set<UnitTypeId> great_builders(const Ruleset& rules) {
    return entries_where(rules.units,
                         [](const UnitType& type) { return type.great && !type.creates.empty(); });
}

Mechanics mechanics_of(const Ruleset& rules) {
    const bool ocean = !entries_giving(rules.techs, Stat::ocean).empty();
    return {{"ruins", has_ruins(rules)},
            {"natural_wonders", std::ranges::any_of(rules.features, &Feature::wonder)},
            {"city_states", std::ranges::any_of(rules.player_kinds, &PlayerKind::minor)},
            {"quests", rules.influence.quest_every > 0},
            {"beliefs", rules.beliefs.size() > 0},
            {"pressure", rules.religion.most_pressure > 0 && rules.people.enabled},
            {"dilemmas", has_dilemmas(rules)},
            {"unrest", rules.unrest.enabled},
            {"puppets", rules.conquest.puppets},
            {"resistance", rules.conquest.resistance_percent > 0},
            {"cities_in_peace", rules.diplomacy.cities_in_peace},
            {"embassy_shows_goods", rules.diplomacy.embassy_shows_goods},
            {"capitulation", rules.victory.counts_vassals()},
            {"ocean", ocean},
            {"embarking", !entries_giving(rules.techs, Stat::embark).empty()},
            {"sea_routes", !entries_giving(rules.buildings, Stat::sea_route).empty()},
            {"great_works", !great_builders(rules).empty()},
            {"selling", rules.economy.sale_percent > 0},
            {"swapping", rules.movement.swapping}};
}

template <class Section>
void add_numbers(Blanks& blanks, std::string_view name, const Section& section) {
    for_each_field<Section>([&]<class Field>(const FieldInfo& info, Field Section::*member) {
        if constexpr (std::same_as<Field, int>)
            blanks[fmt::format("{}.{}", name, info.key)] = std::to_string(section.*member);
    });
}

/// What the rules' JSON cannot say: numbers that it leaves out or that the game's speed changes,
/// and lists of entries.
Blanks blanks_of(const Ruleset& rules) {
    const CurveTable& ages = rules.costs.golden_ages;
    Blanks blanks{
        {"golden_age.threshold.base", std::to_string(ages[0])},
        {"golden_age.threshold.step", std::to_string(ages[1] - ages[0])},
        {"cost.great_person", std::to_string(rules.costs.great_people[0])},
        {"cost.general", std::to_string(rules.costs.generals[0])},
        {"cost.prophet", std::to_string(rules.costs.prophets[0])},
        {"list.ocean", links_to(rules, entries_giving(rules.techs, Stat::ocean))},
        {"list.embarking", links_to(rules, entries_giving(rules.techs, Stat::embark))},
        {"list.sea_routes", links_to(rules, entries_giving(rules.buildings, Stat::sea_route))},
        {"list.city_states",
         links_to(rules, entries_where(rules.player_kinds, &PlayerKind::minor))},
        {"list.natural_wonders", links_to(rules, entries_where(rules.features, &Feature::wonder))},
        {"list.ruin_rewards", links_to(rules, rules.ruin_rewards.ids())},
        {"list.warships", links_to(rules, entries_where(rules.units, [](const UnitType& type) {
                                       return type.sails && !type.civilian() && !type.barbarian;
                                   }))}};
    for (const UnitTypeId id : great_builders(rules)) {
        std::vector<std::string> uses;
        for (const Ability ability : rules[id].abilities)
            uses.push_back(escaped(ability_words(rules, ability)));
        blanks["rows.great_people"] +=
            fmt::format("| {} | {} | {} |\n", links_to(rules, std::array{id}),
                        fmt::join(uses, "; "), links_to(rules, rules[id].creates));
    }
    add_numbers(blanks, "conquest", rules.conquest);
    add_numbers(blanks, "court", rules.court);
    add_numbers(blanks, "diplomacy", rules.diplomacy);
    add_numbers(blanks, "discoveries", rules.discoveries);
    add_numbers(blanks, "golden_age", rules.golden_age);
    add_numbers(blanks, "influence", rules.influence);
    add_numbers(blanks, "religion", rules.religion);
    add_numbers(blanks, "unrest", rules.unrest);
    add_numbers(blanks, "victory", rules.victory);
    return blanks;
}

std::optional<std::string> stated_at(const Value& rules, const std::string& path) {
    const Value* value = &rules;
    for (std::size_t from = 0; value && from < path.size();) {
        const std::size_t dot = std::min(path.find('.', from), path.size());
        value = value->find(path.substr(from, dot - from));
        from = dot + 1;
    }
    if (!value) return {};
    const std::string* word = value->as<std::string>();
    return escaped(word ? *word : json_line(*value));
}

std::string filled(std::string text, const Blanks& blanks, const Value& rules) {
    for (std::size_t at = text.find('{'); at != text.npos; at = text.find('{', at)) {
        const std::size_t length = text.find('}', at) - at;
        const std::string path = text.substr(at + 1, length - 1);
        const std::optional<std::string> words =
            blanks.contains(path) ? blanks.at(path) : stated_at(rules, path);
        if (words) text.replace(at, length + 1, *words);
        at += words ? words->size() : 1;
    }
    return text;
}

std::string lines_that_apply(std::string_view page, const Mechanics& mechanics) {
    constexpr std::string_view opening = "{if ";
    std::string kept;
    std::vector<bool> open;
    std::istringstream lines{std::string(page)};
    for (std::string line; std::getline(lines, line);) {
        if (line.starts_with(opening)) {
            open.push_back(
                mechanics.at(line.substr(opening.size(), line.find('}') - opening.size())));
        } else if (line == "{end}") {
            open.pop_back();
        } else if (std::ranges::count(open, false) == 0) {
            kept += line + '\n';
        }
    }
    return kept;
}

}  // namespace

std::vector<Article> guides(const Ruleset& rules) {
    const Value stated = resolved_rules(rules);
    const Blanks blanks = blanks_of(rules);
    const Mechanics mechanics = mechanics_of(rules);
    std::vector<Article> all;
    for (const auto& [file, text] : embedded_help()) {
        const std::size_t name = file.find('_') + 1;
        const std::size_t heading = text.find('\n');
        std::string body = lines_that_apply(text.substr(heading + 1), mechanics);
        if (body.find_first_not_of('\n') == body.npos) continue;
        all.push_back({fmt::format("page/{}", file.substr(name, file.rfind('.') - name)), "Guides",
                       std::string(text.substr(2, heading - 2)),
                       filled(std::move(body), blanks, stated)});
    }
    return all;
}

}  // namespace hexmarch::help
