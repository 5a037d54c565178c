#pragma once

// Statistics over an experiment's games. The seed is the sampling unit: its rotations are averaged
// first, and a variant omits a seed unless all of that seed's games were played.

#include "core/experiments/play/archive.h"
#include "core/experiments/statistics/estimates.h"

namespace hexmarch::experiments {

/// What players are grouped by for their share of the wins.
HEXMARCH_ENUM(Group, seat, civilization, personality, first_tree, any_tree)

struct WinShare {
    Group group{};
    std::string name;
    std::int64_t seats = 0;  ///< How many seats such a player took.
    Estimate share;
    double fair = 0;  ///< One over the number of teams that play.

    /// The `verdict` against the fair share. There is none for a team that plays alone.
    std::string_view verdict() const;
};

struct VariantSummary {
    std::string name;
    std::array<Estimate, measures.size()> means;
    /// Differences from the baseline, on the seeds that both have. Empty for the baseline itself.
    std::array<Estimate, measures.size()> differences;
    std::vector<Estimate> gaps;  ///< At the outline's sampled turns.
    std::vector<WinShare> shares;
    std::map<std::string, std::int64_t> victories;
};

struct Summary {
    static constexpr std::size_t most_failures = 20;

    Outline outline;
    Shard shard;
    std::int64_t played = 0;
    std::int64_t failed = 0;
    std::vector<GameResult> failures;  ///< The first few.
    std::vector<VariantSummary> variants;

    bool finished() const { return played + failed == outline.games(shard); }
};

Result<Summary> summarize(const Archive& archive);

/// How a number is put in words.
struct Notation {
    bool percent = false;
    /// A difference is written with a sign, and in points instead of percent.
    bool difference = false;

    /// "5.22", "31.0%", "−0.74" or "+4.2 points"; a dash for no value.
    std::string value(const Estimate& estimate) const;
    /// "4.90 to 5.54"; empty if there is none.
    std::string interval(const Estimate& estimate) const;
    /// Both, the interval in brackets.
    std::string operator()(const Estimate& estimate) const;
};

/// "higher" or "lower" if the interval leaves out `reference`; otherwise empty.
std::string_view verdict(const Estimate& estimate, double reference);

}  // namespace hexmarch::experiments
