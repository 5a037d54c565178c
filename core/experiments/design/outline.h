#pragma once

// Which games an experiment has, and in what order.

#include "core/experiments/design/experiment.h"
#include "core/experiments/design/series_measure.h"

namespace hexmarch::experiments {

inline constexpr int max_shards = 100'000;
inline constexpr int max_games_per_seed = 20'000;
/// The build name given to every run of version 1.
inline constexpr std::string_view first_release = "0.1";

/// One game of an experiment.
struct GameKey {
    std::size_t variant = 0;
    std::int64_t seed = 0;
    int rotation = 0;
    std::optional<std::size_t> treatment;
    int treated = 0;  ///< The seat that gets it, from 1. In an audit it picks one of the deals.
};

/// The last rule that an experiment sweeps, if its values are numbers. The variants go through them
/// in order, once for each line.
struct SweptAxis {
    std::string rule;
    std::vector<double> values;
    std::vector<std::string> lines;  ///< The names of the variants before this sweep.
    bool operator==(const SweptAxis&) const = default;
};
HEXMARCH_FIELDS(SweptAxis, rule, values, lines)

/// Every `count`th seed with all of its games, so that a shard never splits games that are
/// compared.
struct Shard {
    int number = 1;
    int count = 1;
    bool operator==(const Shard&) const = default;
};
HEXMARCH_FIELDS(Shard, number, count)

/// "2/8"
Result<Shard> parse_shard(std::string_view text);

/// Everything needed to read an experiment's results without a ruleset, and to tell two experiments
/// apart.
struct Outline {
    std::string name;
    std::string world;  ///< In words.
    Seeds seeds;
    int turns = 0;
    int checkpoint = 0;
    int rotations = 1;
    bool ignore_victory = false;
    std::vector<Variant> variants;
    /// The rules that the variants change, as `ruleset_keys` gives them, and their hash. Release
    /// 0.1 kept only a hash.
    Value rules = Value::object();
    std::string ruleset;
    /// The digest of the sources that played the games, or `first_release`.
    std::string build;
    /// The hash of a small test game, to detect the same sources playing differently on two
    /// machines.
    std::string program;

    std::vector<Treatment> treatments;  ///< An audit has one.
    std::vector<SeriesMeasure> measures;
    std::optional<StopRule> stop;
    std::optional<SweptAxis> sweep;
    Catalogue audited;               ///< Empty unless it is an audit.
    std::vector<int> seats;          ///< Those that play, from 1.
    std::vector<std::string> sides;  ///< In a scenario, the name of each seat's player.
    /// The different catalogues that the variants have, and which one each has.
    std::vector<Catalogue> catalogues;
    std::vector<int> variant_catalogues;

    /// Empty for a run of release 0.1.
    std::span<const Listing> catalogue(std::size_t variant) const;
    /// The number of seats if that one does not play.
    std::size_t place_of_seat(int seat) const;

    /// A variant's untreated games come first. Then come each treatment's, seat by seat.
    std::int64_t games_per_variant() const {
        return (1 + std::ssize(treatments) * std::ssize(seats)) * rotations;
    }
    std::int64_t games_per_seed() const { return std::ssize(variants) * games_per_variant(); }
    std::int64_t games(Shard shard = {}) const;

    /// A shard's games go seed by seed, so that a run cut short still has pairs to compare.
    GameKey game_at(std::int64_t place, Shard shard) const;
    /// Nothing for a game that the shard does not have.
    std::optional<std::int64_t> place_of(GameKey game, Shard shard) const;
    /// The index of the treatment with this name, or their number. Nothing for an empty name.
    std::optional<std::size_t> treatment_called(std::string_view treatment) const;
    /// The index of the variant with this name, or the number of variants if there is none.
    std::size_t variant_called(std::string_view variant) const;

    /// After how many turns the tech gap is sampled for its curve.
    std::vector<int> sampled_turns() const;

    /// Such as "standard-2 with a mod (hash 0123456789abcdef)".
    std::string ruleset_in_words() const;
    bool has_build_of(const Outline& other) const {
        return build == other.build && program == other.program;
    }
    /// Such as "build 0123456789abcdef" or "release 0.1".
    std::string build_in_words() const;

    /// Sixteen hexadecimal digits that cover all but the name.
    std::string fingerprint() const;
    /// The first field that differs, ignoring the name, such as "seeds" or "variants". Empty if
    /// none.
    std::string_view first_difference(const Outline& other) const;
    /// Whether it is the same experiment as `other`, with seeds added at the end.
    bool extends(const Outline& other) const;
    bool operator==(const Outline&) const = default;
};
HEXMARCH_FIELDS(Outline, name, world, seeds, turns, checkpoint, rotations, ignore_victory, variants,
                ruleset, rules, build, program, treatments, measures, stop, sweep, audited, seats,
                sides, catalogues, variant_catalogues)

}  // namespace hexmarch::experiments

namespace hexmarch {
HEXMARCH_FIELD(experiments::Shard::number, .min = 1, .max = experiments::max_shards,
               .required = true);
HEXMARCH_FIELD(experiments::Shard::count, .min = 1, .max = experiments::max_shards,
               .required = true);
HEXMARCH_FIELD(experiments::Outline::seeds, .required = true);
HEXMARCH_FIELD(experiments::Outline::turns, .max = max_turn);
HEXMARCH_FIELD(experiments::Outline::checkpoint, .max = max_turn);
HEXMARCH_FIELD(experiments::Outline::rotations, .min = 1, .max = max_players);
HEXMARCH_FIELD(experiments::Outline::seats, .min = 1, .max = max_players);
}  // namespace hexmarch
