#include "core/mods/conversion.h"

#include "core/base/embedded.h"
#include "core/base/json.h"
#include "core/base/keys.h"
#include "core/base/names.h"
#include "core/mods/unique_text.h"
#include "core/rules/sections.h"

namespace hexmarch::mods {
namespace {

void add_filter_words(std::set<std::string>& words, const Phrase& phrase, int depth = 0) {
    constexpr int deepest = 3;
    for (const std::string& parameter : phrase.parameters) {
        for (const FilterPart& part : parts_of_filter(parameter)) {
            words.insert(part.word);
            if (depth < deepest) add_filter_words(words, parse_phrase(part.word), depth + 1);
        }
    }
}

}  // namespace

void Draft::append(std::string_view list, Value item) {
    Value& field = json[list];
    if (!field.as<Value::List>()) field = Value::List();
    field.as<Value::List>()->push_back(std::move(item));
}

Conversion::Conversion(const Source& source) : source_(source) {
    for (const Entry& entry : source.entries) {
        Draft& draft = drafts_.emplace_back(Draft{.entry = &entry, .dropped = entry.superseded});
        if (!entry.superseded.empty()) continue;
        current_[index_of(entry.kind)].push_back(&draft);
        by_name_[{entry.kind, entry.name}] = &draft;
        for (const std::string& text : entry.uniques()) {
            const Unique unique = parse_unique(text);
            add_filter_words(filter_words_, unique.main);
            for (const Phrase& condition : unique.conditions)
                add_filter_words(filter_words_, condition);
        }
    }
}

std::vector<Draft*> Conversion::kept(Kind kind) const {
    std::vector<Draft*> found = current_[index_of(kind)];
    std::erase_if(found, [](const Draft* draft) { return draft->table.empty(); });
    return found;
}

Draft* Conversion::find(Kind kind, const std::string& name) const {
    const auto found = by_name_.find({kind, name});
    return found == by_name_.end() ? nullptr : found->second;
}

Draft* Conversion::find_kept(Kind kind, const std::string& name) const {
    Draft* draft = find(kind, name);
    return draft && !draft->table.empty() ? draft : nullptr;
}

void Conversion::invent(Kind kind, const std::string& name) {
    if (find(kind, name)) return;
    const Entry& entry =
        invented_.emplace_back(Entry{kind, name, source_.mods.size(), Value::object()});
    Draft& draft = drafts_.emplace_back(Draft{&entry});
    current_[index_of(kind)].push_back(&draft);
    by_name_[{kind, name}] = &draft;
}

void Conversion::place(Draft& draft, std::string_view table) {
    draft.table = table;
    draft.key = add_key(table, draft.name());
    // Brackets in a name only mark a word for Unciv's translators.
    std::string name = draft.name();
    std::erase_if(name, [](char letter) { return letter == '[' || letter == ']'; });
    draft.json["name"] = name.empty() ? draft.name() : name;
}

std::string Conversion::add_key(std::string_view table, std::string_view name) {
    // A city's queue names units and buildings alike, and ids are read whatever their underscores.
    const std::string_view space = table == "buildings" || table == "wonders" ? "units"
                                   : table == "natural_wonders"               ? "features"
                                                                              : table;
    const auto claim = [&](std::string key) {
        std::erase(key, '_');
        return keys_.insert(fmt::format("{}/{}", space, key)).second;
    };
    const std::string wanted = key_from(name, "entry");
    std::string key = wanted;
    for (int number = 2; !claim(key); ++number) key = fmt::format("{}_{}", wanted, number);
    for_each_table(skeleton, [&]<class I, class T>(std::string_view each, Roster<I, T>& roster) {
        if (each != table) return;
        T& added = roster[roster.add({.key = key})];
        if constexpr (std::same_as<T, Building>) added.wonder = table == "wonders";
        if constexpr (std::same_as<T, Feature>) added.wonder = table == "natural_wonders";
    });
    return key;
}

std::string Conversion::group_of(const std::string& name, const std::vector<Draft*>& units) {
    const auto [known, fresh] = groups_.try_emplace(name);
    if (!fresh) return known->second;
    known->second = add_key("unit_groups", name);
    rules["unit_groups"][known->second]["name"] = name;
    for (Draft* unit : units) unit->append("groups", known->second);
    return known->second;
}

void Conversion::note_missing(Draft& from, std::string_view field, Kind kind,
                              const std::string& name) const {
    const bool listed = std::ranges::any_of(source_.entries, [&](const Entry& entry) {
        return entry.kind == kind && entry.name == name;
    });
    from.lost.push_back(fmt::format("{}: {} {}", field, name,
                                    find(kind, name) ? "was dropped"
                                    : listed         ? "was removed"
                                                     : "is not in the mod"));
    if (!listed) from.slips.push_back(from.lost.back());
}

Value Conversion::link(Draft& from, std::string_view field, Kind kind) const {
    const std::string name = from.entry->text(field);
    if (name.empty()) return {};
    if (const Draft* target = find_kept(kind, name)) return target->key;
    note_missing(from, field, kind, name);
    return {};
}

Value::List Conversion::links(Draft& from, std::string_view field, Kind kind) const {
    Value::List keys;
    for (const std::string& name : from.entry->texts(field)) {
        if (const Draft* target = find_kept(kind, name)) {
            keys.emplace_back(target->key);
        } else {
            note_missing(from, field, kind, name);
        }
    }
    return keys;
}

const Value& mod_words(std::string_view section) {
    static const Value all = [] {
        Value sections;
        for (const auto& [name, text] : embedded_mods())
            sections.merge(parse_json(text, name).value());
        return sections;
    }();
    return *all.find(section);
}

std::string mod_word(std::string_view section, std::string_view word) {
    const Value::Member* member = find_member(mod_words(section), word);
    return member ? *member->value.as<std::string>() : "";
}

}  // namespace hexmarch::mods
