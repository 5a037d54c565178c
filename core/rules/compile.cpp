#include "core/rules/compile.h"

#include "core/base/codec.h"
#include "core/base/text.h"
#include "core/rules/ai_weights.h"
#include "core/rules/derive.h"
#include "core/rules/lint.h"
#include "core/rules/load.h"
#include "core/rules/pace.h"
#include "core/rules/sections.h"

namespace hexmarch {
namespace {

template <class I, class T>
void gather_keys(const Cursor& section, Roster<I, T>& roster) {
    if (roster.size() + section.members().size() > max_table_entries) {
        section.fail("more than the limit of {} entries", max_table_entries);
    }
    for (const Value::Member& entry : section.members()) {
        if (roster.find(entry.key)) section[entry.key].fail("this id is already in use");
        T& added = roster[roster.add({.key = entry.key})];
        added.name = humanize(entry.key);
    }
}

/// An era's id is its place in time, so the order is settled before anything refers to one.
void sort_eras(const Cursor& table, Ruleset& rules) {
    if (rules.eras.size() == 0) table.fail("there must be at least one era");
    for (Era& era : rules.eras) decode_fields(table[era.key], era, rules);
    std::ranges::stable_sort(rules.eras, {}, &Era::order);
}

void read_agents(const Cursor& root, Ruleset& rules) {
    if (!root.has("agents")) return;
    const Cursor table = root["agents"];
    gather_keys(table, rules.agents);
    for (Agent& agent : rules.agents) {
        const Cursor entry = table[agent.key];
        entry.allow_only(std::to_array<std::string_view>({"name", "ai"}));
        if (entry.has("name")) agent.name = entry["name"].text();
        agent.ai = rules.ai;
        if (!entry.has("ai")) continue;
        Value weights = root["ai"].value();
        weights.merge(entry["ai"].value());
        agent.ai = std::make_shared<AiWeights>(
            decode_entry<AiWeights>(entry["ai"].holding(weights), rules, {}));
    }
}

/// Reads as much as it can, so that one run names every entry that is wrong.
std::vector<Error> read_ruleset(const Cursor& root, Ruleset& rules) {
    std::vector<Error> errors;
    const auto attempt = [&](const auto& read) {
        if (const Result<> done = catching(read); !done) errors.push_back(done.error());
    };

    std::vector<std::string_view> sections{"ai", "agents"};
    for_each_table(rules, [&](std::string_view section, auto& roster) {
        sections.push_back(section);
        attempt([&] { gather_keys(root[section], roster); });
    });
    if (errors.empty()) attempt([&] { sort_eras(root["eras"], rules); });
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
        read_agents(root, rules);
    });
    if (!errors.empty()) return errors;

    for (const Value::Member& wonder : root["wonders"].members()) {
        rules.buildings[rules.buildings.find(wonder.key)].wonder = true;
    }
    for (const Value::Member& wonder : root["natural_wonders"].members()) {
        rules.features[rules.features.find(wonder.key)].wonder = true;
    }
    derive_rules(rules);
    return lint_rules(rules, root);
}

}  // namespace

void Ruleset::read(const Cursor& at, Icon& icon) {
    Result<Icon> found = Icon::from_text(at.text());
    if (!found) at.fail("{}", found.error().cause);
    icon = *std::move(found);
}

Result<RulesetPtr> compile_rules(std::shared_ptr<const BaseRules> base, Value patch) {
    auto rules = std::make_shared<Ruleset>(Ruleset{std::move(base), std::move(patch)});
    const Value resolved = resolved_rules(*rules);
    if (const auto errors = read_ruleset(Cursor(resolved, "rules"), *rules); !errors.empty()) {
        return tl::unexpected(errors.front());
    }
    set_pace(*rules);
    return rules;
}

std::vector<Error> ruleset_errors(const Value& json) {
    Ruleset rules;
    return read_ruleset(Cursor(json, "rules"), rules);
}

}  // namespace hexmarch
