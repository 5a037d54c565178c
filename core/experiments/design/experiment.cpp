#include "core/experiments/design/experiment.h"

#include <set>

#include "core/base/json.h"
#include "core/base/platform/files.h"
#include "core/experiments/design/audit.h"
#include "core/experiments/design/plain_names.h"
#include "core/io/file_names.h"
#include "core/io/scenario.h"
#include "core/io/scenario_reader.h"
#include "core/rules/identity.h"

namespace hexmarch::experiments {
namespace {

constexpr std::string_view experiment_format = "hexmarch-experiment";

/// Other programs write 30 as 30.0, which would give a variant another name and its games another
/// hash.
void make_numbers_whole(Value& value) {
    if (auto* members = value.as<Value::Object>()) {
        for (Value::Member& member : *members) make_numbers_whole(member.value);
    } else if (auto* items = value.as<Value::List>()) {
        for (Value& item : *items) make_numbers_whole(item);
    } else if (const double* real = value.as<double>();
               real && std::abs(*real) < 9e15 && *real == std::floor(*real)) {
        Value whole = static_cast<std::int64_t>(*real);
        whole.origin = value.origin;
        value = whole;
    }
}

Result<std::vector<Variant>> swept(const std::vector<Variant>& variants, const Sweep& sweep) {
    if (sweep.values.empty()) return refuse("the sweep of {} has no values", sweep.rule);
    if (std::ranges::count(sweep.rule, '.') >= max_json_depth / 2) {
        return refuse("the swept rule is nested past the limit of {}", max_json_depth / 2);
    }
    if (const std::size_t count = variants.size() * sweep.values.size(); count > max_variants) {
        return refuse("this makes {} variants; the limit is {}", count, max_variants);
    }
    std::vector<Variant> all;
    for (const Variant& variant : variants) {
        for (const Value& value : sweep.values) {
            const auto* text = value.as<std::string>();
            Variant& point = all.emplace_back(variant);
            point.name += fmt::format("{}{}={}", variant.name.empty() ? "" : " ", sweep.rule,
                                      text ? *text : json_line(value));
            point.rules.compose(patch_for(sweep.rule, value));
        }
    }
    return all;
}

GameState read_own_scenario(const Cursor& at, const std::filesystem::path& file,
                            const RulesetPtr& rules) {
    if (at.value().as<Value::Object>()) return read_embedded_scenario(at, rules);
    Result<Opened> opened = open_game(file.parent_path() / at.text(), rules);
    if (!opened) at.fail("{}", opened.error().text());
    return std::move(opened->state);
}

std::int64_t read_version(const Cursor& root) {
    if (!root.has("version")) return format_version;
    const std::int64_t version = root["version"].integer(1, INT32_MAX);
    if (version > format_version) {
        root["version"].fail("the file needs a newer Hexmarch; this one reads up to version {}",
                             format_version);
    }
    return version;
}

void read_setting(const Cursor& root, Experiment& experiment, const std::filesystem::path& file,
                  const RulesetPtr& rules) {
    if (root.has("world") == root.has("scenario")) {
        root.fail("an experiment has either a \"world\" or a \"scenario\"");
    }
    Value keys = Value::object();
    for (const std::string_view key : {"ruleset", "mod"}) {
        if (root.has(key)) keys[key] = root[key].value();
    }
    const BuiltInRuleset unnamed = ruleset_of_version(read_version(root));
    const RulesetPtr named = read_ruleset_keys(root.holding(keys), unnamed, rules);
    if (root.has("scenario")) {
        // Rules that the experiment names take the place of the scenario's, as --rules would.
        experiment.scenario =
            read_own_scenario(root["scenario"], file, keys == Value::object() ? rules : named);
        return;
    }
    experiment.ruleset["ruleset"] = name_of(unnamed);
    experiment.ruleset.compose(keys);
    decode(root["world"], experiment.world, PlainNames());
    if (const auto settings = settings_of(experiment.world, 0); !settings) {
        root["world"].fail("{}", settings.error().cause);
    }
}

Seeds read_seeds(const Cursor& at) {
    const auto seeds = decode_entry<Seeds>(at, PlainNames(), {});
    if (const Result<> range = check_seeds(seeds); !range) at.fail("{}", range.error().cause);
    return seeds;
}

void read_variants(const Cursor& root, Experiment& experiment) {
    if (root.has("rules")) decode(root["rules"], experiment.rules, PlainNames());
    if (experiment.rules.find("edits")) root["rules"]["edits"].fail("edits belong in a variant");
    if (root.has("variants")) {
        const Cursor variants = root["variants"];
        if (variants.members().empty()) variants.fail("there is none; {{\"base\": {{}}}} is one");
        if (variants.members().size() > max_variants) {
            variants.fail("there are {}; the limit is {}", variants.members().size(), max_variants);
        }
        for (const Value::Member& member : variants.members()) {
            experiment.variants.push_back(
                {member.key, decode_entry<Value>(variants[member.key], PlainNames(), {})});
        }
    }
    if (root.has("sweep")) {
        const Cursor sweeps = root["sweep"];
        for (const Value::Member& member : sweeps.members())
            experiment.sweeps.push_back({member.key, sweeps[member.key].list()});
    }
    if (const auto all = variants_of(experiment); !all) {
        root[root.has("sweep") ? "sweep" : "variants"].fail("{}", all.error().cause);
    }
}

void read_treatments(const Cursor& all, Experiment& experiment) {
    if (all.members().size() > max_treatments)
        all.fail("there are {}; the limit is {}", all.members().size(), max_treatments);
    for (const auto& [name, gives] : all.members()) {
        if (name.empty()) all.fail("a treatment needs a name");
        all[name].allow_only(treatment_keys);
        experiment.treatments.push_back({name, gives});
    }
}

void read_questions(const Cursor& root, Experiment& experiment) {
    if (root.has("treatments")) read_treatments(root["treatments"], experiment);
    if (root.has("audit"))
        experiment.audit = audited_kinds[root["audit"].choice("kind", audited_kinds)];
    if (root.has("measures")) experiment.measures = root["measures"].list();
    if (root.has("stop")) {
        experiment.stop = decode_entry<StopRule>(root["stop"], PlainNames(), {});
        check_stop_rule(*experiment.stop, root["stop"]);
    }
}

}  // namespace

Result<> check_seeds(Seeds seeds) {
    if (seeds.to < seeds.from) return refuse("they end at {}, before {}", seeds.to, seeds.from);
    if (seeds.to - seeds.from < max_seeds) return {};
    return refuse("{} to {} is more than the limit of {} seeds", seeds.from, seeds.to, max_seeds);
}

Value Variant::rule_patch() const {
    Value patch = rules;
    patch.erase("players");
    patch.erase("edits");
    return patch;
}

Value patch_for(std::string_view rule, const Value& value) {
    const std::size_t dot = rule.find('.');
    Value patch =
        Value::object({{std::string(rule.substr(0, dot)),
                        dot == rule.npos ? value : patch_for(rule.substr(dot + 1), value)}});
    patch.origin = value.origin;  // For error messages.
    return patch;
}

Result<worldgen::Settings> settings_of(const WorldRecipe& recipe, std::int64_t seed) {
    const std::optional<Coord> size = worldgen::parse_size(recipe.size);
    if (!size) return refuse("the size is WIDTHxHEIGHT, such as 80x52, not \"{}\"", recipe.size);
    worldgen::Settings settings{.seed = seed,
                                .width = size->x,
                                .height = size->y,
                                .shape = recipe.shape,
                                .wrap = recipe.wrap,
                                .land = recipe.land,
                                .age = recipe.age,
                                .rainfall = recipe.rainfall,
                                .warmth = recipe.temperature};
    return worldgen::grid_for(settings).map([&](const Grid&) { return settings; });
}

Result<std::vector<Variant>> variants_of(const Experiment& experiment) {
    if (std::ranges::count(experiment.variants, "", &Variant::name) > 0) {
        return refuse("a variant needs a name");
    }
    if (experiment.variants.size() > max_variants) {
        return refuse("there are {} variants; the limit is {}", experiment.variants.size(),
                      max_variants);
    }
    Result<std::vector<Variant>> all = experiment.variants;
    if (all->empty()) all->push_back({experiment.sweeps.empty() ? "base" : ""});
    for (Variant& variant : *all) {
        const Value own = std::exchange(variant.rules, experiment.rules);
        variant.rules.compose(own);
    }
    for (const Sweep& sweep : experiment.sweeps) {
        all = swept(*all, sweep);
        if (!all) return all;
    }
    std::set<std::string_view> names;
    for (const Variant& variant : *all) {
        if (!names.insert(variant.name).second) {
            return refuse("two variants are called \"{}\"", variant.name);
        }
    }
    return all;
}

Result<RulesetPtr> rules_of(const Experiment& experiment, const RulesetPtr& chosen) {
    if (experiment.scenario) return experiment.scenario->rules;
    return catching(
        [&] { return read_ruleset_keys(Cursor(experiment.ruleset), newest_ruleset, chosen); });
}

Result<Experiment> read_experiment(std::string_view text, const std::filesystem::path& file,
                                   const RulesetPtr& rules) {
    Result<Value> document = parse_json(text, file.string());
    if (!document) return failure(document);
    if (auto* members = document->as<Value::Object>()) {
        // What a file carries of a ruleset must come back exactly as it was written.
        for (auto& [key, value] : *members) {
            if (key != "mod" && key != "scenario") make_numbers_whole(value);
        }
    }
    return catching([&] {
        const Cursor root(*document);
        if (root.has("format") && root["format"].text() != experiment_format) {
            root["format"].fail("this is no experiment, whose format is \"{}\"", experiment_format);
        }
        read_version(root);
        root.allow_only(std::to_array<std::string_view>(
            {"format", "version", "ruleset", "mod", "name", "world", "scenario", "seeds", "turns",
             "checkpoint", "rotate_seats", "ignore_victory", "rules", "variants", "sweep",
             "treatments", "audit", "measures", "stop"}));
        const auto flag = [&](std::string_view key) {
            return root.has(key) && root[key].boolean();
        };

        Experiment experiment{.name = root.has("name") ? root["name"].text() : file.stem().string(),
                              .seeds = read_seeds(root["seeds"]),
                              .turns = static_cast<int>(root["turns"].integer(0, max_turn)),
                              .rotate_seats = flag("rotate_seats"),
                              .ignore_victory = flag("ignore_victory")};
        experiment.checkpoint =
            root.has("checkpoint")
                ? static_cast<int>(root["checkpoint"].integer(0, experiment.turns))
                : experiment.turns / 2;
        read_variants(root, experiment);
        read_questions(root, experiment);
        read_setting(root, experiment, file, rules);
        return experiment;
    });
}

Result<Experiment> open_experiment(const std::filesystem::path& file, const RulesetPtr& rules) {
    return read_file(file).and_then(
        [&](const std::string& text) { return read_experiment(text, file, rules); });
}

std::string experiment_text(const Experiment& experiment) {
    Value root = Value::object({{"format", experiment_format}, {"version", format_version}});
    if (!experiment.scenario) root.compose(experiment.ruleset);
    root["name"] = experiment.name;
    if (!experiment.scenario) root["world"] = encode(experiment.world, PlainNames());
    root["seeds"] = encode(experiment.seeds, PlainNames());
    root["turns"] = experiment.turns;
    root["checkpoint"] = experiment.checkpoint;
    if (experiment.rotate_seats) root["rotate_seats"] = true;
    if (experiment.ignore_victory) root["ignore_victory"] = true;
    if (experiment.rules != Value::object()) root["rules"] = experiment.rules;
    for (const auto& [name, rules] : experiment.variants) root["variants"][name] = rules;
    for (const auto& [rule, values] : experiment.sweeps) root["sweep"][rule] = values;
    for (const auto& [name, gives] : experiment.treatments) root["treatments"][name] = gives;
    if (!experiment.audit.empty()) root["audit"] = experiment.audit;
    if (!experiment.measures.empty()) root["measures"] = experiment.measures;
    if (experiment.stop) root["stop"] = encode(*experiment.stop, PlainNames());
    if (experiment.scenario) {
        root["scenario"] = parse_json(scenario_text(*experiment.scenario), {}).value();
    }
    return json_text(root);
}

}  // namespace hexmarch::experiments
