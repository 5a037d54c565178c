#include "core/mods/filters.h"

#include "core/base/names.h"
#include "core/mods/unique_text.h"

namespace hexmarch::mods {
namespace {

bool is_one_of(std::string_view word, std::initializer_list<std::string_view> words) {
    return std::ranges::any_of(words, [&](std::string_view each) { return same_name(each, word); });
}

tl::unexpected<Error> not_understood(const Conversion& work, const std::string& word) {
    for (const Kind kind : enum_values<Kind>) {
        const Draft* draft = work.find(kind, word);
        if (draft && !draft->is_kept()) return refuse("it names what was dropped");
    }
    return refuse("the filter \"{}\" cannot be expressed", word);
}

bool unit_is(const Conversion& work, const Draft& unit, const std::string& word) {
    const Entry& entry = *unit.entry;
    const Draft* type = work.find(Kind::unit_types, entry.text("unitType"));
    const bool fights = entry.whole("strength") > 0 || entry.whole("rangedStrength") > 0;
    const bool shoots = entry.whole("rangedStrength") > 0;
    const bool sails = unit.json.find("sails") != nullptr;
    if (word == "Military" || word == "Civilian") return fights == (word == "Military");
    if (word == "Melee" || word == "Ranged") return fights && shoots == (word == "Ranged");
    if (word == "Land" || word == "Water") return sails == (word == "Water");
    if (word == "Great Person") {
        return std::ranges::any_of(entry.uniques(), [](const std::string& text) {
            return text.starts_with("Great Person - ");
        });
    }
    const Phrase phrase = parse_phrase(word);
    if (const Draft* era =
            work.find(Kind::eras, phrase.parameters.empty() ? word : phrase.parameters.front())) {
        return phrase.pattern == "pre-[]"    ? unit.era < era->era
               : phrase.pattern == "post-[]" ? unit.era > era->era
                                             : unit.era == era->era;
    }
    return word == entry.text("unitType") || word == entry.text("requiredTech") ||
           word == entry.text("requiredResource") || (type && type->entry->has_unique(word));
}

bool building_is(const Draft& building, const std::string& word) {
    const Entry& entry = *building.entry;
    const bool world = entry.flag("isWonder");
    const bool national = entry.flag("isNationalWonder");
    if (is_one_of(word, {"Building", "Buildings"})) return !world && !national;
    if (is_one_of(word, {"Wonder", "Wonders"})) return world || national;
    if (is_one_of(word, {"National Wonder", "National"})) return national;
    if (is_one_of(word, {"World Wonder", "World"})) return world;
    if (mod_word("yields", word).empty()) return word == entry.text("requiredTech");
    const auto raises = [&](const auto& bonus) {
        return same_name(bonus.first, word) && bonus.second > 0;
    };
    const auto gives = [&](const std::string& text) {
        const Phrase main = parse_unique(text).main;
        return main.pattern.starts_with("[] ") &&
               main.parameters.front().find(" " + word) != std::string::npos;
    };
    return entry.number(word) > 0 ||
           std::ranges::any_of(entry.amounts("percentStatBonus"), raises) ||
           std::ranges::any_of(entry.uniques(), gives);
}

bool entry_is(const Conversion& work, const Draft& draft, const std::string& word) {
    const Entry& entry = *draft.entry;
    if (is_one_of(word, {"All"}) || word == entry.name || entry.has_unique(word)) return true;
    switch (entry.kind) {
        case Kind::units: return word == entry.text("replaces") || unit_is(work, draft, word);
        case Kind::buildings: return building_is(draft, word);
        case Kind::resources:
            return same_name(word, "resource") ||
                   same_name(word, entry.text("resourceType") + " resource") ||
                   word == entry.text("resourceType") ||
                   (word == "Water resource" && draft.json.find("water"));
        case Kind::improvements:
            return word == "All Road" ? draft.json.find("road") != nullptr
                                      : word == entry.text("replaces");
        case Kind::terrains: return word == "Natural Wonder" && draft.is_natural_wonder();
        case Kind::nations: return word == "Major";
        case Kind::policies:
            return entry.parent.find("name") &&
                   word == fmt::format("[{}] branch", Cursor(entry.parent)["name"].text());
        default: return false;
    }
}

std::vector<Draft*> all_that_are(const Conversion& work, Kind kind, const std::string& word) {
    std::vector<Draft*> found = work.kept(kind);
    std::erase_if(found, [&](const Draft* draft) { return !entry_is(work, *draft, word); });
    return found;
}

Value requirement(std::string_view type, std::string_view key, Value value) {
    return Value::object({{"type", type}, {std::string(key), std::move(value)}});
}

/// A part of a filter on units that depends on more than the type. Nothing if it is not such a
/// part.
std::optional<Result<Clause>> changing_part(const Conversion& work, const FilterPart& part,
                                            Side side) {
    const bool own = side == Side::own;
    Clause clause;
    if (is_one_of(part.word, {"Wounded", "wounded units"})) {
        own ? clause.add(requirement("health", "at_least", 100), !part.negated)
            : clause.add(requirement("circumstance", "is", "against_wounded"), part.negated);
    } else if (is_one_of(part.word, {"Barbarian", "Barbarians"}) && !own) {
        clause.add(requirement("circumstance", "is", "against_barbarians"), part.negated);
    } else if (part.word == "Embarked" && own) {
        clause.add(requirement("circumstance", "is", "embarked"), part.negated);
    } else if (part.word == "City" && !own) {
        clause.add(requirement("circumstance", "is", "against_city"), part.negated);
    } else if (const std::vector<Draft*> promotions =
                   all_that_are(work, Kind::promotions, part.word);
               !promotions.empty() && !is_one_of(part.word, {"All"})) {
        const bool of_types_too = !all_that_are(work, Kind::units, part.word).empty();
        // A promotion that only shares its name with a type of unit is not what is meant.
        if (of_types_too && promotions.front()->name() == part.word) return {};
        if (of_types_too || promotions.size() > 1) return not_understood(work, part.word);
        clause.add(requirement(own ? "promotion" : "other_promotion", "promotion",
                               promotions.front()->key),
                   part.negated);
    } else {
        return {};
    }
    return clause;
}

/// Adds one word to a `TileFilter`. False if the word is unknown, or the filter already has such a
/// list.
bool narrow(const Conversion& work, Value& filter, const std::string& word) {
    if (const Value::Member* known = find_member(mod_words("tiles"), word);
        known && !work.find_kept(Kind::terrains, word)) {
        for (const auto& [key, items] : *known->value.as<Value::Object>()) {
            if (!filter.find(key)) filter[key] = Value::List();
            std::ranges::copy(*items.as<Value::List>(),
                              std::back_inserter(*filter[key].as<Value::List>()));
        }
        return true;
    }
    if (const Draft* relief = work.find(Kind::terrains, word);
        relief && relief->absorbed && !relief->key.empty()) {
        if (filter.find("reliefs")) return false;
        filter["reliefs"] = Value::List{relief->key};
        return true;
    }
    for (const Kind kind : {Kind::terrains, Kind::resources, Kind::improvements}) {
        const std::vector<Draft*> found = all_that_are(work, kind, word);
        if (found.empty()) continue;
        const auto list_for = [](const Draft* draft) -> std::string {
            return draft->is_natural_wonder() ? "features" : draft->table;
        };
        const std::string table = list_for(found.front());
        const auto fits = [&](const Draft* draft) {
            return list_for(draft) == table && !draft->json.find("road");
        };
        if (filter.find(table) || !std::ranges::all_of(found, fits)) return false;
        filter[table] = keys_of(found);
        return true;
    }
    return false;
}

bool is_always_true(const FilterPart& part) {
    return part.negated ? part.word == "Natural Wonder" : is_one_of(part.word, {"All", "Terrain"});
}

}  // namespace

void Clause::add(const Clause& other) {
    all.insert(all.end(), other.all.begin(), other.all.end());
    none.insert(none.end(), other.none.begin(), other.none.end());
    if (!other.scope.empty() && scope != "local") scope = other.scope;
    never |= other.never;
}

Value::List keys_of(std::span<Draft* const> drafts) {
    Value::List keys;
    for (const Draft* draft : drafts) keys.emplace_back(draft->key);
    return keys;
}

Result<std::vector<Draft*>> entries_matching(const Conversion& work, Kind kind,
                                             const std::string& filter) {
    std::vector<Draft*> found = work.kept(kind);
    for (const FilterPart& part : parts_of_filter(filter)) {
        const std::vector<Draft*> these = all_that_are(work, kind, part.word);
        const bool flies = kind == Kind::units && is_one_of(part.word, {"Air", "Aircraft"});
        if (these.empty() && flies && !part.negated)
            return refuse("{}", mod_word("reasons", "aircraft"));
        if (these.empty() && !flies) return not_understood(work, part.word);
        std::erase_if(found, [&](const Draft* draft) {
            return (std::ranges::count(these, draft) > 0) == part.negated;
        });
    }
    if (found.empty()) return refuse("nothing that was kept matches its filter");
    return found;
}

Result<std::string> unit_group(Conversion& work, const std::string& filter) {
    std::string name;
    for (const FilterPart& part : parts_of_filter(filter)) {
        name +=
            fmt::format("{}{}{}", name.empty() ? "" : " ", part.negated ? "non-" : "", part.word);
    }
    return entries_matching(work, Kind::units, filter).map([&](const std::vector<Draft*>& units) {
        return work.group_of(name, units);
    });
}

Result<Clause> unit_clause(Conversion& work, const std::string& filter, Side side) {
    Clause clause;
    std::string of_type;
    for (const FilterPart& part : parts_of_filter(filter)) {
        if (const std::optional<Result<Clause>> changing = changing_part(work, part, side)) {
            if (!*changing) return *changing;
            clause.add(**changing);
        } else if (!is_one_of(part.word, {"All", "Air"}) ||
                   part.negated != same_name(part.word, "Air")) {
            of_type += part.negated ? fmt::format("{{non-[{}]}} ", part.word)
                                    : fmt::format("{{{}}} ", part.word);
        }
    }
    if (of_type.empty()) return clause;
    return unit_group(work, of_type).map([&](const std::string& group) {
        clause.add(requirement(side == Side::own ? "unit_group" : "other_group", "groups",
                               Value::List{group}),
                   false);
        return clause;
    });
}

Result<Clause> tile_clause(const Conversion& work, const std::string& filter) {
    Clause clause;
    for (const FilterPart& part : parts_of_filter(filter)) {
        if (is_always_true(part)) continue;
        Value tile = Value::object();
        if (!narrow(work, tile, part.word)) return not_understood(work, part.word);
        clause.add(requirement("tile", "tile", std::move(tile)), part.negated);
    }
    return clause;
}

Result<Value> tile_filter(const Conversion& work, const std::string& filter) {
    Value tile = Value::object();
    for (const FilterPart& part : parts_of_filter(filter)) {
        if (is_always_true(part)) continue;
        if (part.negated || !narrow(work, tile, part.word)) return not_understood(work, part.word);
    }
    return tile;
}

Result<Clause> city_clause(const std::string& filter) {
    Clause clause{.scope = "cities"};
    for (const FilterPart& part : parts_of_filter(filter)) {
        const std::string meaning = mod_word("cities", part.word);
        const bool scope = meaning == "local" || meaning == "cities" || meaning == "believers";
        if (meaning.empty() || (scope && part.negated))
            return refuse("the filter \"{}\" cannot be expressed", part.word);
        if (scope) {
            clause.add({.scope = meaning});
        } else if (meaning == "nowhere") {
            clause.never |= !part.negated;
        } else {
            const bool without = meaning.starts_with("not ");
            clause.add(requirement("circumstance", "is", meaning.substr(without ? 4 : 0)),
                       without != part.negated);
        }
    }
    return clause;
}

Result<Clause> nation_clause(const Conversion& work, const std::string& filter) {
    if (is_one_of(filter, {"City-State", "City-States"})) return Clause{.never = true};
    const std::vector<FilterPart> parts = parts_of_filter(filter);
    const bool negated = parts.size() == 1 && parts.front().negated;
    return entries_matching(work, Kind::nations, negated ? parts.front().word : filter)
        .map([&](const auto& nations) {
            Clause clause;
            if (!is_one_of(filter, {"All", "Major"}))
                clause.add(requirement("civilization", "civilizations", keys_of(nations)), negated);
            return clause;
        });
}

}  // namespace hexmarch::mods
