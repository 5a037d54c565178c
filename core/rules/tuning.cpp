#include "core/rules/tuning.h"

#include "core/base/codec.h"
#include "core/base/json.h"
#include "core/rules/ai_weights.h"
#include "core/rules/load.h"
#include "core/rules/sections.h"

namespace hexmarch {
namespace {

template <Described T>
void add_defaults(Value& json, const T& section) {
    for_each_field<T>([&]<class Field>(const FieldInfo& info, Field T::*member) {
        if constexpr (std::integral<Field>) {
            if (!json.find(info.key)) json[info.key] = section.*member;
        } else if constexpr (Described<Field>) {
            add_defaults(json[info.key], section.*member);
        }
    });
}

/// The ruleset as JSON, with the numbers and switches that its files leave at their defaults.
Value spelled_out(const Ruleset& rules) {
    Value json = resolved_rules(rules);
    add_defaults(json, rules);
    add_defaults(json["ai"], *rules.ai);
    for_each_table(rules, [&](std::string_view section, const auto& roster) {
        for (auto& [key, entry] : *json[section].as<Value::Object>()) {
            add_defaults(entry, roster[roster.find(key)]);
        }
    });
    return json;
}

/// `place` holds the path and keys of `now`. Names, ids and descriptions are not tunable, so text
/// values are listed only if `with_words` is set.
void gather_rules(const Value& now, const Value* before, Rule place, bool with_words,
                  std::vector<Rule>& rules) {
    const auto inside = [&](const std::string& key, const std::string& step) {
        Rule inner{place.path + step, place.keys, place.stat};
        inner.keys.push_back(key);
        return inner;
    };
    if (const auto* members = now.as<Value::Object>()) {
        const Value* stat = now.find("stat");
        if (stat && stat->as<std::string>()) place.stat = *stat->as<std::string>();
        for (const auto& [key, value] : *members) {
            gather_rules(value, before ? before->find(key) : nullptr, inside(key, "." + key),
                         with_words, rules);
        }
    } else if (const auto* list = now.as<Value::List>()) {
        const auto* old = before ? before->as<Value::List>() : nullptr;
        for (std::size_t i = 0; i < list->size(); ++i) {
            gather_rules((*list)[i], old && i < old->size() ? &(*old)[i] : nullptr,
                         inside(std::to_string(i), fmt::format("[{}]", i)), false, rules);
        }
    } else if (with_words || !now.as<std::string>()) {
        place.value = now;
        if (before) place.before = *before;
        rules.push_back(std::move(place));
    }
}

}  // namespace

std::vector<Rule> list_rules(const Ruleset& now, const Ruleset& before) {
    const std::vector<std::string_view> constants = field_keys<Ruleset>();
    const Value old = spelled_out(before);
    const Value fresh = spelled_out(now);
    std::vector<Rule> rules;
    for (const auto& [section, value] : *fresh.as<Value::Object>()) {
        gather_rules(value, old.find(section), {section, {section}},
                     std::ranges::count(constants, section) > 0, rules);
    }
    return rules;
}

Value patch_for_rule(const Ruleset& rules, const Rule& rule, Value value) {
    const Value before = spelled_out(rules);
    Value changed = before;
    Value* place = &changed;
    for (const std::string& key : rule.keys) {
        auto* list = place->as<Value::List>();
        place = list ? &list->at(std::stoul(key)) : &(*place)[key];
    }
    *place = std::move(value);
    return patch_between(before, changed);
}

Value rule_changes(const Ruleset& before, const Ruleset& now) {
    return patch_between(spelled_out(before), spelled_out(now));
}

Result<Value> open_patch(const std::filesystem::path& path) {
    Result<Value> patch = read_json_file(path);
    if (!patch) return patch;
    const Result<> shape = catching([&] { Cursor(*patch).members(); });
    return shape ? std::move(patch) : failure(shape);
}

}  // namespace hexmarch
