#include "core/io/import/counterparts.h"

#include "core/base/codec.h"
#include "core/base/names.h"
#include "core/io/import/name_table.h"
#include "core/rules/likeness.h"
#include "core/rules/load.h"

namespace hexmarch {

std::vector<NameOption> name_options(const Ruleset& rules, std::string_view kind) {
    std::vector<NameOption> options;
    if (kind != "terrains") options.push_back({"", "Nothing"});
    foreign::for_each_name_kind([&](std::string_view each, auto id) {
        if (each != kind) return;
        for (const auto& entry : rules.roster(id)) options.push_back({entry.key, entry.name});
    });
    return options;
}

namespace foreign {
namespace {

/// For rules that lack one of the standard terrains: the id of theirs that is most like it.
std::string terrain_like(const Ruleset& rules, const std::string& standard) {
    const Ruleset& ours = *standard_rules();
    const TerrainId meant = ours.terrains.find(standard);
    const TerrainId like =
        terrain_most_like(rules, meant ? ours[meant] : typical_terrain(Biome::dry));
    return like ? rules[like].key : "";
}

}  // namespace

Counterparts::Counterparts(const Ruleset& rules, const Value& choices) : rules_(rules) {
    const Cursor root(choices);
    std::vector<std::string_view> kinds;
    for_each_name_kind([&](std::string_view kind, auto) { kinds.push_back(kind); });
    root.allow_only(kinds);
    for_each_name_kind([&]<class I>(std::string_view kind, I none) {
        if (!root.has(kind)) return;
        const Cursor names = root[kind];
        for (const auto& [name, choice] : names.members()) {
            const bool drops = choice.is_null() && !std::same_as<I, TerrainId>;
            choices_[kind][name] =
                drops ? "" : rules.roster(none)[decode_id<I>(names[name], rules)].key;
        }
    });
}

Counterpart& Counterparts::of(std::string_view kind, Name name) {
    const auto [entry, fresh] = known_.try_emplace({kind, name});
    Counterpart& found = entry->second;
    if (!fresh) return found;

    const NameTable table(kind);
    const std::vector<NameOption> options = name_options(rules_, kind);
    const auto is_ours = [&](const std::string& key) {
        return !key.empty() && std::ranges::count(options, key, &NameOption::id) > 0;
    };
    found.name = table.readable(*name);
    const Value* chosen = choices_.find(kind);
    const Value::Member* choice = chosen ? find_member(*chosen, found.name) : nullptr;
    if (chosen && !choice) choice = find_member(*chosen, *name);  // As the file spells it.
    if (choice) {
        found.key = *choice->value.as<std::string>();
        found.likeness = Likeness::chosen;
    } else if (const auto namesake = std::ranges::find(options, *name, &NameOption::name);
               namesake != options.end() && !namesake->id.empty()) {
        found.key = namesake->id;
    } else if (const std::string key = table.same(*name); is_ours(key)) {
        found.key = key;
    } else if (const std::vector<std::string> theirs = table.foreign_keys(key);
               std::ranges::any_of(theirs, is_ours)) {
        found.key = *std::ranges::find_if(theirs, is_ours);
    } else if (kind == "improvements" && key == "ruins" && rules_.ruins) {
        found.key = rules_[rules_.ruins].key;
    } else {
        const auto* kin = table.nearest(*name).as<std::string>();
        found.key = kin && is_ours(*kin) ? *kin : "";
        if (kind == "terrains" && found.key.empty())
            found.key =
                terrain_like(rules_, standard_rules()->terrains.find(key) || !kin ? key : *kin);
        found.likeness = Likeness::nearest;
    }
    return found;
}

std::vector<LooseName> Counterparts::loose_names() const {
    std::vector<LooseName> names;
    for_each_name_kind([&](std::string_view kind, auto) {
        std::map<std::string, LooseName> sorted;
        for (const auto& [place, found] : known_) {
            if (place.first != kind || found.likeness == Likeness::same || found.uses == 0)
                continue;
            const LooseName loose{std::string(kind), found.name, 0, found.key};
            sorted.try_emplace(found.name, loose).first->second.count += found.uses;
        }
        for (auto& entry : sorted) names.push_back(std::move(entry.second));
    });
    return names;
}

}  // namespace foreign
}  // namespace hexmarch
