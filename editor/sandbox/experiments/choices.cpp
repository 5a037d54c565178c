#include "editor/sandbox/experiments/choices.h"

#include "core/experiments/design/starts.h"
#include "core/model/naming.h"

namespace hexmarch {

GameState sampleStart(const experiments::Experiment& experiment, const RulesetPtr& chosen) {
    if (experiment.scenario) return *experiment.scenario;
    return experiments::blank_world({.size = "24x16", .players = experiment.world.players},
                                    rules_of(experiment, chosen).value_or(chosen));
}

std::vector<Rule> playerFields(const std::string& prefix) {
    std::vector<Rule> fields;
    for (const char* key : {"gold", "culture", "faith", "free_techs", "free_policies"})
        fields.push_back({.path = prefix + key, .value = 0});
    for (const char* key : {"difficulty", "personality"}) fields.push_back({.path = prefix + key});
    return fields;
}

std::vector<std::string> wordsForField(const Ruleset& rules, std::string_view field) {
    std::vector<std::string> keys;
    if (field == "difficulty") {
        for (const auto& difficulty : rules.difficulties) keys.push_back(difficulty.key);
    } else if (field == "personality") {
        for (const auto& personality : rules.personalities) keys.push_back(personality.key);
    }
    return keys;
}

std::vector<Rule> variantKeys(const GameState& start) {
    std::vector<Rule> keys = list_rules(*start.rules, *start.rules);
    for (const PlayerId id : start.major_players()) {
        std::ranges::move(playerFields("players." + start.players[id].key + '.'),
                          std::back_inserter(keys));
    }
    return keys;
}

std::vector<Rule> aiWeights(const Ruleset& rules) {
    std::vector<Rule> weights = list_rules(rules, rules);
    std::erase_if(weights, [](const Rule& rule) { return rule.keys.front() != "ai"; });
    return weights;
}

std::vector<Rule> policyTrees(const Ruleset& rules) {
    std::vector<Rule> trees;
    for (const Policy& policy : rules.policies) {
        if (!policy.tree) trees.push_back({.path = policy.key, .stat = policy.name});
    }
    return trees;
}

std::vector<Rule> givableEntries(const Ruleset& rules) {
    std::vector<Rule> entries;
    for (const experiments::Listing& entry : experiments::catalogue_of(rules)) {
        if (entry.kind == experiments::EntryKind::civilizations) continue;
        entries.push_back(
            {.path = fmt::format("{}.{}", key_of(entry.kind), entry.id), .stat = entry.name});
    }
    return entries;
}

std::vector<experiments::Measure> measuresOffered(const experiments::Experiment& experiment,
                                                  const GameState& start) {
    experiments::Outline outline{.turns = experiment.turns, .checkpoint = experiment.checkpoint};
    for (const Value& key : experiment.measures) {
        const auto measure = catching(
            [&] { return experiments::read_series_measure(Cursor(key), start, experiment.turns); });
        if (measure) outline.measures.push_back(*measure);
    }
    return measures_of(outline);
}

}  // namespace hexmarch
