// What the mod's author should hear of, beyond the losses of single entries.

#include "core/base/names.h"
#include "core/base/text.h"
#include "core/mods/stages.h"

namespace hexmarch::mods {
namespace {

void note_unknown_fields(Draft& draft, const Value::List& fields) {
    std::vector<std::string_view> known(enum_names<Yield>.begin(), enum_names<Yield>.end());
    for (const Value::List* list : {&fields, mod_words("fields").find("any")->as<Value::List>()}) {
        for (const Value& field : *list) known.emplace_back(*field.as<std::string>());
    }
    for (const Value::Member& member : *draft.entry->json.as<Value::Object>()) {
        const auto is_it = [&](std::string_view field) { return same_name(field, member.key); };
        if (std::ranges::none_of(known, is_it))
            draft.slips.push_back(unknown_name("field", member.key, known));
    }
}

void note_idle_removals(const Conversion& work, Draft& options) {
    for (const Value::Member& member : *options.entry->json.as<Value::Object>()) {
        if (!member.key.ends_with("ToRemove")) continue;
        for (const std::string& name : options.entry->texts(member.key)) {
            if (name != "*" && std::ranges::count(work.source().entries, name, &Entry::name) == 0)
                options.slips.push_back(fmt::format("{}: {} is not in the mod", member.key, name));
        }
    }
}

}  // namespace

void note_withheld(Conversion& work) {
    for (const Kind kind : {Kind::units, Kind::buildings, Kind::improvements, Kind::policies}) {
        for (Draft* draft : work.kept(kind))
            draft->withheld = draft->json.find("closed") != nullptr;
    }
    for (Draft* policy : work.kept(Kind::policies)) {
        const Draft* branch =
            work.find(Kind::policies, Entry{.json = policy->entry->parent}.text("name"));
        policy->withheld |= branch && branch->withheld;
    }
}

void note_slips(Conversion& work) {
    for (const Kind kind : enum_values<Kind>) {
        const Value* fields = mod_words("fields").find(key_of(kind));
        if (!fields) continue;
        for (Draft* draft : work.kept(kind))
            note_unknown_fields(*draft, *fields->as<Value::List>());
    }
    for (Draft* options : work.all(Kind::options)) note_idle_removals(work, *options);
}

}  // namespace hexmarch::mods
