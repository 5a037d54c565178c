#include "core/base/codec.h"
#include "core/base/json.h"
#include "core/mods/stages.h"
#include "core/rules/compile.h"
#include "core/rules/sections.h"

namespace hexmarch::mods {
namespace {

/// Cuts each number to its field's range, and leaves out any other value that would be refused.
template <Described T>
void make_readable(Value& json, const Ruleset& names, Losses& lost) {
    for_each_field<T>([&]<class Field>(const FieldInfo& info, Field T::*) {
        if (!json.find(info.key)) return;
        Value& value = json[info.key];
        if constexpr (Described<Field> && !std::same_as<Field, Availability>) {
            make_readable<Field>(value, names, lost);
        } else if constexpr (std::same_as<Field, int>) {
            const std::int64_t stated = *value.as<std::int64_t>();
            const std::int64_t allowed = std::clamp(stated, info.min, info.max);
            if (allowed != stated)
                lost.push_back(fmt::format("its {} is {}; here {}", info.key, stated, allowed));
            value = allowed;
        } else if constexpr (MapLike<Field> || std::same_as<Field, std::optional<int>>) {
            Field unused;
            if (const Result<> read = catching([&] { decode(Cursor(value), unused, names, info); });
                !read) {
                lost.push_back(fmt::format("its {}: {}", info.key, read.error().cause));
                json.erase(info.key);
            }
        }
    });
}

/// Drops the links that would lead from an entry back to itself.
void break_cycles(const Conversion& work, Kind kind, std::string_view field) {
    std::map<std::string, Draft*> by_key;
    for (Draft* draft : work.kept(kind)) by_key[draft->key] = draft;
    std::set<const Draft*> done;
    std::vector<Draft*> path;
    const auto links_of = [&](const Draft& draft) {
        const Value* value = draft.json.find(field);
        return !value                     ? Value::List()
               : value->as<Value::List>() ? *value->as<Value::List>()
                                          : Value::List{*value};
    };
    for (Draft* start : work.kept(kind)) {
        for (path = {start}; !path.empty();) {
            Draft& draft = *path.back();
            const Value::List links = links_of(draft);
            const auto open = std::ranges::find_if(links, [&](const Value& key) {
                return !done.contains(by_key[*key.as<std::string>()]);
            });
            Draft* next = open == links.end() ? nullptr : by_key[*open->as<std::string>()];
            if (!next) {
                done.insert(&draft);
                path.pop_back();
            } else if (std::ranges::count(path, next) == 0) {
                path.push_back(next);
            } else {
                draft.lost.push_back(
                    fmt::format("its link to {}, which leads back to it", next->name()));
                auto* list = draft.json[field].as<Value::List>();
                list ? static_cast<void>(std::erase(*list, *open)) : draft.json.erase(field);
            }
        }
    }
}

/// Here a civilization's effects are those of its trait.
void split_off_trait(Value& rules, Draft& nation) {
    if (!nation.json.find("effects")) return;
    const std::string name = nation.entry->text("uniqueName");
    rules["traits"][nation.key] = Value::object(
        {{"name", name.empty() ? nation.name() : name}, {"effects", nation.json["effects"]}});
    nation.json.erase("effects");
    nation.json["trait"] = nation.key;
}

void note_lost_fields(Draft& draft) {
    for (const auto& [field, what] : *mod_words("lost_fields").as<Value::Object>()) {
        if (draft.entry->number(field) != 0)
            draft.lost.push_back(
                fmt::format("{} of {}", *what.as<std::string>(), draft.entry->whole(field)));
    }
}

}  // namespace

Result<Value> assemble(Conversion& work) {
    for (const Kind kind : {Kind::techs, Kind::promotions, Kind::buildings, Kind::policies})
        break_cycles(work, kind, "needs");
    break_cycles(work, Kind::units, "upgrade");
    Value rules = work.rules;
    Losses unnamed;
    make_readable<Reliefs>(rules["reliefs"], work.skeleton, unnamed);
    make_readable<Yields>(rules["cities"]["centre_minimum"], work.skeleton, unnamed);
    for (const Kind kind : enum_values<Kind>) {
        for (Draft* draft : work.kept(kind)) {
            note_lost_fields(*draft);
            if (kind == Kind::nations) split_off_trait(rules, *draft);
            for_each_table(work.skeleton,
                           [&]<class I, class T>(std::string_view table, const Roster<I, T>&) {
                               if (table != draft->table) return;
                               make_readable<T>(draft->json, work.skeleton, draft->lost);
                               if constexpr (requires(T entry) { entry.lost; })
                                   put(*draft, "lost", encode(draft->lost, work.skeleton));
                           });
            rules[draft->table].as<Value::Object>()->push_back({draft->key, draft->json});
        }
    }
    const std::vector<Error> errors = ruleset_errors(completed(rules));
    if (errors.empty()) return rules;
    return refuse("the mod makes rules that Hexmarch cannot play: {}: {}", errors.front().place,
                  errors.front().cause);
}

}  // namespace hexmarch::mods
