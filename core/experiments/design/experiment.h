#pragma once

// The description of an experiment, and its file format.

#include <filesystem>
#include <optional>
#include <string>
#include <vector>

#include "core/experiments/design/stop_rule.h"
#include "core/experiments/design/treatment.h"
#include "core/model/game_state.h"
#include "core/worldgen/settings.h"

namespace hexmarch::experiments {

inline constexpr int max_variants = 200;
inline constexpr int max_seeds = 10'000'000;

/// The choices of `hexmarch-cli generate`, less the seed.
struct WorldRecipe {
    std::string size = "80x52";
    int players = 8;
    worldgen::Shape shape = worldgen::Shape::continents;
    std::string era;  ///< Its id; empty for the first.
    std::optional<int> land;
    std::optional<bool> wrap;
    int age = worldgen::Settings().age;
    int rainfall = worldgen::Settings().rainfall;
    int temperature = 0;
    bool camps = true;
    std::optional<int> city_states;
    int teams = 0;
    std::string speed;
    bool operator==(const WorldRecipe&) const = default;
};
HEXMARCH_FIELDS(WorldRecipe, size, players, shape, era, land, wrap, age, rainfall, temperature,
                camps, city_states, teams, speed)

/// The generator's settings for one seed, or what is wrong with the recipe.
Result<worldgen::Settings> settings_of(const WorldRecipe& recipe, std::int64_t seed);

struct Seeds {
    std::int64_t from = 1;
    std::int64_t to = 1;

    std::int64_t count() const { return to - from + 1; }
    bool operator==(const Seeds&) const = default;
};
HEXMARCH_FIELDS(Seeds, from, to)

/// Refuses a range that is backwards or past the limit.
Result<> check_seeds(Seeds seeds);

struct Variant {
    std::string name;
    /// A merge patch over the rules. It may also hold "players", a patch for each of some seats,
    /// and "edits", a list of edits to the scenario.
    Value rules = Value::object();

    /// `rules` without those two.
    Value rule_patch() const;
    bool operator==(const Variant&) const = default;
};
HEXMARCH_FIELDS(Variant, name, rules)

struct Sweep {
    std::string rule;  ///< Such as "diffusion.max".
    Value::List values;
    bool operator==(const Sweep&) const = default;
};

struct Experiment {
    std::string name;
    std::optional<GameState> scenario;  ///< Without one, each seed makes a world.
    WorldRecipe world;
    /// The keys "ruleset" and "mod", which name the rules of generated worlds. With neither, those
    /// are the newest. A scenario has its own.
    Value ruleset = Value::object();
    Seeds seeds;
    int turns = 250;
    int checkpoint = 125;  ///< The turn count after which the tech gap and the leader are recorded.
    bool rotate_seats = false;
    bool ignore_victory = false;
    /// Rule changes for all variants, applied before each one's own.
    Value rules = Value::object();
    std::vector<Variant> variants;
    std::vector<Sweep> sweeps;
    std::vector<Treatment> treatments;
    std::string audit;     ///< Empty, or one of the `audited_kinds`.
    Value::List measures;  ///< The keys of further measures, from the per-turn series.
    std::optional<StopRule> stop;
    bool operator==(const Experiment&) const = default;
};

/// The patch that sets one value by its dotted key, such as "diffusion.max".
Value patch_for(std::string_view rule, const Value& value);

/// Every variant at every point of the sweeps, each with all of its rule changes. The first is the
/// baseline.
Result<std::vector<Variant>> variants_of(const Experiment& experiment);

/// The rules that the variants change. `chosen` is as for `read_game`.
Result<RulesetPtr> rules_of(const Experiment& experiment, const RulesetPtr& chosen);

/// `file` names the text in errors, and a scenario's path starts from its folder.
Result<Experiment> read_experiment(std::string_view text, const std::filesystem::path& file,
                                   const RulesetPtr& rules);
Result<Experiment> open_experiment(const std::filesystem::path& file, const RulesetPtr& rules);

/// A file that stands alone: a scenario is written into it.
std::string experiment_text(const Experiment& experiment);

}  // namespace hexmarch::experiments

namespace hexmarch {
HEXMARCH_FIELD(experiments::WorldRecipe::size, .required = true);
HEXMARCH_FIELD(experiments::WorldRecipe::players, .min = 1, .max = max_players, .required = true);
HEXMARCH_FIELD(experiments::WorldRecipe::city_states, .max = max_players - 1);
HEXMARCH_FIELD(experiments::WorldRecipe::teams, .max = max_players);
HEXMARCH_FIELD(experiments::WorldRecipe::temperature, .min = worldgen::warmth_range.min,
               .max = worldgen::warmth_range.max);
HEXMARCH_FIELD(experiments::Seeds::from, .max = INT64_MAX, .required = true);
HEXMARCH_FIELD(experiments::Seeds::to, .max = INT64_MAX, .required = true);
}  // namespace hexmarch
