#include "core/experiments/tuning/tuning.h"

#include "core/base/json.h"
#include "core/base/text.h"
#include "core/experiments/design/plain_names.h"
#include "core/experiments/output/results.h"
#include "core/experiments/record/seed_reader.h"
#include "core/rules/load.h"
#include "core/rules/rule_patch.h"
#include "core/rules/tuning.h"

namespace hexmarch::experiments {
namespace {

constexpr std::int64_t fewest_tuning_seeds = 4;

Result<> check_plain(const Experiment& experiment) {
    if (experiment.variants.size() > 1 || !experiment.sweeps.empty() ||
        !experiment.treatments.empty() || !experiment.audit.empty() || experiment.stop) {
        return refuse(
            "tuning makes its own variants, so its experiment takes no second variant, sweep, "
            "treatment, audit or stop");
    }
    const Seeds seeds = experiment.seeds;
    if (seeds.count() < fewest_tuning_seeds)
        return refuse("tuning needs at least {} seeds", fewest_tuning_seeds);
    if (seeds.to > INT64_MAX - 2 * seeds.count())
        return refuse("tuning needs as many seeds again, twice over, after seed {}", seeds.to);
    return {};
}

/// Checks each key against the rules, and tries in hundredths those that have a fraction.
Result<> fit_keys(TuningRequest& request, const Ruleset& rules) {
    if (request.varied.empty()) return refuse("there is no key to vary");
    if (request.varied.size() > max_varied)
        return refuse("{} keys are varied; the limit is {}", request.varied.size(), max_varied);
    std::vector<Rule> numbers = list_rules(rules, rules);
    std::erase_if(numbers, [&](const Rule& rule) {
        return !(rule.value.as<std::int64_t>() || rule.value.as<double>()) ||
               (!request.goal.target && rule.keys.front() != "ai");
    });
    std::vector<std::string_view> paths;
    std::ranges::transform(numbers, std::back_inserter(paths), &Rule::path);
    for (Varied& varied : request.varied) {
        if (std::ranges::count(request.varied, varied.key, &Varied::key) > 1)
            return refuse("{} is varied twice", varied.key);
        if (request.goal.target && varied.key.starts_with("players.")) continue;
        const auto rule = std::ranges::find(numbers, varied.key, &Rule::path);
        if (rule == numbers.end()) {
            return refuse("{}",
                          unknown_name(request.goal.target ? "number of the rules" : "AI weight",
                                       varied.key, paths));
        }
        if (rule->value.as<double>()) varied.whole = false;
    }
    return {};
}

/// The experiments of one tuning.
class Stages {
public:
    static Result<Stages> of(const Experiment& experiment, const RulesetPtr& rules,
                             TuningRequest request) {
        if (const Result<> plain = check_plain(experiment); !plain) return failure(plain);
        const Result<Design> base = Design::of(experiment, rules);
        if (!base) return failure(base);
        if (const Result<> fits = fit_keys(request, *base->rules(0)); !fits) return failure(fits);
        if (!request.goal.target && base->outline().seats.size() < 2)
            return refuse("the strongest weights need at least two seats that play");
        return Stages(experiment, rules, std::move(request), base->rules(0));
    }

    const TuningRequest& request() const { return request_; }

    std::vector<Place> first_places() const {
        return spread_places(request_.varied, Place(request_.varied.size(), 0.5), 1);
    }

    Value patch_at(const Place& place) const {
        Value patch = Value::object();
        for (std::size_t axis = 0; const Varied& key : request_.varied)
            patch.compose(patch_for(key.key, key.json_at(place[axis++])));
        return patch;
    }

    /// Holds whole lists in place of their items, so that it is a plain merge patch.
    Value plain_patch_at(const Place& place) const {
        const Value patch = patch_at(place);
        return with_whole_lists(Cursor(patch), resolved_rules(*tuned_rules_));
    }

    Result<Design> design(TuningStage stage, std::span<const Place> places) const {
        Experiment made = experiment_;
        made.name += fmt::format(": {}", key_of(stage));
        const auto shift = static_cast<std::int64_t>(index_of(stage)) * made.seeds.count();
        made.seeds = {made.seeds.from + shift, made.seeds.to + shift};
        const Value own = made.variants.empty() ? Value::object() : made.variants.front().rules;
        if (request_.goal.target) {
            made.variants.clear();
            made.measures.emplace_back(request_.measure);
        }
        for (const Place& place : places) {
            if (request_.goal.target) {
                made.variants.push_back({name_of(place), own});
                made.variants.back().rules.compose(patch_at(place));
            } else {
                made.treatments.push_back({name_of(place), patch_at(place)});
            }
        }
        return Design::of(std::move(made), rules_);
    }

    Measure response(const Outline& outline) const {
        if (!request_.goal.target) return {"win_difference", "Gain in win share", true, {-1, 1}};
        const std::vector<Measure> all = measures_of(outline);
        return *std::ranges::find(all, request_.measure, &Measure::key);
    }

    /// Leaves out a seed on which any game failed.
    Result<Measurements> measure(const Archive& run, const std::vector<Place>& places) const {
        const Measure wanted = response(run.outline);
        Measurements measured(places, wanted.possible);
        const Result<> read = SeedReader(run).each([&](const SeedGames& seed) {
            std::vector<double> responses;
            for (std::size_t place = 0; place < places.size(); ++place) {
                if (request_.goal.target) {
                    if (const auto games = seed.played(place); !games.empty())
                        responses.push_back(wanted.mean_of(games));
                } else if (const auto outcome = treated_outcome(seed, 0, place)) {
                    responses.push_back(outcome->win - outcome->untreated_win);
                }
            }
            if (responses.size() == places.size()) measured.add(responses);
        });
        if (!read) return failure(read);
        if (measured.seeds() >= 2) return measured;
        return refuse("too many games failed to fit a curve; see {}",
                      (run.folder / "failures.csv").string());
    }

private:
    Stages(const Experiment& experiment, RulesetPtr rules, TuningRequest request, RulesetPtr tuned)
        : experiment_(experiment),
          rules_(std::move(rules)),
          request_(std::move(request)),
          tuned_rules_(std::move(tuned)) {}

    std::string name_of(const Place& place) const {
        std::string name;
        for (std::size_t axis = 0; const Varied& key : request_.varied) {
            name += fmt::format("{}{}={}", name.empty() ? "" : " ", key.key,
                                json_line(key.json_at(place[axis++])));
        }
        return name;
    }

    const Experiment& experiment_;
    RulesetPtr rules_;
    TuningRequest request_;
    RulesetPtr tuned_rules_;  ///< Those that the varied keys change.
};

/// The stage's summary, after playing what it lacks if the options allow. Nothing if it is
/// unfinished.
Result<std::optional<Summary>> finish_stage(const Design& design, const Archive& run,
                                            const TuningOptions& options) {
    if (options.play) {
        if (const Result<Progress> played = run_batch(design, run.folder, options.batch); !played)
            return failure(played);
    } else {
        const Result<bool> held = run.is_on_disk();
        if (!held) return failure(held);
        if (!*held) return std::nullopt;
    }
    Result<Summary> summary = summarize(run);
    if (!summary) return failure(summary);
    if (!summary->finished) return std::nullopt;
    return write_results(run, *summary, run.folder).map([&] { return std::optional(*summary); });
}

void conclude(Tuned& tuned) {
    const TuningRequest& request = tuned.request;
    for (std::size_t axis = 0; axis < request.varied.size(); ++axis) {
        tuned.intervals.push_back(
            request.goal.as_good_as(tuned.surface, tuned.best, request.varied[axis], axis));
    }
    const std::vector<Measure>& measures = tuned.confirmation.measures;
    const VariantSummary& played = tuned.confirmation.variants.front();
    tuned.confirmed =
        request.goal.target
            ? played.means[std::ranges::find(measures, request.measure, &Measure::key) -
                           measures.begin()]
            : played.treatments.front().win_share;
}

}  // namespace

Result<> parse_target(std::string_view text, TuningRequest& request) {
    const std::size_t equals = text.rfind('=');
    const Result<double> value =
        parse_json(text.substr(equals + 1), {}).and_then([](const Value& number) {
            return catching([&] { return Cursor(number).number(-largest_real, largest_real); });
        });
    if (equals == 0 || equals == std::string_view::npos || !value)
        return refuse("expected MEASURE=VALUE, such as tech_gap=3, not {}", text);
    request.measure = text.substr(0, equals);
    request.goal.target = *value;
    return {};
}

Value Tuned::values() const {
    Value all = Value::object();
    for (std::size_t axis = 0; const Varied& key : request.varied)
        all[key.key] = key.json_at(best[axis++]);
    return all;
}

Result<std::int64_t> check_tuning(const Experiment& experiment, const RulesetPtr& rules,
                                  const TuningRequest& request) {
    const Result<Stages> stages = Stages::of(experiment, rules, request);
    if (!stages) return failure(stages);
    const std::vector<Place> places = stages->first_places();
    const Result<Design> search = stages->design(TuningStage::search, places);
    if (!search) return failure(search);
    if (const std::optional<double> target = request.goal.target) {
        const Measure measure = stages->response(search->outline());
        if (*target < measure.possible.low || *target > measure.possible.high) {
            return refuse("{} cannot be {}{}", measure.key, *target,
                          measure.yes_or_no ? ": a share is from 0 to 1" : "");
        }
    }
    return stages->design(TuningStage::confirm, std::span(places).first(1))
        .map([&](const Design& confirm) {
            return 2 * search->outline().games() + confirm.outline().games();
        });
}

Result<std::variant<Tuned, PendingStage>> run_tuning(const Experiment& experiment,
                                                     const RulesetPtr& rules,
                                                     const TuningRequest& request,
                                                     const std::filesystem::path& folder,
                                                     const TuningOptions& options) {
    constexpr double refined_size = 0.4;
    if (const auto games = check_tuning(experiment, rules, request); !games) return failure(games);
    const Stages stages = Stages::of(experiment, rules, request).value();
    Tuned tuned{stages.request()};
    const std::vector<Varied>& keys = tuned.request.varied;
    for (const TuningStage stage : enum_values<TuningStage>) {
        const std::vector<Place> places = stage == TuningStage::search ? stages.first_places()
                                          : stage == TuningStage::refine
                                              ? spread_places(keys, tuned.best, refined_size)
                                              : std::vector<Place>{tuned.best};
        const Result<Design> design = stages.design(stage, places);
        if (!design) return failure(design);
        const Archive run{folder / key_of(stage), design->outline()};
        options.begins(stage);
        Result<std::optional<Summary>> finished = finish_stage(*design, run, options);
        if (!finished) return failure(finished);
        std::optional<Summary>& summary = *finished;
        if (!summary) return PendingStage{stage, design->experiment(), run.folder};
        if (stage == TuningStage::confirm) {
            tuned.confirmation = *std::move(summary);
            break;
        }
        Result<Measurements> measured = stages.measure(run, places);
        if (!measured) return failure(measured);
        tuned.response = stages.response(run.outline);
        tuned.surface.add(*std::move(measured));
        tuned.best = request.goal.best_place(tuned.surface, keys);
    }
    tuned.patch = stages.plain_patch_at(tuned.best);
    conclude(tuned);
    return tuned;
}

}  // namespace hexmarch::experiments
