#include "core/rules/load.h"

#include "core/base/codec.h"
#include "core/base/embedded.h"
#include "core/base/files.h"
#include "core/base/json.h"
#include "core/base/names.h"
#include "core/base/text.h"
#include "core/rules/ai_weights.h"
#include "core/rules/lint.h"
#include "core/rules/sections.h"

namespace hexmarch {
namespace {

namespace fs = std::filesystem;

using Source = std::shared_ptr<const Value>;

template <class I, class T>
void gather_keys(const Cursor& section, Roster<I, T>& roster) {
    for (const Value::Member& entry : section.members()) {
        if (roster.find(entry.key)) section[entry.key].fail("this id is already in use");
        if (roster.size() == I::none) {
            section.fail("more than the limit of {} entries", roster.size());
        }
        T& added = roster[roster.add({.key = entry.key})];
        added.name = humanize(entry.key);
    }
}

CostTables cost_tables(const Ruleset& rules) {
    constexpr int steps = 100;
    return {.growth = {rules.cities.growth, max_city_size},
            .borders = {rules.cities.borders, steps},
            .policies = {rules.society.policy_cost, static_cast<int>(rules.policies.size()) + 1},
            .golden_ages = {rules.golden_age.threshold, steps},
            .great_people = {rules.great_people.threshold, steps},
            .generals = {rules.great_people.general_threshold, steps},
            .prophets = {rules.great_people.prophet_threshold, steps}};
}

/// Reads as much as it can, so that one run names every entry that is wrong.
std::vector<Error> read_ruleset(const Cursor& root, Ruleset& rules) {
    std::vector<Error> errors;
    const auto attempt = [&](const auto& read) {
        if (const Result<> done = catching(read); !done) errors.push_back(done.error());
    };

    std::vector<std::string_view> sections{"ai"};
    for_each_table(rules, [&](std::string_view section, auto& roster) {
        sections.push_back(section);
        attempt([&] { gather_keys(root[section], roster); });
    });
    if (!errors.empty()) return errors;

    for_each_table(rules, [&](std::string_view section, auto& roster) {
        const Cursor table = root[section];
        for (const Value::Member& entry : table.members()) {
            attempt(
                [&] { decode_fields(table[entry.key], roster[roster.find(entry.key)], rules); });
        }
    });
    attempt([&] { decode_fields(root, rules, rules, sections); });
    attempt([&] {
        rules.ai = std::make_shared<AiWeights>(decode_entry<AiWeights>(root["ai"], rules, {}));
    });
    if (!errors.empty()) return errors;

    for (Building& building : rules.buildings) building.wonder = root["wonders"].has(building.key);
    for (const ImprovementId id : rules.improvements.ids()) {
        if (rules[id].road) rules.road = id;
    }
    return lint_rules(rules, root);
}

Result<RulesetPtr> compile(Source base, Value patch) {
    auto rules = std::make_shared<Ruleset>(Ruleset{std::move(base), std::move(patch)});
    const Value resolved = resolved_rules(*rules);
    if (const auto errors = read_ruleset(Cursor(resolved, "rules"), *rules); !errors.empty()) {
        return tl::unexpected(errors.front());
    }
    rules->costs = cost_tables(*rules);
    return rules;
}

/// Merging takes the square of an object's size, and no table can be nearly this long.
void check_patch_size(const Cursor& patch) {
    constexpr std::size_t most_keys = 1000;
    if (patch.members().size() > most_keys) {
        patch.fail("has {} keys; the limit is {}", patch.members().size(), most_keys);
    }
    for (const auto& [key, part] : patch.members()) {
        if (part.as<Value::Object>()) check_patch_size(patch[key]);
    }
}

Result<> merge_file(Value& into, std::string_view text, std::string_view name) {
    const Result<Value> part = parse_json(text, name);
    if (!part) return failure(part);
    return catching([&] {
        check_patch_size(Cursor(*part));
        into.merge(respelled(*part, into));
    });
}

Result<Source> read_folder(const fs::path& folder) {
    std::vector<fs::path> files;
    std::error_code error;
    for (const auto& entry : fs::directory_iterator(folder, error)) {
        if (entry.path().extension() == ".json") files.push_back(entry.path());
    }
    if (files.empty()) {
        const std::string why = error ? error.message() : "it holds no .json file";
        return tl::unexpected(Error{"cannot read a ruleset: " + why, folder.string()});
    }
    std::ranges::sort(files);

    Value merged = Value::object();
    merged.origin.file = std::make_shared<std::string>(folder.string());
    for (const fs::path& file : files) {
        const Result<std::string> text = read_file(file);
        if (!text) return failure(text);
        if (auto done = merge_file(merged, *text, file.string()); !done) return failure(done);
    }
    return std::make_shared<Value>(std::move(merged));
}

void set_origin(Value& value, const Value::Origin& origin) {
    value.origin = origin;
    if (auto* members = value.as<Value::Object>()) {
        for (Value::Member& member : *members) set_origin(member.value, origin);
    } else if (auto* items = value.as<Value::List>()) {
        for (Value& item : *items) set_origin(item, origin);
    }
}

template <class T>
T trusted(Result<T> result) {
    if (!result) throw std::logic_error("the built-in ruleset is broken: " + result.error().text());
    if constexpr (!std::is_void_v<T>) return *std::move(result);
}

}  // namespace

RulesetPtr standard_rules() {
    static const RulesetPtr rules = [] {
        Value merged = Value::object();
        for (const auto& [name, text] : embedded_ruleset()) trusted(merge_file(merged, text, name));
        return trusted(compile(std::make_shared<Value>(std::move(merged)), Value::object()));
    }();
    return rules;
}

Result<RulesetPtr> load_rules(const fs::path& folder) {
    const Result<Source> source = read_folder(folder);
    return source ? compile(*source, Value::object()) : failure(source);
}

std::vector<Error> check_rules(const fs::path& folder) {
    const Result<Source> source = read_folder(folder);
    if (!source) return {source.error()};
    Ruleset rules;
    return read_ruleset(Cursor(**source, "rules"), rules);
}

Result<RulesetPtr> patch_rules(const RulesetPtr& rules, const Value& patch) {
    if (auto shape = catching([&] { check_patch_size(Cursor(patch, "rules")); }); !shape) {
        return failure(shape);
    }
    Value combined = rules->patch;
    combined.compose(respelled(respelled(patch, *rules->base), rules->patch));
    return combined == rules->patch ? rules : compile(rules->base, std::move(combined));
}

Result<Value> parse_setting(std::string_view setting) {
    const std::size_t equals = setting.find('=');
    if (equals == 0 || equals == std::string_view::npos) {
        return refuse("--set {}: expected KEY=VALUE, such as diffusion.max=30", setting);
    }
    std::string_view path = setting.substr(0, equals);
    if (std::ranges::count(path, '.') >= max_json_depth) {
        return refuse("--set: the key is nested past the limit of {}", max_json_depth);
    }
    const std::string_view text = setting.substr(equals + 1);
    Value patch;
    Value* leaf = &patch;
    for (std::size_t dot = 0; dot != std::string_view::npos; path.remove_prefix(dot + 1)) {
        dot = path.find('.');
        leaf = &(*leaf)[path.substr(0, dot)];
    }
    *leaf = parse_json(text, {}).value_or(Value(text));
    set_origin(patch, {std::make_shared<std::string>(fmt::format("--set {}", setting))});
    return patch;
}

Value resolved_rules(const Ruleset& rules) {
    Value resolved = *rules.base;
    resolved.merge(rules.patch);
    return resolved;
}

}  // namespace hexmarch
