#include "core/rules/load.h"

#include <mutex>

#include "core/base/json.h"
#include "core/base/names.h"
#include "core/base/text.h"
#include "core/rules/compile.h"
#include "core/rules/pack.h"
#include "core/rules/rule_patch.h"

namespace hexmarch {
namespace {

namespace fs = std::filesystem;

Result<BaseRules> with_folder(BaseRules beneath, const fs::path& folder) {
    return read_pack(folder).map(
        [&](const Pack& pack) { return with_pack(std::move(beneath), pack); });
}

Result<RulesetPtr> compiled(BaseRules base) {
    return compile_rules(std::make_shared<BaseRules>(std::move(base)));
}

void set_origin(Value& value, const Value::Origin& origin) {
    value.origin = origin;
    if (auto* members = value.as<Value::Object>()) {
        for (Value::Member& member : *members) set_origin(member.value, origin);
    } else if (auto* items = value.as<Value::List>()) {
        for (Value& item : *items) set_origin(item, origin);
    }
}

}  // namespace

RulesetPtr standard_rules() {
    static const RulesetPtr rules = compiled({.built_in = newest_ruleset,
                                              .json = built_in_json(newest_ruleset),
                                              .add_on = Value::object()})
                                        .value();
    return rules;
}

RulesetPtr built_in_rules(BuiltInRuleset ruleset) {
    static std::array<std::once_flag, built_in_names.size()> begun;
    static std::array<RulesetPtr, built_in_names.size()> all;
    const auto index = static_cast<std::size_t>(ruleset);
    std::call_once(begun[index], [&] {
        all[index] = compiled({.built_in = ruleset, .json = built_in_json(ruleset)}).value();
    });
    return all[index];
}

Result<RulesetPtr> load_rules(const fs::path& folder, const RulesetPtr& beneath) {
    return with_folder(*beneath->base, folder).and_then(compiled);
}

Result<RulesetPtr> choose_rules(std::span<const std::string> names_or_folders) {
    if (names_or_folders.empty()) return standard_rules();
    return stack_choices(standard_rules(), names_or_folders);
}

std::vector<Error> check_rules(const fs::path& folder, const RulesetPtr& beneath) {
    const Result<BaseRules> base = with_folder(*beneath->base, folder);
    return base ? ruleset_errors(base->json) : std::vector{base.error()};
}

Result<RulesetPtr> patch_rules(const RulesetPtr& rules, const Value& patch) {
    const Result<Value> plain = catching([&] {
        check_patch_size(Cursor(patch, "rules"));
        const Value spelled = respelled(respelled(patch, rules->base->json), rules->patch);
        return with_whole_lists(Cursor(spelled, "rules"), resolved_rules(*rules));
    });
    if (!plain) return failure(plain);
    Value combined = rules->patch;
    combined.compose(*plain);
    combined = without_reverts(std::move(combined));
    return combined == rules->patch ? rules : compile_rules(rules->base, std::move(combined));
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
    Value resolved = rules.base->json;
    resolved.merge(rules.patch);
    return resolved;
}

}  // namespace hexmarch
