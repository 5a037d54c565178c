// Units, their types and their promotions.

#include "core/mods/filters.h"
#include "core/mods/stages.h"

namespace hexmarch::mods {
namespace {

constexpr int usual_range = 2;

std::string movement_of(const Conversion& work, const std::string& type) {
    const Draft* known = work.find(Kind::unit_types, type);
    return known ? known->entry->text("movementType") : mod_word("movement_types", type);
}

bool has_ability(const Draft& unit, std::string_view ability) {
    const Value* list = unit.json.find("abilities");
    return list && std::ranges::count(*list->as<Value::List>(), Value(ability)) > 0;
}

std::string class_of(const Draft& unit) {
    const Entry& entry = *unit.entry;
    const std::string named = word_within("unit_classes", entry.text("unitType"));
    if (unit.json.find("sails")) return "warship";
    if (entry.whole("rangedStrength") > 0) return named == "siege" ? named : "ranged";
    return named.empty() || named == "siege" ? "melee" : named;
}

Value ocean_crossing() {
    return Value::object({{"stat", "ocean"}, {"amount", 1}});
}

void fill_unit(Conversion& work, Draft& unit) {
    const Entry& entry = *unit.entry;
    const int ranged = entry.whole("rangedStrength");
    if (const int strength = entry.whole("strength"); strength > 0 || ranged > 0) {
        unit.json["class"] = class_of(unit);
        unit.json["strength"] = std::max(1, strength);
    }
    if (ranged > 0) {
        unit.json["ranged"] = ranged;
        unit.json["range"] = std::max(1, entry.whole("range", usual_range));
    }
    unit.json["moves"] = entry.whole("movement", 1);
    const Draft* tech = work.find(Kind::techs, entry.text("requiredTech"));
    unit.json["cost"] = std::max(
        1,
        entry.whole("cost", tech ? Entry{.json = tech->entry->parent}.whole("buildingCost") : 0));
    unit.json["upkeep"] = 1;
    put(unit, "tech", work.link(unit, "requiredTech", Kind::techs));
    if (entry.has("requiredTech") && !unit.json.find("tech")) unit.json["closed"] = true;
    put(unit, "obsolete", work.link(unit, "obsoleteTech", Kind::techs));
    put(unit, "upgrade", work.link(unit, "upgradesTo", Kind::units));
    put(unit, "promotions", work.links(unit, "promotions", Kind::promotions));
    fill_ownership(work, unit);
    if (unit.json.find("sails")) {
        unit.append("effects", ocean_crossing());
        return;
    }
    const std::string body = word_within("unit_bodies", entry.name + ' ' + entry.text("unitType"));
    const std::string gear = word_within("unit_gear", entry.name + ' ' + entry.text("unitType"));
    if (!body.empty() && unit.json.find("strength")) unit.json["model"]["body"] = body;
    if (!gear.empty()) unit.json["model"]["holds"] = gear;
}

void fill_promotion(Conversion& work, Draft& promotion) {
    put(promotion, "needs", work.links(promotion, "prerequisites", Kind::promotions));
    if (promotion.entry->texts("prerequisites").size() > 1) promotion.json["needs_any"] = true;
    for (const std::string& type : promotion.entry->texts("unitTypes")) {
        if (const Result<std::string> group = unit_group(work, type))
            promotion.append("groups", *group);
    }
}

/// Here a unit that improves land builds all that it may unless it has a list, and a boat is spent
/// on its work.
void settle_builders(const Conversion& work, Draft& unit) {
    const bool civilian = !unit.json.find("strength");
    if (unit.json.find("sails") && civilian && unit.json.find("creates") &&
        !unit.json.find("great")) {
        const Value creates = unit.json["creates"];
        for (const Value& key : *creates.as<Value::List>()) unit.append("builds", key);
        unit.json.erase("creates");
    }
    const Value* builds = unit.json.find("builds");
    if (!builds) return;
    if (has_ability(unit, "improve")) {
        for (const Draft* works : work.kept(Kind::improvements)) {
            const bool fits =
                (works->json.find("water") == nullptr) == (unit.json.find("sails") == nullptr);
            if (fits && !works->json.find("buildable")) unit.append("builds", works->key);
        }
    } else if (civilian && (unit.json.find("sails") || builds->as<Value::List>()->size() > 2)) {
        unit.append("abilities", "improve");
    }
}

/// Every ship was given the ocean, which is of no use to one that may never enter it.
void settle_ocean(Draft& unit) {
    if (!unit.json.find("sails")) return;
    Value::List& effects = *unit.json["effects"].as<Value::List>();
    const auto always_bans = [](const Value& effect) {
        return *effect.find("stat") == Value("ocean") && !effect.find("where") &&
               *effect.find("amount")->as<std::int64_t>() < 0;
    };
    if (std::ranges::any_of(effects, always_bans)) std::erase(effects, ocean_crossing());
}

void finish_unit(const Conversion& work, Draft& unit) {
    const bool closed = take_mark(unit, "closed");
    if (take_mark(unit, "buildable") || closed) unit.json.erase("cost");
    if (closed) {
        unit.json.erase("faith_cost");
        unit.json.erase("great");
    }
    if (has_ability(unit, "found_religion") && take_mark(unit, "charges")) {
        unit.lost.emplace_back("it can spread a religion several times; here once");
    }
    settle_builders(work, unit);
    settle_ocean(unit);
    if (const Draft* next = work.find_kept(Kind::units, unit.entry->text("upgradesTo"))) {
        const auto differs = [&](std::string_view key) {
            return (unit.json.find(key) == nullptr) != (next->json.find(key) == nullptr);
        };
        if (!differs("sails") && !differs("strength")) return;
        unit.json.erase("upgrade");
        unit.lost.push_back(
            fmt::format("it upgrades to {}, which is another sort of unit", next->name()));
    }
}

/// A type or a promotion matters from the era of the first unit that can have it.
void date_by_units(Conversion& work) {
    std::map<Draft*, std::size_t> earliest;
    const auto note = [&](Draft* draft, std::size_t era) {
        if (!draft) return;
        std::size_t& known = earliest.try_emplace(draft, era).first->second;
        known = std::min(known, era);
    };
    for (const Draft* unit : work.all(Kind::units)) {
        note(work.find(Kind::unit_types, unit->entry->text("unitType")), unit->era);
        for (const std::string& name : unit->entry->texts("promotions"))
            note(work.find(Kind::promotions, name), unit->era);
    }
    for (Draft* promotion : work.all(Kind::promotions)) {
        for (const std::string& name : promotion->entry->texts("unitTypes")) {
            if (const auto type = earliest.find(work.find(Kind::unit_types, name));
                type != earliest.end())
                note(promotion, type->second);
        }
    }
    for (const auto& [draft, era] : earliest) draft->era = era;
}

}  // namespace

void place_units(Conversion& work) {
    for (Draft* unit : work.all(Kind::units)) {
        unit->era = era_by_tech(work, *unit->entry, "requiredTech");
        const std::string movement = movement_of(work, unit->entry->text("unitType"));
        if (movement == "Air") {
            unit->dropped = mod_word("reasons", "aircraft");
            continue;
        }
        work.place(*unit, "units");
        if (movement == "Water") unit->json["sails"] = true;
    }
    const auto flies = [&](const std::string& type) { return movement_of(work, type) == "Air"; };
    for (Draft* type : work.all(Kind::unit_types)) {
        if (flies(type->name())) type->dropped = mod_word("reasons", "aircraft");
    }
    for (Draft* promotion : work.all(Kind::promotions)) {
        const std::vector<std::string> types = promotion->entry->texts("unitTypes");
        if (!types.empty() && std::ranges::all_of(types, flies)) {
            promotion->dropped = mod_word("reasons", "aircraft");
        } else {
            work.place(*promotion, "promotions");
        }
    }
    date_by_units(work);
}

void fill_units(Conversion& work) {
    for (Draft* unit : work.kept(Kind::units)) fill_unit(work, *unit);
    for (Draft* promotion : work.kept(Kind::promotions)) fill_promotion(work, *promotion);
}

void finish_units(Conversion& work) {
    for (Draft* unit : work.kept(Kind::units)) finish_unit(work, *unit);
    check_replacements(work, Kind::units);
    for (Draft* promotion : work.kept(Kind::promotions)) {
        if (take_mark(*promotion, "closed")) promotion->json.erase("groups");
    }
}

}  // namespace hexmarch::mods
