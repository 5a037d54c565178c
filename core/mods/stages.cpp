#include "core/mods/stages.h"

#include <cmath>

#include <boost/algorithm/string/predicate.hpp>

namespace hexmarch::mods {

const Draft* usual_difficulty(Conversion& work) {
    const std::vector<Draft*>& levels = work.all(Kind::difficulties);
    return levels.empty() ? nullptr : levels[(levels.size() - 1) / 2];
}

Value cover_of(Draft& draft) {
    const Entry& entry = *draft.entry;
    Value cover = Value::object(
        {{"yields", yields_of(draft)}, {"move_cost", std::max(1, entry.whole("movementCost", 1))}});
    if (entry.flag("overrideStats") || (draft.absorbed && entry.text("type") == "Land"))
        cover["replaces_yields"] = true;
    if (entry.flag("impassable")) cover["impassable"] = true;
    if (entry.flag("rough")) cover["rough"] = true;
    if (entry.has("defenceBonus"))
        cover["defense"] = std::lround(100 * entry.number("defenceBonus"));
    return cover;
}

Value yields_of(Draft& draft, std::string_view within) {
    const Entry inner{.name = draft.name(),
                      .json = !within.empty() && draft.entry->has(within)
                                  ? Cursor(draft.entry->json)[within].value()
                                  : Value()};
    const Entry& entry = within.empty() ? *draft.entry : inner;
    Value yields = Value::object();
    for (const std::string_view yield : enum_names<Yield>) {
        if (const int amount = entry.whole(yield); amount != 0) yields[yield] = amount;
    }
    if (const int amount = entry.whole("happiness"); amount != 0)
        draft.lost.push_back(fmt::format("{:+} happiness", amount));
    return yields;
}

std::string color_in(const Entry& entry, std::string_view key) {
    if (!entry.has(key)) return {};
    const Cursor root(entry.json, entry.name);
    const Cursor parts = root[key];
    const auto part = [&](std::size_t index) {
        return std::clamp(static_cast<int>(parts[index].number(-1e9, 1e9)), 0, 255);
    };
    return fmt::format("#{:02x}{:02x}{:02x}", part(0), part(1), part(2));
}

std::string word_within(std::string_view section, std::string_view text) {
    for (const auto& [word, meaning] : *mod_words(section).as<Value::Object>()) {
        if (boost::icontains(text, word)) return *meaning.as<std::string>();
    }
    return {};
}

void put(Draft& draft, std::string_view key, Value value) {
    const bool blank = value.is_null() || value == Value::object() ||
                       value == Value(Value::List()) || value == Value("");
    if (!blank) draft.json[key] = std::move(value);
}

bool take_mark(Draft& draft, std::string_view key) {
    const bool marked = draft.json.find(key) != nullptr;
    draft.json.erase(key);
    return marked;
}

std::size_t era_by_tech(const Conversion& work, const Entry& entry, std::string_view field) {
    const Draft* tech = work.find(Kind::techs, entry.text(field));
    return tech ? tech->era : 0;
}

void fill_ownership(Conversion& work, Draft& draft) {
    const Entry& entry = *draft.entry;
    const std::string owner = entry.text("uniqueTo");
    if (owner == "Barbarians" && entry.kind == Kind::units) {
        draft.json["barbarian"] = true;
    } else if (!owner.empty()) {
        put(draft, "unique_to", work.link(draft, "uniqueTo", Kind::nations));
        if (!draft.json.find("unique_to")) draft.json["closed"] = true;
    }
    if (!owner.empty() && !draft.json.find("closed"))
        put(draft, "replaces", work.link(draft, "replaces", entry.kind));
    if (const Value resource = work.link(draft, "requiredResource", Kind::resources);
        !resource.is_null()) {
        draft.json["uses"][*resource.as<std::string>()] = 1;
    } else if (!entry.text("requiredResource").empty()) {
        draft.json["closed"] = true;
    }
}

void check_replacements(const Conversion& work, Kind kind) {
    std::set<std::string> taken;
    for (Draft* draft : work.kept(kind)) {
        if (!draft->json.find("replaces") || !draft->json.find("unique_to")) continue;
        const Draft& replaced = *work.find(kind, draft->entry->text("replaces"));
        const auto same = [&](std::string_view key) {
            return (draft->json.find(key) == nullptr) == (replaced.json.find(key) == nullptr);
        };
        if (!replaced.json.find("unique_to") && same("sails") && same("strength") &&
            taken.insert(draft->entry->text("uniqueTo") + '/' + replaced.key).second)
            continue;
        draft->json.erase("replaces");
        draft->lost.push_back(
            fmt::format("it replaces {}; here its civilization has both", replaced.name()));
    }
}

}  // namespace hexmarch::mods
