#include "core/rules/base_rules.h"

#include "core/base/codec.h"
#include "core/base/json.h"
#include "core/base/names.h"
#include "core/rules/rule_patch.h"
#include "core/rules/sections.h"

namespace hexmarch {
namespace {

constexpr auto optional_tables =
    std::to_array<std::string_view>({"eras", "unit_groups", "player_kinds", "natural_wonders",
                                     "city_states", "ruin_rewards", "beliefs", "dilemmas"});

Value::List ids_in(const Value& rules, std::string_view table) {
    Value::List ids;
    const Value* entries = rules.find(table);
    if (!entries || !entries->as<Value::Object>()) return ids;
    for (const Value::Member& entry : *entries->as<Value::Object>()) ids.emplace_back(entry.key);
    return ids;
}

void reorder(Value& table, const Cursor& ids) {
    Value::Object ordered;
    for (std::size_t i = 0; i < ids.list().size(); ++i) {
        const std::string& id = ids[i].text();
        if (!table.find(id)) ids[i].fail("the table has no \"{}\", or it is listed twice", id);
        ordered.push_back({id, std::move(table[id])});
        table.erase(id);
    }
    if (auto* unlisted = table.as<Value::Object>()) {
        unlisted->insert(unlisted->begin(), ordered.begin(), ordered.end());
    }
}

/// The mod that turns `built_in` into `json`. It also stores table order, which breaks ties in play
/// and which a merge patch cannot express.
Value mod_between(const Value& built_in, const Value& json) {
    Value mod = Value::object();
    Value patched = built_in;
    patched.merge(patch_between(built_in, json));
    // Taken from `patched`, so that equal rules give an equal mod however their keys were ordered.
    Value changes = patch_between(built_in, patched);
    if (changes != Value::object()) mod["changes"] = std::move(changes);
    for (const std::string_view table : table_names()) {
        Value::List ids = ids_in(json, table);
        if (ids != ids_in(patched, table)) mod["order"][table] = std::move(ids);
    }
    return mod;
}

/// Release 0.1 drew and generated its entries by their ids, so rules from then do not say how.
void add_standard_looks(Value& json, const Value& standard) {
    for (const char* table : {"terrains", "features", "resources", "improvements", "units"}) {
        for (const auto& [key, entry] : *standard.find(table)->as<Value::Object>()) {
            const Value* own = json.find(table) ? json[table].find(key) : nullptr;
            if (!own || !own->as<Value::Object>()) continue;
            for (const char* field : {"biomes", "growth", "icon", "model"}) {
                if (entry.find(field) && !json[table][key].find(field))
                    json[table][key][field] = *entry.find(field);
            }
        }
    }
}

}  // namespace

BaseRules read_base_rules(BuiltInRuleset built_in, const Cursor& mod) {
    mod.allow_only(std::array<std::string_view, 3>{"packs", "changes", "order"});
    Value json = built_in_json(built_in);
    if (mod.has("changes")) {
        check_patch_size(mod["changes"]);
        json.merge(respelled(mod["changes"].value(), json));
    }
    if (mod.has("order")) {
        const Cursor order = mod["order"];
        order.allow_only(table_names());
        for (const std::string_view table : table_names()) {
            if (order.has(table)) reorder(json[table], order[table]);
        }
    }
    BaseRules base = base_rules_of(json, built_in);
    if (mod.has("packs"))
        base.name_packs(decode_entry<std::vector<PackLabel>>(mod["packs"], Ruleset(), {}));
    return base;
}

void BaseRules::name_packs(std::vector<PackLabel> labels) {
    packs = std::move(labels);
    mod.erase("packs");
    if (!packs.empty()) mod["packs"] = encode(packs, Ruleset());
}

BaseRules base_rules_of(const Value& json, std::optional<BuiltInRuleset> built_in) {
    if (built_in) return {*built_in, mod_between(built_in_json(*built_in), json), json};
    std::vector<BaseRules> candidates;
    candidates.reserve(built_in_names.size());
    for (std::size_t i = 0; i < built_in_names.size(); ++i) {
        candidates.push_back(base_rules_of(json, static_cast<BuiltInRuleset>(i)));
    }
    return std::ranges::min(candidates, {},
                            [](const BaseRules& base) { return json_line(base.mod).size(); });
}

BaseRules with_add_on(const BaseRules& base, const Value& add_on) {
    const Value patch = without_reverts(respelled(add_on, base.json));
    Value json = base.json;
    json.merge(patch);
    BaseRules result = base_rules_of(json, base.built_in);
    result.name_packs(base.packs);
    result.add_on = base.add_on;
    if (result.add_on) result.add_on->compose(patch);
    return result;
}

bool is_complete_ruleset(const Value& json) {
    return std::ranges::all_of(table_names(), [&](std::string_view table) {
        return find_member(json, table) || std::ranges::count(optional_tables, table) > 0;
    });
}

Value completed(Value json) {
    const Value& standard = built_in_json(BuiltInRuleset::standard_1);
    if (!find_member(json, "eras")) add_standard_looks(json, standard);
    for (const std::string_view table : optional_tables) {
        if (!find_member(json, table)) json[table] = *standard.find(table);
    }
    // The AI's weights are no rules of play, so those that are left out are built in.
    Value weights = *built_in_json(newest_ruleset).find("ai");
    if (const Value* own = json.find("ai")) weights.merge(*own);
    json["ai"] = std::move(weights);
    return json;
}

}  // namespace hexmarch
