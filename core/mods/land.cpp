// Terrains, features, resources and improvements.

#include "core/base/codec.h"
#include "core/mods/filters.h"
#include "core/mods/stages.h"
#include "core/rules/likeness.h"

namespace hexmarch::mods {
namespace {

constexpr std::string_view removal_prefix = "Remove ";
constexpr std::string_view usual_ruins = "Ancient ruins";

bool is_water(const Draft& terrain) {
    return terrain.json.find("water") != nullptr;
}

bool is_generated(const Draft& terrain) {
    return !terrain.entry->has_unique("Doesn't generate naturally");
}

/// Whether all the terrains that a field names are water, and it names some.
bool names_only_water(const Conversion& work, const Entry& entry, std::string_view field) {
    const std::vector<std::string> names = entry.texts(field);
    return !names.empty() && std::ranges::all_of(names, [&](const std::string& name) {
        const Draft* terrain = work.find(Kind::terrains, name);
        return name == "Water" || (terrain && is_water(*terrain));
    });
}

void place_terrain(Conversion& work, Draft& draft) {
    const Entry& entry = *draft.entry;
    const std::string type = entry.text("type");
    if (type == "NaturalWonder") return work.place(draft, "natural_wonders");
    const bool hill =
        entry.name == "Hill" || entry.has_unique("Occurs in groups around high elevations");
    const bool mountain =
        type == "Land" &&
        (entry.flag("impassable") || entry.has_unique("Occurs in chains at high elevations"));
    draft.absorbed = hill || mountain || entry.name == "River";
    if (hill || mountain) draft.key = mountain ? "mountain" : "hill";
    if (draft.absorbed) return;
    work.place(draft, type == "TerrainFeature" ? "features" : "terrains");
    if (type == "Water") draft.json["water"] = true;
}

bool is_ruins(const Draft& improvement) {
    return improvement.name() == usual_ruins ||
           std::ranges::any_of(improvement.entry->uniques(), [](const std::string& text) {
               return text.starts_with("Provides a random bonus when entered");
           });
}

void place_improvement(Conversion& work, Draft& draft) {
    const std::string& name = draft.name();
    draft.era = era_by_tech(work, *draft.entry, "techRequired");
    draft.dropped = mod_word("special_improvements", name);
    const bool removal = name.starts_with(removal_prefix);
    if (removal && !work.find_kept(Kind::terrains, name.substr(removal_prefix.size())))
        draft.dropped = "only features can be cleared";
    draft.absorbed = draft.is_kept() && (removal || name == "City center");
    if (!draft.is_kept() || draft.absorbed) return;
    work.place(draft, "improvements");
    if (is_ruins(draft)) draft.json["ruins"] = true;
    if (name == "Road") draft.json["road"] = true;
    if (names_only_water(work, *draft.entry, "terrainsCanBeBuiltOn")) draft.json["water"] = true;
}

void fill_terrain(Draft& draft, std::string& free_letters) {
    const Entry& entry = *draft.entry;
    const std::size_t own = draft.key.find_first_of(free_letters);
    if (!free_letters.empty()) {
        const char letter = own == std::string::npos ? free_letters.front() : draft.key[own];
        std::erase(free_letters, letter);
        draft.json["symbol"] = std::string(1, letter);
    }
    const std::string color = color_in(entry, "RGB");
    draft.json["color"] =
        color.empty() ? typical_terrain(is_water(draft) ? Biome::shallows : Biome::dry).color
                      : color;
    put(draft, "yields", yields_of(draft));
    if (entry.has("defenceBonus"))
        draft.json["defense"] = std::lround(100 * entry.number("defenceBonus"));
    const bool shallow = entry.name == "Coast" || entry.has_unique("Coastal Water") ||
                         entry.has_unique("Fresh water");
    if (is_water(draft) && !shallow) draft.json["deep"] = true;
    if (entry.whole("movementCost", 1) > 1)
        draft.lost.push_back(fmt::format("it costs {} moves", entry.whole("movementCost")));
    if (entry.flag("impassable")) draft.lost.emplace_back("it is impassable");
}

void fill_feature(Conversion& work, Draft& draft) {
    const Entry& entry = *draft.entry;
    draft.json["cover"] = cover_of(draft);
    std::string growth = mod_word("growths", entry.name);
    if (growth.empty() && entry.has_unique("Vegetation")) growth = "forest";
    put(draft, "growth", growth);
    const bool grows = is_generated(draft) && (!growth.empty() || entry.has_unique("Rare feature"));
    for (const std::string& name : grows ? entry.texts("occursOn") : std::vector<std::string>()) {
        const Draft* terrain = work.find_kept(Kind::terrains, name);
        if (terrain && terrain->table == "terrains") draft.append("terrains", terrain->key);
    }
    if (Draft* removal = work.find(Kind::improvements, std::string(removal_prefix) + entry.name)) {
        const Value tech = work.link(*removal, "techRequired", Kind::techs);
        draft.json["cleared_with"] = tech.is_null() ? work.kept(Kind::techs).front()->key : tech;
        draft.json["clear_turns"] = std::max(0, removal->entry->whole("turnsToBuild"));
    }
}

/// The terrains, features and hills that a field lists. "Land" and "Water" are all the bare ones.
Value habitat_of(const Conversion& work, Draft& draft, std::string_view field) {
    Draft habitat;
    for (const std::string& name : draft.entry->texts(field)) {
        const bool broad = name == "Land" || name == "Water";
        for (const Draft* terrain : work.kept(Kind::terrains)) {
            if (terrain->is_natural_wonder()) continue;
            const bool bare =
                terrain->table == "terrains" ||
                !(terrain->entry->flag("unbuildable") || terrain->json.find("cleared_with"));
            if (broad ? !bare || is_water(*terrain) != (name == "Water") : terrain->name() != name)
                continue;
            if (is_water(*terrain) == is_water(draft)) {
                habitat.append(terrain->table, terrain->key);
            } else if (!broad) {
                draft.lost.push_back(fmt::format("it can be on {}; here it is only on {}", name,
                                                 is_water(draft) ? "water" : "land"));
            }
        }
        const Draft* named = work.find(Kind::terrains, name);
        if (name == "Land" || (named && named->absorbed && named->key == "hill")) {
            habitat.json["hills"] = true;
        } else if (!broad && (!named || named->table.empty() || named->is_natural_wonder())) {
            draft.lost.push_back(fmt::format("it can be on {}", name));
        }
    }
    return std::move(habitat.json);
}

void fill_resource(Conversion& work, Draft& draft) {
    const Entry& entry = *draft.entry;
    const std::string type = entry.text("resourceType");
    draft.json["kind"] = type == "Luxury" ? "luxury" : type == "Strategic" ? "strategic" : "bonus";
    const bool scattered =
        is_generated(draft) && !entry.has_unique("Can only be created by Mercantile City-States");
    if (scattered) put(draft, "found_on", habitat_of(work, draft, "terrainsCanBeFoundOn"));
    put(draft, "revealed_by", work.link(draft, "revealedBy", Kind::techs));
    put(draft, "yields", yields_of(draft));
    put(draft, "improved_yields", yields_of(draft, "improvementStats"));
    if (type == "Strategic") draft.json["usual_amount"] = 3;
    std::vector<std::string> works = entry.texts("improvement");
    std::ranges::move(entry.texts("improvedBy"), std::back_inserter(works));
    for (const std::string& name : works) {
        Draft* improvement = work.find_kept(Kind::improvements, name);
        if (improvement && !improvement->entry->has("terrainsCanBeBuiltOn") && is_water(draft) &&
            !improvement->json.find("on_land")) {
            improvement->json["water"] = true;
        }
        const bool fits = improvement && is_water(*improvement) == is_water(draft) &&
                          !improvement->json.find("road");
        if (fits && !draft.json.find("improvement")) {
            draft.json["improvement"] = improvement->key;
            if (!is_water(draft)) improvement->json["on_land"] = true;
        } else if (!fits || draft.json["improvement"] != Value(improvement->key)) {
            draft.lost.push_back(fmt::format("{} also brings it in", name));
        }
    }
}

void fill_improvement(Conversion& work, Draft& draft) {
    const Entry& entry = *draft.entry;
    draft.json.erase("on_land");
    draft.json["turns"] = std::max(1, entry.whole("turnsToBuild"));
    // What a boat is spent on takes no turns, and yet is built.
    if (entry.whole("turnsToBuild", -1) < 0 && !draft.json.find("water"))
        draft.json["buildable"] = false;
    put(draft, "tech", work.link(draft, "techRequired", Kind::techs));
    put(draft, "yields", yields_of(draft));
    put(draft, "model", is_ruins(draft) ? "ruins" : word_within("works_models", entry.name));
    if (!draft.json.find("road"))
        put(draft, "built_on", habitat_of(work, draft, "terrainsCanBeBuiltOn"));
    if (const Value* built_on = draft.json.find("built_on");
        built_on && built_on->find("features")) {
        draft.json["keeps"] = Value(*built_on->find("features"));
    }
    fill_ownership(work, draft);
}

/// Each biome gets the terrain that is most like it, and each other terrain joins the biome that it
/// is most like.
void assign_biomes(const Conversion& work) {
    std::vector<Draft*> generated = work.kept(Kind::terrains);
    std::erase_if(generated, [](const Draft* draft) {
        return draft->table != "terrains" || !is_generated(*draft);
    });
    Ruleset own;
    Ruleset typical;
    for (const Draft* draft : generated) {
        own.terrains.add(catching([&] {
                             return decode_entry<Terrain>(Cursor(draft->json), own, {});
                         }).value_or(Terrain{.water = is_water(*draft)}));
    }
    for (const Biome biome : enum_values<Biome>) {
        const Terrain& wanted = typical[typical.terrains.add(typical_terrain(biome))];
        if (const TerrainId id = terrain_most_like(own, wanted))
            generated[id.index()]->append("biomes", key_of(biome));
    }
    for (const TerrainId id : own.terrains.ids()) {
        if (own[id].water || generated[id.index()]->json.find("biomes")) continue;
        generated[id.index()]->append(
            "biomes", enum_names<Biome>[terrain_most_like(typical, own[id]).index()]);
    }
}

void finish_improvement(const Conversion& work, Draft& draft) {
    if (take_mark(draft, "resources_only")) draft.json.erase("built_on");
    if (take_mark(draft, "closed")) draft.json["buildable"] = false;
    // In Unciv a feature that must go first stops an improvement that is made at once.
    const bool instant = !draft.entry->has("turnsToBuild");
    if (take_mark(draft, "clears") || !instant || is_water(draft)) return;
    Value::List in_the_way;
    const Value keeps = draft.json.find("keeps") ? draft.json["keeps"] : Value::List();
    for (const Draft* feature : work.kept(Kind::terrains)) {
        if (feature->json.find("cleared_with") &&
            std::ranges::count(*keeps.as<Value::List>(), Value(feature->key)) == 0) {
            in_the_way.emplace_back(feature->key);
        }
    }
    if (in_the_way.empty()) return;
    Value& none = draft.json["available"]["none"];
    if (none.is_null()) none = Value::List();
    none.as<Value::List>()->push_back(
        Value::object({{"type", "tile"}, {"tile", Value::object({{"features", in_the_way}})}}));
}

}  // namespace

void place_land(Conversion& work) {
    for (Draft* terrain : work.all(Kind::terrains)) place_terrain(work, *terrain);
    for (Draft* feature : work.kept(Kind::terrains)) {
        if (feature->table != "terrains" && names_only_water(work, *feature->entry, "occursOn"))
            feature->json["water"] = true;
    }
    for (Draft* resource : work.all(Kind::resources)) {
        resource->era = era_by_tech(work, *resource->entry, "revealedBy");
        if (resource->entry->has_unique("City-level resource")) {
            resource->dropped = "a resource belongs to the whole empire, not to one city";
            continue;
        }
        work.place(*resource, "resources");
        if (names_only_water(work, *resource->entry, "terrainsCanBeFoundOn"))
            resource->json["water"] = true;
        work.skeleton.resources[work.skeleton.resources.find(resource->key)].stockpiled =
            resource->entry->has_unique("Stockpiled");
    }
    work.invent(Kind::improvements, "Road");
    for (Draft* improvement : work.all(Kind::improvements)) place_improvement(work, *improvement);
    // What is found needs a place to be found in.
    const auto are_ruins = [](const Draft* draft) { return is_ruins(*draft); };
    if (work.all(Kind::ruins).empty() ||
        std::ranges::any_of(work.kept(Kind::improvements), are_ruins))
        return;
    work.invent(Kind::improvements, std::string(usual_ruins));
    place_improvement(work, *work.find(Kind::improvements, std::string(usual_ruins)));
}

void fill_land(Conversion& work) {
    std::string free_letters = "abcdefghijklmnopqrstuvwyzABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789";
    for (Draft* draft : work.all(Kind::terrains)) {
        if (draft->table == "terrains") fill_terrain(*draft, free_letters);
        if (draft->table == "features") fill_feature(work, *draft);
        if (!draft->absorbed) continue;
        if (!draft->key.empty()) {
            draft->json["cover"] = cover_of(*draft);
            continue;
        }
        const Value yields = yields_of(*draft);
        for (const auto& [yield, stated] : *yields.as<Value::Object>()) {
            constexpr const FieldInfo& range = field_info<&Effect::amount>;
            const std::int64_t amount =
                std::clamp(*stated.as<std::int64_t>(), range.min, range.max);
            if (stated != Value(amount)) {
                draft->lost.push_back(fmt::format("its {} is {}; here {}", yield,
                                                  *stated.as<std::int64_t>(), amount));
            }
            const Value where = Value::object({{"is", Value::List{"river"}}});
            work.rules["economy"]["effects"].as<Value::List>()->push_back(
                Value::object({{"stat", "tile_" + yield},
                               {"amount", amount},
                               {"scope", "cities"},
                               {"where", where}}));
        }
    }
    for (Draft* resource : work.kept(Kind::resources)) fill_resource(work, *resource);
    for (Draft* improvement : work.kept(Kind::improvements)) fill_improvement(work, *improvement);
}

void finish_land(Conversion& work) {
    std::set<std::string> reliefs;
    for (Draft* draft : work.all(Kind::terrains)) {
        if (!draft->absorbed || draft->key.empty()) continue;
        if (!reliefs.insert(draft->key).second) {
            draft->lost.push_back(fmt::format("it is a {} like any other", draft->key));
            continue;
        }
        Value& cover = draft->json["cover"];
        if (!cover.find("height")) cover["height"] = draft->key == "hill" ? 1 : 3;
        work.rules["reliefs"][draft->key] = cover;
    }
    assign_biomes(work);
    for (Draft* improvement : work.kept(Kind::improvements)) finish_improvement(work, *improvement);
    check_replacements(work, Kind::improvements);
}

}  // namespace hexmarch::mods
