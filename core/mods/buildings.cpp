// Buildings, wonders and specialists.

#include "core/mods/effect_builder.h"
#include "core/mods/stages.h"
#include "core/rules/built_in.h"

namespace hexmarch::mods {
namespace {

void add_effect(const Conversion& work, Draft& draft, std::string_view field, Value effect) {
    if (effect["amount"] == Value(0)) return;
    if (!effect.find("scope")) effect["scope"] = "local";
    if (const Result<Value> built = build_effect(work, draft, std::move(effect), {})) {
        draft.append("effects", *built);
    } else {
        draft.lost.push_back(fmt::format("{}: {}", field, built.error().cause));
    }
}

void add_plain_effects(const Conversion& work, Draft& building) {
    const Entry& entry = *building.entry;
    for (const auto& [word, stat] : *mod_words("yields").as<Value::Object>()) {
        add_effect(work, building, word,
                   Value::object({{"stat", stat}, {"amount", entry.whole(word)}}));
    }
    for (const auto& [word, percent] : entry.amounts("percentStatBonus")) {
        add_effect(
            work, building, "percentStatBonus",
            Value::object(
                {{"stat", mod_word("yields", word)}, {"op", "percent"}, {"amount", percent}}));
    }
    add_effect(work, building, "cityStrength",
               Value::object({{"stat", "city_strength"}, {"amount", entry.whole("cityStrength")}}));
    for (const auto& [name, points] : entry.amounts("greatPersonPoints")) {
        if (const Draft* person = work.find_kept(Kind::units, name)) {
            add_effect(work, building, "greatPersonPoints",
                       Value::object({{"stat", "great_person_points"},
                                      {"amount", points},
                                      {"where", Value::object({{"unit", person->key}})}}));
        } else {
            building.lost.push_back(fmt::format("{} points toward {}", points, name));
        }
    }
}

int cost_of(const Conversion& work, const Entry& entry) {
    const Draft* tech = work.find(Kind::techs, entry.text("requiredTech"));
    const Entry column{.json = tech ? tech->entry->parent : Value()};
    const int usual = column.whole(
        entry.flag("isWonder") || entry.flag("isNationalWonder") ? "wonderCost" : "buildingCost");
    const int own = entry.whole("cost", -1);
    return std::max(1, own >= 0 ? own : usual);
}

void fill_building(Conversion& work, Draft& building) {
    const Entry& entry = *building.entry;
    building.json["cost"] = cost_of(work, entry);
    if (entry.whole("maintenance") != 0) building.json["upkeep"] = entry.whole("maintenance");
    if (entry.flag("isNationalWonder")) {
        building.json["limit"] = 1;
        building.json["for_sale"] = false;
    }
    put(building, "tech", work.link(building, "requiredTech", Kind::techs));
    put(building, "needs", work.link(building, "requiredBuilding", Kind::buildings));
    const bool stranded = (entry.has("requiredTech") && !building.json.find("tech")) ||
                          (entry.has("requiredBuilding") && !building.json.find("needs"));
    if (stranded) building.json["closed"] = true;
    fill_ownership(work, building);
    add_plain_effects(work, building);
    for (const auto& [name, places] : entry.amounts("specialistSlots")) {
        if (const Draft* specialist = work.find_kept(Kind::specialists, name)) {
            building.json["specialists"][specialist->key] = places;
        } else {
            building.lost.push_back(fmt::format("{} places for {}", places, name));
        }
    }
    if (const Value::List near =
            work.links(building, "requiredNearbyImprovedResources", Kind::resources);
        !near.empty()) {
        const Value tile =
            Value::object({{"resources", near}, {"is", Value::List{"own", "improved"}}});
        building.json["available"]["all"] =
            Value::List{Value::object({{"type", "tiles_near"}, {"tile", tile}, {"radius", 3}})};
    }
}

void fill_specialist(const Conversion& work, Draft& specialist) {
    put(specialist, "yields", yields_of(specialist));
    for (const auto& [name, points] : specialist.entry->amounts("greatPersonPoints")) {
        const Draft* person = work.find_kept(Kind::units, name);
        if (person && !specialist.json.find("great_person")) {
            specialist.json["great_person"] = person->key;
            specialist.json["points"] = points;
        } else {
            specialist.lost.push_back(fmt::format("{} points toward {}", points, name));
        }
    }
}

/// How many finished policy trees a project asks for; at least 1.
std::int64_t trees_asked_by(const Conversion& work, const Draft& project) {
    const auto is_finisher = [&](const Value& key) {
        return std::ranges::any_of(work.kept(Kind::policies), [&](const Draft* policy) {
            return Value(policy->key) == key && policy->json.find("finisher");
        });
    };
    const Value* available = project.json.find("available");
    const Value* all = available ? available->find("all") : nullptr;
    if (!all) return 1;
    for (const Value& wanted : *all->as<Value::List>()) {
        const Value* policies = wanted.find("policies");
        const Value* count = wanted.find("at_least");
        if (policies && count && !policies->as<Value::List>()->empty() &&
            std::ranges::all_of(*policies->as<Value::List>(), is_finisher))
            return std::clamp<std::int64_t>(*count->as<std::int64_t>(), 1,
                                            field_info<&VictoryRules::culture_trees>.max);
    }
    return 1;
}

}  // namespace

void place_buildings(Conversion& work) {
    for (Draft* building : work.all(Kind::buildings)) {
        building->era = era_by_tech(work, *building->entry, "requiredTech");
        work.place(*building, building->entry->flag("isWonder") ? "wonders" : "buildings");
    }
    for (Draft* specialist : work.all(Kind::specialists)) work.place(*specialist, "specialists");
}

void fill_buildings(Conversion& work) {
    for (Draft* building : work.kept(Kind::buildings)) fill_building(work, *building);
    for (Draft* specialist : work.kept(Kind::specialists)) fill_specialist(work, *specialist);
    for (const Kind kind : {Kind::buildings, Kind::units}) {
        for (Draft* draft : work.kept(kind)) {
            add_effect(work, *draft, "hurryCostModifier",
                       Value::object({{"stat", "gold_price"},
                                      {"op", "percent"},
                                      {"amount", draft->entry->whole("hurryCostModifier")},
                                      {"scope", "itself"}}));
        }
    }
}

void finish_buildings(Conversion& work) {
    bool has_palace = false;
    bool has_culture_project = false;
    for (Draft* building : work.kept(Kind::buildings)) {
        if (take_mark(*building, "closed")) {
            building->json["buildable"] = false;
            building->json.erase("automatic");
        }
        has_palace |= building->entry->has_unique("Indicates the capital city");
        if (!building->json.find("wins") || building->withheld) continue;
        has_culture_project = true;
        work.rules["victory"]["culture_trees"] = trees_asked_by(work, *building);
    }
    check_replacements(work, Kind::buildings);
    work.rules["victory"]["culture"] = has_culture_project;
    // The palace of our own rules gives way to the mod's.
    if (!has_palace) return;
    Value::List& effects = *work.rules["economy"]["effects"].as<Value::List>();
    const Value::List& ours =
        *built_in_json(newest_ruleset).find("economy")->find("effects")->as<Value::List>();
    for (const Value& effect : ours) {
        if (*effect.find("scope") == Value("capital"))
            effects.erase(std::ranges::find(effects, effect));
    }
}

}  // namespace hexmarch::mods
