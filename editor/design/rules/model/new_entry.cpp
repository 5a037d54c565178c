#include "editor/design/rules/model/new_entry.h"

#include "core/base/keys.h"
#include "core/base/names.h"
#include "core/rules/base_rules.h"
#include "editor/kit/speeds.h"

namespace hexmarch::rules_editor {
namespace {

/// A patch would merge into an entry of the base rules, even one that the scenario has removed.
bool isIdTaken(const Ruleset& rules, std::string_view table, const std::string& id) {
    // Whatever a city builds is named without its table.
    const std::vector<std::string_view> built{"units", "buildings", "wonders"};
    const std::vector<std::string_view> features{"features", "natural_wonders"};
    for (const std::string_view name : std::ranges::count(built, table) > 0 ? built
                                       : std::ranges::count(features, table) > 0
                                           ? features
                                           : std::vector{table}) {
        for (const Value* layer : {&rules.base->json, &rules.patch}) {
            const Value* entries = layer->find(name);
            if (entries && find_member(*entries, id)) return true;
        }
    }
    return false;
}

NewEntry namedEntry(const Ruleset& rules, const std::string& table, const std::string& name,
                    const Value& fields) {
    const std::string wanted = key_from(name, "entry");
    EntryRef entry{table, wanted};
    for (int number = 2; isIdTaken(rules, table, entry.id); ++number)
        entry.id = fmt::format("{}_{}", wanted, number);
    Value stated = Value::object({{"name", name}});
    stated.merge(fields);
    return {entry, patchOfEntry(entry, stated)};
}

Value oneEffect(Stat stat, int amount, Scope scope = Scope::local) {
    Value effect = Value::object({{"stat", key_of(stat)}, {"amount", amount}});
    if (scope != Scope::local) effect["scope"] = key_of(scope);
    return Value::List{effect};
}

/// For the tables whose entries do nothing, or are refused, without some content.
Value startingContent(const Ruleset& rules, std::string_view table) {
    constexpr int purse = 50;
    const Value cheer = oneEffect(Stat::happiness, 1, Scope::empire);
    const Value gold = oneEffect(Stat::free_gold, purse);
    if (table == "ruin_rewards") return Value::object({{"effects", gold}});
    if (table == "beliefs") return Value::object({{"effects", cheer}});
    if (table == "natural_wonders") {
        const Value cover = Value::object({{"yields", Value::object({{"gold", 3}, {"culture", 2}})},
                                           {"replaces_yields", true},
                                           {"impassable", true}});
        return Value::object({{"cover", cover}, {"effects", cheer}});
    }
    if (table == "dilemmas") {
        constexpr int lasting = 15;
        const Value::List options{
            Value::object({{"text", "Grant it"}, {"effects", cheer}, {"turns", lasting}}),
            Value::object({{"text", "Keep the gold"}, {"effects", gold}})};
        return Value::object(
            {{"text", "The people ask a favour of {ruler}."}, {"options", options}});
    }
    const auto minor = std::ranges::find(rules.player_kinds, true, &PlayerKind::minor);
    if (table == "city_states" && minor != rules.player_kinds.end())
        return Value::object({{"kind", minor->key}});
    return Value::object();
}

Value startingFields(const Ruleset& rules, std::string_view table) {
    constexpr int era_gap = 10;
    const Era& last_era = rules[EraId(rules.eras.size() - 1)];
    if (table == "units")
        return Value::object({{"class", "melee"}, {"strength", 8}, {"cost", 40}, {"upkeep", 1}});
    if (table == "buildings") return Value::object({{"cost", 60}, {"upkeep", 1}});
    if (table == "wonders") return Value::object({{"cost", 250}});
    if (table == "eras") return Value::object({{"order", last_era.order + era_gap}});
    if (table == "improvements") return Value::object({{"turns", 5}});
    if (table == "terrains" || table == "civilizations")
        return Value::object({{"color", "#9a7fb8"}});
    if (table == "civics") {
        return Value::object(
            {{"category", rules.civics.size() > 0 ? rules[CivicId(0)].category : "government"}});
    }
    if (table == "techs") {
        int cost = 1;
        for (const Tech& tech : rules.techs) cost = std::max(cost, tech.cost);
        return Value::object({{"era", last_era.key}, {"cost", cost}});
    }
    return startingContent(rules, table);
}

/// Leaves out what goes without saying, so that the scenario's file stays short.
void dropUsual(Value& record, const RuleFields& fields) {
    for (const RuleField& field : fields) {
        if (!record.find(field.key)) continue;
        Value& part = record[field.key];
        if (field.kind == RuleKind::record) dropUsual(part, field.parts);
        if (!field.required && (part == field.usual || part == Value::object()))
            record.erase(field.key);
    }
}

}  // namespace

NewEntry blankEntry(const Ruleset& rules, const std::string& table, const std::string& name) {
    return namedEntry(rules, table, name, startingFields(*atUsualPace(rules), table));
}

NewEntry copyOfEntry(const Ruleset& rules, const EntryRef& original, const std::string& name) {
    Value fields = statedEntry(rules, original);
    dropUsual(fields, fieldsOfEntry(original));
    for (const char* only_one : {"name", "symbol", "road", "replaces"}) fields.erase(only_one);
    return namedEntry(rules, original.table, name, fields);
}

}  // namespace hexmarch::rules_editor
