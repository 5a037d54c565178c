#include "core/rules/identity.h"

#include "core/base/content_hash.h"
#include "core/base/names.h"
#include "core/rules/compile.h"
#include "core/rules/load.h"
#include "core/rules/rule_patch.h"
#include "core/rules/sections.h"

namespace hexmarch {
namespace {

RulesetPtr ruleset_named_in(const Cursor& file, BuiltInRuleset built_in, const BaseRules& chosen) {
    const Value& add_on = *chosen.add_on;
    if (!file.has("mod") && add_on == Value::object()) return built_in_rules(built_in);
    const Value none = Value::object();
    const BaseRules named = read_base_rules(built_in, file.has("mod") ? file["mod"] : Cursor(none));
    BaseRules base = add_on == Value::object() ? named : with_add_on(named, add_on);
    std::vector<PackLabel> packs = named.packs;
    for (const PackLabel& label : chosen.packs) {
        std::erase_if(packs, [&](const PackLabel& old) { return old.name == label.name; });
        packs.push_back(label);
    }
    base.name_packs(std::move(packs));
    return or_fail(compile_rules(std::make_shared<BaseRules>(std::move(base))));
}

}  // namespace

std::string ruleset_hash(const Ruleset& rules) {
    std::uint64_t sum = content_hash(rules, rules);
    for_each_table(rules, [&]<class I, class T>(std::string_view name, const Roster<I, T>& table) {
        if (std::same_as<T, Personality>) return;
        std::uint64_t hash = 0;
        for (const T& entry : table) {
            if (!is_listed_in(name, entry)) continue;
            hash = mix(mix(hash, entry.key), content_hash(entry, rules));
        }
        if (hash != 0) sum += mix(hash, name);
    });
    return fmt::format("{:016x}", sum);
}

bool same_rules(const Ruleset& a, const Ruleset& b) {
    return a.patch == b.patch && a.base->same_as(*b.base);
}

Value ruleset_summary(const Ruleset& rules) {
    Value summary =
        Value::object({{"base", name_of(rules.base->built_in)}, {"hash", ruleset_hash(rules)}});
    if (const Value* packs = rules.base->mod.find("packs")) summary["packs"] = *packs;
    return summary;
}

Value ruleset_keys(const Ruleset& rules) {
    Value keys = Value::object({{"ruleset", name_of(rules.base->built_in)}});
    if (rules.base->mod != Value::object()) keys["mod"] = rules.base->mod;
    if (rules.patch != Value::object()) keys["rules"] = rules.patch;
    return keys;
}

RulesetPtr read_ruleset_keys(const Cursor& file, BuiltInRuleset unnamed, const RulesetPtr& chosen,
                             const Value& overrides) {
    const BuiltInRuleset built_in =
        file.has("ruleset")
            ? static_cast<BuiltInRuleset>(file["ruleset"].choice("ruleset", built_in_names))
            : unnamed;
    const std::optional<Value>& add_on = chosen->base->add_on;
    const RulesetPtr beneath =
        add_on
            ? or_fail(patch_rules(ruleset_named_in(file, built_in, *chosen->base), chosen->patch))
            : chosen;
    Value patch = Value::object();
    if (file.has("rules")) {
        check_patch_size(file["rules"]);
        patch = file["rules"].value();
    }
    patch.compose(respelled(overrides, patch));
    return or_fail(patch_rules(beneath, patch));
}

}  // namespace hexmarch
